import { expect, program, test } from "./fixtures.js";

test("a depth's slider rewrites the file, and redraws the puzzle with its counts", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ puzzle: "top-spin", tab: "write" });
  await expect(page.locator(".depths")).toBeHidden();
  await visitor.press("Cut a new puzzle from a solid");
  await page.getByLabel("Depth by vertex").fill("0");
  await expect(visitor.editor).toContainText("cut cube { vertex 0 }");
  // Cuts through the centre make a skewb: 8 corners and 6 centres, with 5 stickers on a face.
  await expect(page.locator(".depths .caption")).toContainText("14 moving pieces");
  await expect(page.locator(".depths [data-sticker]")).toHaveCount(30);
  const { states } = JSON.parse(program(["check", "-", "--json"], "cut cube { vertex 0 }"));
  await expect(page.locator(".depths .caption")).toContainText(
    `${BigInt(states).toLocaleString("en")} states`,
  );
});

test("each slider keeps to its own depth as the text changes length", async ({ visitor, page }) => {
  await visitor.write("cut cube { face 1/sqrt(9), 2/3 }");
  const sliders = page.getByLabel("Depth by face");
  await sliders.first().fill("0.2");
  await sliders.last().fill("0.6");
  await sliders.first().press("ArrowRight");
  await expect(visitor.editor).toHaveText("cut cube { face 0.21, 0.6 }");
  // The 5x5x5, less its six fixed centres.
  await expect(page.locator(".depths .caption")).toContainText("92 moving pieces");
});

test("a puzzle is played and cheated in three dimensions too", async ({ visitor, page }) => {
  await visitor.write("cut dodecahedron { face 0.7 }");
  await visitor.press("Play");
  await expect(visitor.laws).toHaveCount(4);
  await page.getByLabel("3D").check();
  await expect(page.getByRole("group", { name: "from two opposite sides" })).toBeVisible();
  await page.locator('.picture [aria-label*=": piece"]').first().click();
  await expect(visitor.verdict).toHaveText("✗Cannot be solved");
});
