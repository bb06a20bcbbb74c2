// Play: turn the puzzle and watch its laws hold, then cheat and watch one break.

import type { EngineError, Inspection, Outline, Toy } from "../../engine/invariant.js";
import { button, dim, fill, html } from "../shared/dom.js";
import { verdictHeadline } from "../shared/verdict.js";
import { nothingHere, type Stage, type View } from "../shared/view.js";
import { counted, explained, sentence } from "../shared/words.js";
import { type Cause, Game } from "./game.js";
import { lawList, lawStrip } from "./laws.js";
import { algForm, MoveButtons } from "./moves.js";
import { solutionPanel } from "./solution.js";
import { Table } from "./table.js";

const EXAMPLES = ["cube3", "pyraminx", "top-spin"];
const KEYS = "A move's key turns it, and with Shift turns it back. Ctrl+Z undoes.";
/** Characters of the moves so far that are shown. */
const TRAIL = 160;

export const playView: View = (stage, outline) => {
  if (outline.places === 0) return nothingHere(stage, "This file has no pieces to turn.", EXAMPLES);
  if (outline.toy) return new Play(stage, outline, outline.toy).element;
  const why = `With ${counted(outline.places, "place")}, this puzzle is too large to play here.`;
  return nothingHere(stage, `${why} The Write tab has its laws.`, EXAMPLES);
};

class Play {
  readonly element: HTMLElement;
  readonly #game: Game;
  readonly #table: Table;
  readonly #moves: MoveButtons;
  readonly #verdict = html("div", { class: "verdict", role: "status" });
  readonly #hint = html("p", { class: "hint", role: "status" });
  readonly #trail = html("p", { class: "note trail" });
  readonly #laws = html("div", { class: "stack" });
  readonly #strip = html("div", { class: "glance strip", "aria-hidden": "true" });
  readonly #solution = html("div");
  readonly #undo = button("Undo", () => this.#game.undo());
  readonly #remedy = button("Solve", () => this.#applyRemedy(), { class: "primary" });
  #seen: Inspection | null = null;

  constructor(
    readonly stage: Stage,
    { title, warnings }: Outline,
    toy: Toy,
  ) {
    const game = new Game(stage, this);
    this.#game = game;
    this.#table = new Table(toy, game, (text) => this.#say(text));
    this.#moves = new MoveButtons(toy.moves, game);
    const heading = html(
      "div",
      { class: "heading" },
      html("h2", {}, title ?? stage.file.name),
      this.#verdict,
    );
    const actions = [
      this.#remedy,
      button("Scramble", () => game.scramble()),
      this.#undo,
      button("Reset", () => game.jump({})),
    ];
    const controls = [
      this.#strip,
      this.#hint,
      this.#moves.element,
      html("div", { class: "row actions" }, ...actions, this.#table.tools),
      this.#solution,
      algForm(game),
      this.#trail,
      toy.states.length > 0 && stateList(toy.states, game),
      html("p", { class: "note keys" }, KEYS),
    ];
    const cautions = warnings.map((each) => html("p", { class: "warning" }, explained(each)));
    const laws = [
      html("h2", {}, "Its laws"),

      ...cautions,
      this.#laws,
    ];
    this.element = html(
      "div",
      { class: "columns play" },
      html(
        "section",
        { class: "card" },
        heading,
        this.#table.folder,
        this.#table.picture,
        ...controls,
      ),
      html("section", { "aria-label": "Laws" }, ...laws),
    );
    game.start();
  }

  arrived(seen: Inspection, cause: Cause): void {
    const { reachable, mended } = seen.verdict;
    this.#seen = seen;
    this.#table.show(seen);
    this.#moves.show(seen.look?.turns ?? []);
    fill(this.#verdict, verdictHeadline(seen));
    fill(this.#laws, ...lawList(seen));
    fill(this.#strip, ...lawStrip(seen));
    if (cause !== "step") fill(this.#solution);
    this.#say(commentary(seen, cause));
    this.#remedy.textContent = mended === null ? "Solve" : "Mend";
    dim(this.#remedy, mended === null && (seen.solved || !reachable));
    dim(this.#undo, !this.#game.canUndo);
    const alg = this.#game.position.played?.join(" ") ?? "";
    this.#trail.textContent = alg && `So far: ${alg.length > TRAIL ? "…" : ""}${alg.slice(-TRAIL)}`;
  }

  refused({ problems, code }: EngineError, obstacle: string[]): void {
    // The help for a blocked move is about algs that start from solved.
    const words = problems.map((each) =>
      code === "blocked-move" ? sentence(each.message) : explained(each),
    );
    this.#say(`✗ ${words.join(" ")}`, "no");
    this.#table.showObstacle(obstacle);
  }

  #say(text: string, tone = ""): void {
    this.#hint.textContent = text;
    this.#hint.className = `hint ${tone}`;
  }

  #applyRemedy(): void {
    const { engine, file, signal } = this.stage;
    const [game, mended] = [this.#game, this.#seen?.verdict.mended ?? null];
    if (mended !== null) game.jump({ state: mended });
    else if (this.#remedy.ariaDisabled === "false") {
      game.enqueue(async () => {
        const { alg, undecided } = await engine.solve(file, game.position, signal);
        if (alg) fill(this.#solution, solutionPanel(alg, game));
        else if (undecided) this.#say(sentence(`no solution was found: ${undecided}`));
      });
    }
  }
}

function commentary({ verdict, solved }: Inspection, cause: Cause): string {
  const { broken, note, reachable } = verdict;
  if (solved && cause === "start")
    return "Make some moves, then cheat by twisting or swapping pieces.";
  if (note && broken.length === 0) return sentence(note);
  if (reachable) return cause === "cheat" ? "That broke no law: moves could have done it too." : "";
  const numbers = new Intl.ListFormat("en-GB").format(broken.map(({ law }) => `${law + 1}`));
  const breach = broken.length > 1 ? `Laws ${numbers} are broken.` : `Law ${numbers} is broken.`;
  const repair = broken.find((each) => each.repair)?.repair;
  return [breach, repair && `To mend it, ${repair}.`, note].filter(Boolean).join(" ");
}

function stateList(names: string[], game: Game): HTMLElement {
  const buttons = names.map((state) => button(state, () => game.jump({ state })));
  return html(
    "div",
    { class: "row states" },
    html("span", { class: "note" }, "Try a state"),
    ...buttons,
  );
}
