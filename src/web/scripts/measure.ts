// For `cargo bench --bench web`: prints the gzipped bytes of the engine, and the least
// milliseconds that `check` takes in Chromium on the file that standard input holds.

import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { text as readAll } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { chromium, type JSHandle } from "@playwright/test";
import type { Engine } from "../engine/invariant.js";
import { chromiumOptions, SITE } from "./paths.js";
import { serveSite } from "./site.js";

async function engineBytes(): Promise<number> {
  let bytes = 0;
  for (const name of ["engine.wasm", "worker.js", "invariant.js"]) {
    bytes += gzipSync(await readFile(join(SITE, name))).length;
  }
  return bytes;
}

/** Runs in the page, so each time includes the way to the worker and back. */
async function fastest(engine: Engine, text: string): Promise<number> {
  const begun = performance.now();
  let least = Number.POSITIVE_INFINITY;
  for (let call = 0; performance.now() - begun < 3000; call++) {
    const start = performance.now();
    // The engine keeps the last file that it read, so the name keeps changing.
    await engine.check({ name: `${call}.puzzle`, text });
    least = Math.min(least, performance.now() - start);
  }
  return least;
}

const [text, site] = await Promise.all([readAll(process.stdin), serveSite()]);
const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage();
  await page.goto(site.address);
  const start = 'import("./invariant.js").then(({ Engine }) => new Engine())';
  const engine: JSHandle<Engine> = await page.evaluateHandle(start);
  console.log(await engineBytes(), await engine.evaluate(fastest, text));
} finally {
  await Promise.all([browser.close(), site.close()]);
}
