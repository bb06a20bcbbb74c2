import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const WEB = fileURLToPath(new URL("..", import.meta.url));
export const ROOT = join(WEB, "../..");
export const SITE = join(ROOT, "target/site");

/** `CHROMIUM` names the browser; else it is sought on the PATH; else Playwright uses its own. */
export function chromiumOptions(): { executablePath?: string; args: string[] } {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const names = ["chromium", "chromium-browser", "google-chrome"];
  const paths = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const executablePath = process.env.CHROMIUM ?? paths.find((path) => existsSync(path));
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
