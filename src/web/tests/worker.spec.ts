// Nothing is stuck: progress, Stop, spent budgets and crashes.

import { expect, program, test, type Visitor } from "./fixtures.js";

/** Its arrangements would take years to count. */
const ENDLESS = `solid bent copies 70 { (0,0,0) (1,0,0) (0,1,0) }
solid rod copies 33 { (0,0,0) (1,0,0) (2,0,0) (3,0,0) }
assembly block { fill box(7, 7, 7) minus { (0,0,0) } }`;

async function expectToWork(visitor: Visitor): Promise<void> {
  await visitor.retype("pieces bead { 1..7 } move a = (1..7)");
  await expect(visitor.report.locator(".headlines b").first()).toHaveText("7");
}

test("a long search shows progress, and Stop ends its worker", async ({ visitor, page }) => {
  await visitor.write(ENDLESS);
  await expect(page.locator(".activity")).toContainText(/arrangement|colouring/);
  const [worker] = page.workers();
  await Promise.all([worker?.waitForEvent("close"), visitor.press("Stop")]);
  await expect(visitor.notice).toContainText("stopped");
  await expect(page.locator(".activity")).toBeHidden();
  await expectToWork(visitor);
});

test("typing on overtakes a long search", async ({ visitor, page }) => {
  await page.goto("./");
  await page.getByLabel("Time limit").selectOption("600");
  await visitor.write(ENDLESS);
  await expect(page.locator(".activity")).toBeVisible();
  await expectToWork(visitor);
  await expect(visitor.notice).toBeEmpty();
});

test("a spent budget gives a message, what was proved, and a fresh worker", async ({
  visitor,
  page,
}) => {
  await page.goto("./");
  await page.getByLabel("Time limit").selectOption("1");
  await visitor.write(ENDLESS);
  await expect(visitor.notice).toContainText("The time limit passed");
  await expect(visitor.report).toContainText(/undecided/i);
  await expect.poll(() => page.workers().length).toBe(0);
  await expectToWork(visitor);
});

test("a crash inside the engine gives a message, and trying again works", async ({
  visitor,
  page,
}) => {
  await visitor.visit({ puzzle: "cube3" });
  // The engine reads the clock, so this throws from the middle of its stack.
  await page.workers()[0]?.evaluate(() => {
    let calls = 0;
    performance.now = () => {
      if (++calls > 1) throw new Error("broken clock");
      return 0;
    };
  });
  await visitor.press("R");
  await expect(visitor.notice).toContainText("The engine crashed (Error: broken clock)");
  await visitor.press("Try again");
  await expect(page.locator(".trail")).toHaveText("So far: R");
});

test("an engine that fails to download can be fetched again", async ({ visitor, page }) => {
  await page.route("**/engine.wasm", (route) => route.fulfill({ status: 503 }), { times: 1 });
  await page.goto("./");
  await expect(visitor.notice).toContainText("could not be loaded");
  await visitor.press("Try again");
  await expect(visitor.verdict).toHaveText("✓Solved");
});

test("a file that overflows the browser's stack leaves the page working", async ({ visitor }) => {
  await visitor.write(`let n = ${"(".repeat(50_000)}1${")".repeat(50_000)}`);
  await expect(visitor.page.locator("body")).toContainText(/The engine crashed|past the limit/);
  await expectToWork(visitor);
});

test("a puzzle too large to draw still has its report", async ({ visitor, page }) => {
  await page.goto("./");
  await visitor.openFile("cube25.puzzle", program(["new", "cube", "--size", "25"]));
  await expect(visitor.report).toContainText("reachable states");
  await visitor.press("Play");
  await expect(page.locator("main")).toContainText("too large to play");
});
