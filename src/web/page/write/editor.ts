// CodeMirror, with the engine's problems underlined.

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { Problem, Span } from "../../engine/invariant.js";
import { explained } from "../shared/words.js";
import { highlighting } from "./highlight.js";

export interface Remark {
  severity: "error" | "warning";
  problem: Problem;
}

/** Offsets into the text. */
export interface Stretch {
  from: number;
  to: number;
}

/** Hears of a change, and can ask where it has left a stretch of the earlier text. */
type Listener = (moved: (stretch: Stretch) => Stretch, isTyped: boolean) => void;

export class Editor {
  readonly #view: EditorView;

  /** The Tab key is left alone, so that the keyboard can leave. */
  constructor(text: string, changed: Listener, signal: AbortSignal) {
    this.#view = new EditorView({
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        history(),
        bracketMatching(),
        highlighting,
        keymap.of([...defaultKeymap, ...historyKeymap, ...searchKeymap]),
        EditorView.lineWrapping,
        EditorView.contentAttributes.of({ "aria-label": "The puzzle's file" }),
        EditorView.updateListener.of(({ docChanged, changes, view }) => {
          const moved = ({ from, to }: Stretch): Stretch => ({
            from: changes.mapPos(from, -1),
            to: changes.mapPos(to, 1),
          });
          if (docChanged) changed(moved, view.hasFocus);
        }),
      ],
    });
    signal.addEventListener("abort", () => this.#view.destroy());
  }

  get element(): HTMLElement {
    return this.#view.dom;
  }

  get text(): string {
    return this.#view.state.doc.toString();
  }

  underline(remarks: Remark[]): void {
    const diagnostics = remarks.flatMap(({ severity, problem }) =>
      problem.span
        ? [{ ...this.stretchOf(problem.span), severity, message: explained(problem) }]
        : [],
    );
    this.#view.dispatch(setDiagnostics(this.#view.state, diagnostics));
  }

  select(span: Span): void {
    const { from, to } = this.stretchOf(span);
    this.#view.dispatch({ selection: { anchor: from, head: to }, scrollIntoView: true });
    this.#view.focus();
  }

  replace({ from, to }: Stretch, insert: string): void {
    this.#view.dispatch({ changes: { from, to, insert } });
  }

  stretchOf([line, column, endLine, endColumn]: Span): Stretch {
    return { from: this.#offset(line, column), to: this.#offset(endLine, endColumn) };
  }

  /** The engine counts code points, and JavaScript counts UTF-16 units. */
  #offset(line: number, column: number): number {
    const { doc } = this.#view.state;
    if (line > doc.lines) return doc.length;
    const { from, text } = doc.line(line);
    const before = [...text.slice(0, 2 * column)].slice(0, column - 1);
    return from + before.join("").length;
  }
}
