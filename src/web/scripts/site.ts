import { context } from "esbuild";
import { SITE } from "./paths.js";

/** Serves the built page on a free port of loopback. */
export async function serveSite(): Promise<{ address: string; close: () => Promise<void> }> {
  const server = await context({});
  const { port } = await server.serve({ servedir: SITE, host: "127.0.0.1", port: 0 });
  return { address: `http://127.0.0.1:${port}/`, close: () => server.dispose() };
}
