import { context } from "esbuild";
import { SITE } from "./paths.js";

/** Serves the built page on loopback, by default at any free port. */
export async function serveSite(
  wanted = 0,
): Promise<{ address: string; close: () => Promise<void> }> {
  const server = await context({});
  const { port } = await server.serve({ servedir: SITE, host: "127.0.0.1", port: wanted });
  return { address: `http://127.0.0.1:${port}/`, close: () => server.dispose() };
}
