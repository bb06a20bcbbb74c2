// Write: an editor, with the report following as you type.

import { EngineError, type Problem } from "../../engine/invariant.js";
import { button, fill, html } from "../shared/dom.js";
import { headline } from "../shared/verdict.js";
import { Latest, type Stage } from "../shared/view.js";
import { counted, explained } from "../shared/words.js";
import { Depths } from "./depths.js";
import { downloadBar } from "./downloads.js";
import { Editor, type Remark } from "./editor.js";
import { ReportPane } from "./report.js";
import { CUT_CUBE } from "./starters.js";

const TYPING_PAUSE_MS = 200;

export function writeView(stage: Stage): HTMLElement {
  return new Desk(stage).element;
}

class Desk {
  readonly element: HTMLElement;
  readonly #editor: Editor;
  readonly #depths: Depths;
  readonly #latest: Latest;
  readonly #report = new ReportPane();
  readonly #summary = html("div", { role: "status" });
  readonly #remarks = html("ul", { class: "remarks" });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly stage: Stage) {
    this.#editor = new Editor(
      stage.file.text,
      (moved, isTyped) => {
        this.#depths.follow(moved);
        this.#edited(isTyped ? TYPING_PAUSE_MS : 0);
      },
      stage.signal,
    );
    this.#depths = new Depths(this.#editor);
    this.#latest = new Latest(stage);
    const cut = button("Cut a new puzzle from a solid", () => stage.create(CUT_CUBE));
    const extras = [downloadBar(stage), html("div", {}, cut)];
    this.element = html(
      "div",
      { class: "columns write" },
      html("section", {}, this.#editor.element, this.#summary, this.#remarks, ...extras),
      html("section", { class: "findings" }, this.#depths.element, this.#report.element),
    );
    this.#review();
  }

  #edited(pause: number): void {
    this.stage.edit(this.#editor.text);
    this.#latest.cancel();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#review(), pause);
  }

  #review(): void {
    this.#latest.run(async (signal) => {
      this.#report.setStale(true);
      try {
        await this.#analyse(signal);
      } catch (error) {
        if (!(error instanceof EngineError && error.isRefusal)) throw error;
        this.#remark(headline(false, counted(error.problems.length, "error")), error.problems, []);
      }
    });
  }

  /** Errors come at once. Suspect moves and claims need the analysis, which may take long. */
  async #analyse(signal: AbortSignal): Promise<void> {
    const { engine, file } = this.stage;
    const outline = await engine.ask(file, "outline", null, signal);
    this.#remark(headline(true, "The file can be read"), [], outline.warnings);
    this.#depths.show(outline);
    if (outline.depths.length > 0 && outline.places > 0) {
      this.#depths.showCounts(await engine.inspect(file, {}, signal));
    }
    const { html, suspects, failed } = await engine.ask(file, "review", null, signal);
    const doubts = [...outline.warnings, ...suspects];
    this.#report.show(html);
    this.#remark(summary(failed.length, doubts.length), failed, doubts);
  }

  #remark(summary: HTMLElement, errors: Problem[], warnings: Problem[]): void {
    const remarks = [
      ...errors.map((problem): Remark => ({ severity: "error", problem })),
      ...warnings.map((problem): Remark => ({ severity: "warning", problem })),
    ];
    this.#editor.underline(remarks);
    fill(this.#summary, summary);
    fill(this.#remarks, ...remarks.map((remark) => this.#item(remark)));
  }

  #item({ severity, problem }: Remark): HTMLElement {
    const { span } = problem;
    const where = span && button(`Line ${span[0]}`, () => this.#editor.select(span));
    const kind = html("b", {}, severity === "error" ? "Error: " : "Warning: ");
    return html("li", { class: severity }, where, html("p", {}, kind, explained(problem)));
  }
}

function summary(failed: number, warnings: number): HTMLElement {
  if (failed > 0) return headline(false, `${counted(failed, "claim")} failed`);
  return warnings > 0 ? headline(null, counted(warnings, "warning")) : headline(true, "No errors");
}
