// The picture of the puzzle, and what a click on it does.

import type { Inspection, Look, Toy } from "../../engine/invariant.js";
import { choice, html } from "../shared/dom.js";
import { dot, frame, unframe } from "../shared/picture.js";
import { Spots } from "../shared/spots.js";
import { framedPlaces } from "../shared/verdict.js";
import { BoardPainter } from "./board.js";
import { type Drawing, drawBonds, drawNet, shapesAt } from "./drawing.js";
import type { Game } from "./game.js";
import { drawRings } from "./rings.js";

type Tool = "slide" | "twist" | "swap";

/** The moves of a board, by the keys that make them. */
const SLIDES: Record<string, string> = {
  ArrowUp: "U",
  ArrowDown: "D",
  ArrowLeft: "L",
  ArrowRight: "R",
};

export class Table {
  readonly picture = html("div", { class: "picture" });
  readonly tools: HTMLElement;
  /** Turns between the net and the solid. */
  readonly folder: HTMLElement | null;
  readonly #isFolded = html("input", { type: "checkbox" });
  readonly #spots = new Spots(this.picture, (index) => this.#pick(index));
  readonly #board: BoardPainter;
  #shown: { seen: Inspection; drawing: Drawing } | null = null;
  #tool: Tool;
  /** The first of two places to swap. */
  #held: string | null = null;

  constructor(
    readonly toy: Toy,
    readonly game: Game,
    readonly hint: (text: string) => void,
  ) {
    const tools: [Tool, string][] = [["swap", "Swap"]];
    if (toy.twists) tools.unshift(["twist", "Twist"]);
    if (toy.gaps.length > 0) tools.unshift(["slide", "Slide"]);
    this.#tool = tools[0]?.[0] ?? "swap";
    this.tools = choice("Click pieces to", tools, (tool) => {
      this.#tool = tool;
      this.#hold(null);
    });
    this.#board = new BoardPainter(toy);
    this.folder = toy.folded ? html("label", { class: "folder" }, this.#isFolded, "3D") : null;
    this.#isFolded.addEventListener("change", () => this.#shown && this.show(this.#shown.seen));
    const options = { capture: true, signal: game.stage.signal };
    addEventListener("keydown", (event) => this.#slideByKey(event), options);
  }

  show(seen: Inspection): void {
    if (!seen.look) return;
    const drawing = this.#draw(seen.look);
    this.#shown = { seen, drawing };
    this.#label(drawing, seen.look, new Set(seen.verdict.culprits));
    this.#spots.show(drawing.picture, drawing.shapes);
    // A net comes with its bonds.
    if (!seen.look.net) drawBonds(drawing, seen.look.bonds);
    this.#held = null;
    this.#mark([], "chosen");
  }

  showObstacle(places: string[]): void {
    this.#held = null;
    this.#mark(places, "blocked");
  }

  #draw(look: Look): Drawing {
    const net = this.#isFolded.checked ? look.folded : look.net;
    if (net) return drawNet(net, this.toy.stickers);
    return this.toy.grid.length > 0 ? this.#board.draw(look) : drawRings(this.toy, look);
  }

  #label({ shapes, places }: Drawing, look: Look, culprits: Set<string>): void {
    const occupants = new Map(this.toy.places.map((place, at) => [place, look.occupants[at]]));
    for (const [index, shape] of shapes.entries()) {
      const place = places[index] ?? "";
      const { piece, twist } = occupants.get(place) ?? { piece: "", twist: 0 };
      const facts = [
        this.toy.gaps.includes(piece) ? "a gap" : `piece ${piece}`,
        twist > 0 && `twisted by ${twist}`,
        culprits.has(place) && "marked",
      ];
      shape.ariaLabel = place ? `${place}: ${facts.filter(Boolean).join(", ")}` : "Fixed";
    }
  }

  #pick(index: number): void {
    const place = this.#shown?.drawing.places[index];
    if (!place) this.hint("That sticker never moves.");
    else if (this.#tool === "slide") this.#slide(place);
    else if (this.#tool === "twist") this.game.cheat({ twist: place });
    else if (this.#held === null) this.#hold(place);
    else {
      if (this.#held !== place) this.game.cheat({ swap: [this.#held, place] });
      this.#hold(null);
    }
  }

  #slide(place: string): void {
    this.game.turn((turns) => {
      const turn = turns.find(({ slides }) => slides === place);
      if (!turn) this.hint("Only a piece beside a gap can slide.");
      return turn;
    });
  }

  /** The arrows are left to scroll the page, unless the focus is on the board or on a move. */
  #slideByKey(event: KeyboardEvent): void {
    const index = this.toy.moves.findIndex(({ name }) => name === SLIDES[event.key]);
    const isNear = event.target instanceof Element && event.target.closest(".board, .moves");
    if (this.#tool !== "slide" || index < 0 || !isNear) return;
    event.preventDefault();
    this.game.turn((turns) => turns[index]);
  }

  #hold(place: string | null): void {
    this.#held = place;
    this.hint(place === null ? "" : `Now pick the piece to swap with the one at ${place}.`);
    this.#mark(place === null ? [] : [place], "chosen");
  }

  /** Draws the verdict's marks, and these on top. */
  #mark(places: string[], kind: "chosen" | "blocked"): void {
    if (!this.#shown) return;
    const { seen, drawing } = this.#shown;
    const framed = framedPlaces(seen);
    unframe(this.picture);
    dot(
      shapesAt(
        drawing,
        seen.verdict.culprits.filter((place) => !framed.includes(place)),
      ),
    );
    frame(shapesAt(drawing, framed), "culprit");
    frame(shapesAt(drawing, places), kind);
  }
}
