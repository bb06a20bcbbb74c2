// Nothing is lost: text, positions and links.

import { createHash } from "node:crypto";
import { expect, test, Visitor } from "./fixtures.js";

const RING = "pieces bead { 1..5 }\nmove a = (1..5)\n";

test("an edited built-in puzzle survives a reload, another puzzle and its own original", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ puzzle: "cube2", tab: "write" });
  await visitor.editor.press("ControlOrMeta+Home");
  await page.keyboard.type("# precious\n");
  await page.reload();
  await expect(visitor.editor).toContainText("# precious");
  await visitor.puzzles.selectOption("cube2");
  await expect(visitor.editor).not.toContainText("# precious");
  await visitor.retype("# second");
  await visitor.puzzles.selectOption({ label: "my-cube2.puzzle" });
  await expect(visitor.editor).toContainText("# precious");
});

test("a link carries the file and its state to another browser", async ({ visitor, browser }) => {
  await visitor.write(`puzzle "Perlen für Zoë"\n${RING}`);
  await visitor.press("Play", "a");
  for (const place of ["1", "2"]) await visitor.piece(place).click();
  await expect(visitor.verdict).toHaveText("✗Cannot be solved");
  const friend = new Visitor(await browser.newPage());
  await friend.page.goto(await visitor.share());
  await expect(friend.page.getByRole("heading", { name: "Perlen für Zoë" })).toBeVisible();
  await expect(friend.piece("2")).toHaveAttribute("aria-label", /^2: piece 5/);
  await friend.page.close();
});

test("a link to a file of the same name does not overwrite it", async ({ visitor, page }) => {
  await visitor.write(RING);
  const link = await visitor.share();
  await visitor.retype("# newer");
  await page.goto(link);
  await expect(page).toHaveTitle("wheels-2.puzzle · invariant");
  await visitor.puzzles.selectOption({ label: "wheels.puzzle" });
  await expect(visitor.editor).toHaveText("# newer");
});

test("a link's position can be undone, back to the visitor's own", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "cube3", alg: "R" });
  await expect(page.locator(".trail")).toHaveText("So far: R");
  await visitor.visit({ puzzle: "cube3", alg: "F" });
  await expect(page.locator(".trail")).toHaveText("So far: F");
  await visitor.press("Undo");
  await expect(page.locator(".trail")).toHaveText("So far: R");
});

test("a link that is too long, cut short or to nothing is refused", async ({ visitor, page }) => {
  const noise = Array.from({ length: 600 }, (_, at) =>
    createHash("sha256").update(`${at}`).digest("hex"),
  );
  await visitor.write(RING);
  const link = await visitor.share();
  await visitor.retype(`# ${noise.join("\n# ")}`);
  await visitor.press("Share");
  await expect(visitor.notice).toContainText("at most 16,000 characters");
  await page.goto(link.slice(0, -20));
  await expect(visitor.notice).toContainText("damaged");
  await page.goto("./#puzzle=nonesuch");
  await expect(visitor.notice).toContainText("no built-in puzzle called nonesuch");
});

test("two windows that edit one file keep both versions", async ({ visitor, context }) => {
  await visitor.write("# first");
  const other = new Visitor(await context.newPage());
  await other.page.goto("./");
  await expect(other.editor).toHaveText("# first");
  await visitor.retype("# left");
  await other.retype("# right");
  await expect(other.page).toHaveTitle("wheels-2.puzzle · invariant");
  await other.puzzles.selectOption({ label: "wheels.puzzle" });
  await expect(other.editor).toHaveText("# left");
});

test("a file is deleted only when the visitor agrees", async ({ visitor, page }) => {
  await visitor.write(RING);
  page.once("dialog", (dialog) => dialog.dismiss());
  await visitor.press("Delete");
  await expect(visitor.puzzles).toContainText("wheels.puzzle");
  page.once("dialog", (dialog) => dialog.accept());
  await visitor.press("Delete");
  await expect(visitor.puzzles).not.toContainText("wheels.puzzle");
});

test("when storage is full the page says so, and still holds the text", async ({
  visitor,
  page,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await visitor.write("# held");
  await expect(visitor.notice).toContainText("will not keep your text");
  await visitor.puzzles.selectOption("cube2");
  await visitor.puzzles.selectOption({ label: "wheels.puzzle" });
  await expect(visitor.editor).toHaveText("# held");
});
