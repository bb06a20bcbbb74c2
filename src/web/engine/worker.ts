// Runs the WebAssembly, one request at a time. It is stopped by being terminated.

import start, { ask, decode } from "../generated/engine.js";
import type { FromWorker, ToWorker } from "./protocol.js";

/** WebAssembly never gives memory back, so a worker that has grown past this is replaced. */
const MOST_IDLE_BYTES = 256 << 20;

const send = (message: FromWorker): void => postMessage(message);

let panic: string | null = null;

// The imports of `bindings/host.rs`.
Object.assign(globalThis, {
  host: {
    progress: (task: string, done?: number) => send({ progress: { task, done: done ?? null } }),
    panicked: (message: string) => {
      panic = message;
    },
  },
});

addEventListener("message", async ({ data }: MessageEvent<ToWorker>) => {
  const { module, work, seconds } = data;
  try {
    const { memory } = await start({ module_or_path: module });
    const deadline = performance.now() + seconds * 1000;
    const reply = "request" in work ? ask(work.request, seconds) : decode(work.name, work.contents);
    const isBloated = memory.buffer.byteLength > MOST_IDLE_BYTES;
    send({ reply, isLate: performance.now() >= deadline, isBloated });
  } catch (error) {
    send({ crash: panic ?? String(error) });
  }
});
