// Write: an editor, with the report following as you type.

import { EngineError, type Problem, type PuzzleFile } from "../../engine/invariant.js";
import { button, fill, html } from "../shared/dom.js";
import { headline } from "../shared/verdict.js";
import { Latest, type Stage } from "../shared/view.js";
import { counted, explained } from "../shared/words.js";
import { downloadBar } from "./downloads.js";
import { Editor, type Remark } from "./editor.js";
import { ReportPane } from "./report.js";

const TYPING_PAUSE_MS = 200;

export const STARTER: PuzzleFile = {
  name: "wheels.puzzle",
  text: `puzzle "Five wheels"

# Each piece can sit in its place in three ways.
pieces wheel fold 3 { A B C D E }

# A cycle says where pieces go, and \`B.1\` gives one a twist as it passes B.
move ring  = (A B C D E)
move twirl = (A B.1 C)

state one_twisted = (A)+
expect unreachable one_twisted
`,
};

export function writeView(stage: Stage): HTMLElement {
  return new Desk(stage).element;
}

class Desk {
  readonly element: HTMLElement;
  readonly #editor: Editor;
  readonly #latest: Latest;
  readonly #report = new ReportPane();
  readonly #summary = html("div", { role: "status" });
  readonly #remarks = html("ul", { class: "remarks" });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly stage: Stage) {
    this.#editor = new Editor(stage.file.text, (text) => this.#edited(text), stage.signal);
    this.#latest = new Latest(stage);
    const downloads = downloadBar(stage);
    this.element = html(
      "div",
      { class: "columns write" },
      html("section", {}, this.#editor.element, this.#summary, this.#remarks, downloads),
      html("section", {}, this.#report.element),
    );
    this.#review();
  }

  #edited(text: string): void {
    this.stage.edit(text);
    this.#latest.cancel();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#review(), TYPING_PAUSE_MS);
  }

  /** Errors come at once. Suspect moves and claims need the analysis, which may take long. */
  #review(): void {
    this.#latest.run(async (signal) => {
      const [engine, file] = [this.stage.engine, this.stage.file];
      this.#report.setStale(true);
      try {
        const { warnings } = await engine.ask(file, "outline", null, signal);
        this.#remark(headline(true, "The file can be read"), [], warnings);
        const { html, suspects, failed } = await engine.ask(file, "review", null, signal);
        this.#report.show(html);
        const doubts = [...warnings, ...suspects];
        this.#remark(summary(failed.length, doubts.length), failed, doubts);
      } catch (error) {
        if (!(error instanceof EngineError && error.isRefusal)) throw error;
        this.#remark(headline(false, counted(error.problems.length, "error")), error.problems, []);
      }
    });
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
