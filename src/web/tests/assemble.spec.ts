import { expect, test } from "./fixtures.js";

test("the arrangements are all different, and end where the count says", async ({
  visitor,
  page,
}) => {
  // A strip of length 7 has 21 domino tilings, the eighth Fibonacci number.
  await visitor.write(
    "solid domino copies 7 { (0,0,0) (1,0,0) }\nassembly strip { fill box(7, 2, 1) }",
  );
  await visitor.press("Assemble");
  await expect(page.locator(".counts b").first()).toHaveText("21");
  const pictures = new Set<string>();
  for (let number = 1; number <= 21; number++) {
    await expect(page.locator(".caption")).toContainText(`Arrangement ${number} of`);
    pictures.add(await page.locator(".scene").innerHTML());
    if (number < 21) await visitor.press("Next arrangement");
  }
  expect(pictures.size).toBe(21);
  await expect(page.locator(".caption")).toHaveText("Arrangement 21 of 21");
  await expect(visitor.button("Next arrangement")).toBeDisabled();
});

test("turning the view shows each side of a die", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "twice-dice" });
  const pips = page.locator('.scene .spot[fill="red"]');
  const sides: number[] = [];
  const views = [
    [0, 0],
    [180, 0],
    [90, 0],
    [-90, 0],
    [0, 90],
    [0, -90],
  ];
  for (const [turn, tilt] of views) {
    await page.getByLabel("Turn", { exact: true }).fill(`${turn}`);
    await page.getByLabel("Tilt").fill(`${tilt}`);
    sides.push(
      await pips.evaluateAll(
        (spots) =>
          spots.filter((spot) => {
            const { x, y, width, height } = spot.getBoundingClientRect();
            return spot
              .closest("svg > g")
              ?.contains(document.elementFromPoint(x + width / 2, y + height / 2));
          }).length,
      ),
    );
  }
  expect(sides.toSorted()).toEqual([1, 2, 3, 4, 5, 6]);
});

test("an arrangement is turned by dragging, and pulled apart", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "soma" });
  await expect(page.locator(".counts b")).toHaveText(["11,520", "480", "240"]);
  const scene = page.locator(".scene");
  await scene.dragTo(scene, {
    sourcePosition: { x: 100, y: 100 },
    targetPosition: { x: 200, y: 100 },
  });
  await expect(page.getByLabel("Turn", { exact: true })).toHaveValue("20");
  const together = await scene.innerHTML();
  await page.getByLabel("Pull apart").press("End");
  expect(await scene.innerHTML()).not.toBe(together);
});

test("an impossible assembly shows its colouring proof", async ({ visitor, page }) => {
  await visitor.visit({ puzzle: "mutilated-chessboard" });
  await expect(visitor.verdict).toHaveText("✗Cannot be built");
  await expect(page.locator(".proof")).toContainText("Give each cell a weight");
  await expect(page.locator(".proof text").filter({ hasText: /^[01]$/ })).toHaveCount(62);
});
