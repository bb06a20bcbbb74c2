import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { ROOT } from "../scripts/paths.js";
import { expect, program, test } from "./fixtures.js";

const RING = "pieces bead { 1..5 }\nmove a = (1..5)\n";

test("the report follows the typing", async ({ visitor, page }) => {
  await visitor.write(RING);
  await expect(visitor.report.locator(".headlines b").first()).toHaveText("5");
  await expect(page.locator(".cm-content .keyword")).toHaveText(["pieces", "move"]);
  await page.keyboard.type("move b = (1 2 3)");
  await expect(visitor.report.locator(".headlines b").first()).toHaveText("60");
});

test("an error is underlined where it stands, after letters of any width", async ({
  visitor,
  page,
}) => {
  await visitor.write("pieces bead { 𝐀 é B }\nmove a = (𝐀 é nowhere)\n");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("nowhere");
  await expect(page.locator(".remarks")).toContainText("There is no place ‘nowhere’");
  await visitor.press("Line 2");
  await page.keyboard.type("B");
  await expect(visitor.verdict).toHaveText("✓No errors");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);
});

test("a suspect move and the claims that it spoils are underlined", async ({ visitor, page }) => {
  await visitor.write(program(["new", "cube3"]).replace("(URF BRU DRB FRD)", "(URF BRU DRB FRD)+"));
  await page.locator(".cm-scroller").evaluate((scroller) => scroller.scrollTo(0, 0));
  await expect(page.locator(".cm-line:has(.cm-lintRange-warning)")).toContainText("move R");
  await expect(page.locator(".cm-line:has(.cm-lintRange-error)").first()).toContainText("expect");
});

for (const name of ["gears.tws", "gears.def", "gears.json", "pairs.g", "format-1.puzzle"]) {
  test(`${name} opens, even in UTF-16, and has the program's count`, async ({ visitor, page }) => {
    const path = join(ROOT, "tests/formats", name);
    const { states } = JSON.parse(program(["check", path, "--json"]));
    await page.goto("./");
    await visitor.openFile(name, Buffer.from(`\ufeff${await readFile(path, "utf8")}`, "utf16le"));
    await expect(page).toHaveTitle(`${name} · invariant`);
    await expect(visitor.report.locator(".headlines").first()).toContainText(
      BigInt(states).toLocaleString("en"),
    );
    await visitor.press("Play");
    await expect(visitor.verdict).toHaveText("✓Solved");
  });
}

test("a compressed BurrTools file opens as text, and can be assembled", async ({
  visitor,
  page,
}) => {
  await page.goto("./");
  await visitor.openFile(
    "soma.xmpuzzle",
    gzipSync(program(["convert", "soma.puzzle", "--to", "burrtools"])),
  );
  await expect(visitor.editor).toContainText("<puzzle");
  await visitor.press("Assemble");
  await expect(page.locator(".counts b")).toHaveText(["11,520", "480", "240"]);
});

test("a file dropped on the editor opens beside the text that was there", async ({
  visitor,
  page,
}) => {
  await visitor.write("# mine");
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "ring.puzzle"));
    return transfer;
  }, RING);
  await visitor.editor.dispatchEvent("drop", { dataTransfer });
  await expect(visitor.editor).toContainText("pieces bead");
  await visitor.puzzles.selectOption({ label: "wheels.puzzle" });
  await expect(visitor.editor).toHaveText("# mine");
});

test("downloads are what the program writes", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "cube2", tab: "write" });
  const downloads: [string, string, string[]][] = [
    ["This text", "cube2.puzzle", ["new", "cube2"]],
    ["Converted for twsearch", "cube2.tws", ["convert", "cube2.puzzle", "--to", "tws"]],
    [
      "Converted for cubing.js",
      "cube2.kpuzzle.json",
      ["convert", "cube2.puzzle", "--to", "kpuzzle"],
    ],
    ["Converted for GAP", "cube2.g", ["convert", "cube2.puzzle", "--to", "gap"]],
    ["The report, as JSON", "cube2.report.json", ["check", "cube2.puzzle", "--json"]],
    ["The report, as a web page", "cube2.html", ["report", "cube2.puzzle"]],
  ];
  for (const [label, name, parameters] of downloads) {
    await page.getByLabel("What to download").selectOption({ label });
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      visitor.press("Download"),
    ]);
    expect(download.suggestedFilename()).toBe(name);
    expect(await readFile(await download.path(), "utf8"), label).toBe(program(parameters));
  }
});
