// Puzzles whose moves are not always possible.

import { expect, test } from "./fixtures.js";

test("a blocked move is not made, and shows its bond", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "bicube" });

  await expect(visitor.button("L")).toHaveAttribute("title", "Blocked");
  await visitor.press("L");
  await expect(visitor.hint).toContainText("it would break the bond of ‘UL’ and ‘U’");
  // An edge and a centre have three stickers between them.
  await expect(page.locator(".frame.blocked")).toHaveCount(3);
  await expect(visitor.verdict).toHaveText("✓Solved");
  await visitor.press("U");
  await expect(visitor.verdict).toHaveText("✓Can be solved");
  await expect(page.locator(".frame.blocked")).toHaveCount(0);
});

test("a board slides by clicks and arrows, and Loyd's swap breaks its law", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ puzzle: "fifteen" });
  await visitor.piece("1").click();
  await expect(visitor.hint).toContainText("beside a gap");
  await visitor.piece("15").click();
  await expect(visitor.piece("15")).toHaveAttribute("aria-label", "15: a gap");
  await expect(visitor.laws.last()).toContainText("odd permutation + odd steps");
  await page.keyboard.press("ArrowLeft");
  await expect(visitor.verdict).toHaveText("✓Solved");
  await page.getByRole("radio", { name: "Swap" }).check();
  for (const place of ["14", "15"]) await visitor.piece(place).click();
  await expect(visitor.laws.last()).toContainText("odd permutation + even steps");
  await visitor.press("D", "R");
  await expect(page.locator(".trail")).toHaveText("So far: D R");
  await expect(visitor.verdict).toHaveText("✗Cannot be solved");
  await visitor.press("Mend");
  await expect(visitor.verdict).toHaveText("✓Can be solved");
});

test("a cheat that parts a bond leaves a shape that no moves reach", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "bicube" });
  await page.getByRole("radio", { name: "Swap" }).check();
  for (const place of ["UF", "DB"]) await visitor.piece(place).click();
  await expect(visitor.verdict).toHaveText("✗Cannot be solved");
  await expect(visitor.hint).toContainText("No moves lead to its shape");
});

test("a layer of Square-1 turns on to where it may stop", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "square-one" });
  await expect(page.locator(".rings .staple")).toHaveCount(8);
  await visitor.press("U_SQ_", "U_SQ_");
  // One edge and one corner go by, which is a quarter turn.
  await expect(page.locator('[aria-label="4: piece 1"]').first()).toBeAttached();
});

for (const puzzle of ["eight", "bicube", "wilson", "square-one", "cube3"]) {
  test(`${puzzle} is scrambled, and its solution is played to the end`, async ({
    visitor,
    page,
  }) => {
    await visitor.visit({ puzzle });
    // A random state can be the solved one.
    await expect(async () => {
      await visitor.press("Scramble");
      await expect(visitor.verdict).toHaveText("✓Can be solved", { timeout: 5000 });
    }).toPass();
    await visitor.press("Solve");
    await page.getByLabel("Which move").press("End");
    await expect(visitor.verdict).toHaveText("✓Solved");
  });
}
