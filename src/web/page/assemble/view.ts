// Assemble: the arrangements of an assembly one by one, or the reason why it has none.

import type { Assembly, Outline, Piece } from "../../engine/invariant.js";
import { type Child, fill, html } from "../shared/dom.js";
import { parsePicture } from "../shared/picture.js";
import { Stepper } from "../shared/stepper.js";
import { headline } from "../shared/verdict.js";
import { Latest, nothingHere, type Stage, type View } from "../shared/view.js";
import { count, sentence } from "../shared/words.js";
import { Turntable } from "./turntable.js";

/** Arrangements that are listed at first. Reaching the last of them lists four times as many. */
const FIRST_BATCH = 12;
const MOST_LISTED = 12_288;

export const assembleView: View = (stage, outline) => {
  if (outline.assemblies.length > 0) return new Workbench(stage, outline).element;
  const names = ["soma", "pentominoes", "twice-dice", "mutilated-chessboard"];
  return nothingHere(stage, "This file has nothing to assemble.", names);
};

class Workbench {
  readonly element: HTMLElement;
  readonly #latest: Latest;
  readonly #turntable: Turntable;
  readonly #list: HTMLSelectElement;
  readonly #stepper = new Stepper("arrangement", (index) => this.#stepTo(index));
  readonly #verdict = html("div", { role: "status" });
  readonly #caption = html("p", { class: "note caption", role: "status" });
  readonly #exhibit = html("div");
  readonly #counts = html("div");
  #listed: Piece[][] = [];
  #limit = 0;
  #isComplete = false;
  #counted: Assembly | undefined;

  constructor(
    readonly stage: Stage,
    { title, assemblies, solids }: Outline,
  ) {
    const { assembly = "", arrangement = 0 } = stage.wanted.assembly
      ? stage.wanted
      : stage.bookmark;
    this.#latest = new Latest(stage);
    this.#turntable = new Turntable(solids);
    this.#list = html("select", {}, ...assemblies.map((name) => new Option(name, name)));
    this.#list.selectedIndex = Math.max(0, assemblies.indexOf(assembly));
    this.#list.addEventListener("change", () => this.#open(0));
    const heading = html(
      "div",
      { class: "heading" },
      html("h2", {}, title ?? stage.file.name),
      this.#verdict,
    );
    const chooser =
      assemblies.length > 1 && html("label", { class: "row" }, "Assembly", this.#list);
    this.element = html(
      "div",
      { class: "columns assemble" },
      html("section", { class: "card" }, heading, chooser, this.#exhibit),
      html("section", {}, html("h2", {}, "Its arrangements"), this.#counts),
    );
    this.#open(arrangement);
  }

  #open(index: number): void {
    this.#counted = undefined;
    fill(this.#exhibit);
    fill(this.#verdict);
    fill(this.#counts, html("p", { class: "note" }, "Not counted yet."));
    this.#fetch(Math.max(FIRST_BATCH, index + 2), index);
  }

  #fetch(limit: number, index: number): void {
    const { engine, file } = this.stage;
    const request = { assembly: this.#list.value, limit: Math.min(limit, MOST_LISTED) };
    this.#latest.run(async (signal) => {
      const entries = (await engine.ask(file, "arrangements", request, signal)).arrangements ?? [];
      this.#listed = entries.flatMap(({ pieces }) => (pieces ? [pieces] : []));
      this.#limit = request.limit;
      // A search that was stopped ends in an entry without pieces.
      this.#isComplete = entries.length === this.#listed.length && entries.length < request.limit;
      if (this.#listed.length > 0) this.#showArrangements(index);
      if (!this.#counted) await this.#count(request.assembly, signal);
    });
  }

  async #count(assembly: string, signal: AbortSignal): Promise<void> {
    const { engine, file } = this.stage;
    const [found] = (await engine.ask(file, "count", { assembly }, signal)).assemblies;
    if (!found) return;
    fill(this.#counts, ...counts(found));
    if (this.#listed.length === 0) await this.#showReason(found, signal);
    this.#counted = found;
  }

  #showArrangements(index: number): void {
    if (!this.#stepper.element.isConnected) {
      fill(this.#verdict, buildable(true));
      fill(this.#exhibit, this.#stepper.element, this.#caption, this.#turntable.element);
    }
    this.#stepper.set(index, this.#listed.length - 1);
    this.#draw();
  }

  #stepTo(index: number): void {
    this.#draw();
    const mayBeMore = this.#listed.length === this.#limit && this.#limit < MOST_LISTED;
    if (this.#stepper.isAtEnd && mayBeMore) this.#fetch(4 * this.#limit, index);
  }

  #draw(): void {
    const [index, all] = [this.#stepper.step, this.#listed.length];
    const which = this.#isComplete ? count(all) : `the first ${count(all)}`;
    this.#caption.textContent = `Arrangement ${count(index + 1)} of ${which}`;
    this.#turntable.show(this.#listed[index] ?? []);
    this.stage.remember({ assembly: this.#list.value, arrangement: index });
  }

  async #showReason(
    { name: assembly, exists = null, proof }: Assembly,
    signal: AbortSignal,
  ): Promise<void> {
    const { engine, file } = this.stage;
    this.stage.remember({ assembly, arrangement: 0 });
    fill(this.#verdict, buildable(exists));
    const picture =
      proof?.type === "colouring" && (await engine.ask(file, "colouring", { assembly }, signal));
    fill(this.#exhibit, picture ? proofFigure(picture) : html("p", {}, inWords(proof)));
  }
}

function buildable(exists: boolean | null): HTMLElement {
  if (exists === null) return headline(null, "Undecided");
  return headline(exists, exists ? "Can be built" : "Cannot be built");
}

function inWords(proof: Assembly["proof"]): string {
  if (!proof) return "No arrangement was found within the limits.";
  return proof.type === "obstacle" ? sentence(proof.text) : "Every way has been ruled out.";
}

/** The picture holds the argument, which a screen reader should not skip. */
function proofFigure(proof: string): HTMLElement {
  const picture = parsePicture(proof);
  picture.role = "group";
  return html("div", { class: "picture proof" }, picture);
}

function counts({ arrangements, up_to_rotation, up_to_reflection, undecided }: Assembly): Child[] {
  const rows: [string | null | undefined, string][] = [
    [arrangements, "with the region held still"],
    [up_to_rotation, "up to rotation"],
    [up_to_reflection, "up to rotation and reflection"],
  ];
  const items = rows.map(([digits, label]) =>
    html("li", {}, html("b", {}, digits ? count(digits) : "Undecided"), label),
  );
  return [
    html("ul", { class: "counts" }, ...items),
    undecided ? html("p", {}, sentence(undecided)) : null,
  ];
}
