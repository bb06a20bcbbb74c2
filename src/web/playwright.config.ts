import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { chromiumOptions, ROOT } from "./scripts/paths.js";

export default defineConfig({
  testDir: "tests",
  outputDir: join(ROOT, "target/playwright"),
  reporter: "list",
  forbidOnly: true,
  fullyParallel: true,
  workers: 2,
  // No test is about speed, so a busy machine gets plenty of time.
  timeout: 180_000,
  expect: { timeout: 60_000 },
  use: { launchOptions: chromiumOptions(), screenshot: "only-on-failure" },
});
