// The file as it is, converted, or as its report.

import type { Converted, Engine, Format, PuzzleFile } from "../../engine/invariant.js";
import { button, fill, html } from "../shared/dom.js";
import type { Stage } from "../shared/view.js";
import { explained } from "../shared/words.js";

interface Download {
  label: string;
  /** Null keeps the file's name. */
  ending: string | null;
  make(engine: Engine, file: PuzzleFile, signal: AbortSignal): Promise<Converted>;
}

const lossless = (text: string): Converted => ({ text, warnings: [] });

function conversion(label: string, ending: string, format: Format): Download {
  return { label, ending, make: (engine, file, signal) => engine.convert(file, format, signal) };
}

const DOWNLOADS: Download[] = [
  { label: "This text", ending: null, make: async (_, file) => lossless(file.text) },
  {
    label: "The report, as a web page",
    ending: ".html",
    make: async (engine, file, signal) =>
      lossless((await engine.ask(file, "review", null, signal)).html),
  },
  {
    label: "The report, as JSON",
    ending: ".report.json",
    make: async (engine, file, signal) =>
      lossless(`${JSON.stringify(await engine.check(file, signal))}\n`),
  },
  conversion("Converted to .puzzle", ".puzzle", "puzzle"),
  conversion("Converted for twsearch", ".tws", "tws"),
  conversion("Converted for cubing.js", ".kpuzzle.json", "kpuzzle"),
  conversion("Converted for GAP", ".g", "gap"),
  conversion("Converted for BurrTools", ".xmpuzzle", "burrtools"),
];

export function downloadBar(stage: Stage): HTMLElement {
  const options = DOWNLOADS.map(({ label }) => new Option(label));
  const list = html("select", { "aria-label": "What to download" }, ...options);
  const losses = html("div", { role: "status" });
  const download = async (): Promise<void> => {
    const [chosen, file] = [DOWNLOADS[list.selectedIndex], stage.file];
    if (!chosen) return;
    const { text, warnings } = await chosen.make(stage.engine, file, stage.signal);
    save(chosen.ending ? file.name.replace(/(\.[^.]*)?$/, chosen.ending) : file.name, text);
    fill(losses, ...warnings.map((each) => html("p", { class: "warning" }, explained(each))));
  };
  const start = button("Download", () => void stage.attempt(download));
  return html("div", {}, html("div", { class: "row" }, list, start), losses);
}

function save(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
