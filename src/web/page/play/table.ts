// The picture of the puzzle, and what a click on it does.

import type { Inspection, Toy } from "../../engine/invariant.js";
import { choice, html } from "../shared/dom.js";
import { dot, frame, parsePicture, stickersOf, unframe } from "../shared/picture.js";
import { Spots } from "../shared/spots.js";
import { framedPlaces } from "../shared/verdict.js";
import type { Game } from "./game.js";
import { type Drawing, drawRings } from "./rings.js";

type Tool = "twist" | "swap";

export class Table {
  readonly picture = html("div", { class: "picture" });
  readonly tools: HTMLElement;
  /** Turns between the net and the solid. */
  readonly folder: HTMLElement | null;
  readonly #isFolded = html("input", { type: "checkbox" });
  #seen: Inspection | null = null;
  readonly #spots = new Spots(this.picture, (index) => this.#pick(index));
  #drawing: Drawing | null = null;
  #framed: string[] = [];
  #dotted: string[] = [];
  #tool: Tool;
  /** The first of two places to swap. */
  #held: string | null = null;

  constructor(
    readonly toy: Toy,
    readonly game: Game,
    readonly hint: (text: string) => void,
  ) {
    this.folder = toy.folded ? html("label", { class: "folder" }, this.#isFolded, "3D") : null;
    this.#isFolded.addEventListener("change", () => this.#seen && this.show(this.#seen));
    const tools: [Tool, string][] = [["swap", "Swap"]];
    if (toy.twists) tools.unshift(["twist", "Twist"]);
    this.#tool = toy.twists ? "twist" : "swap";
    this.tools = choice("Click pieces to", tools, (tool) => {
      this.#tool = tool;
      this.#hold(null);
    });
  }

  show(seen: Inspection): void {
    this.#seen = seen;
    const net = this.#isFolded.checked ? seen.folded : seen.net;
    const drawing = net ? this.#drawNet(net) : drawRings(this.toy, seen);
    const occupants = new Map(
      this.toy.places.map((place, index) => [place, seen.occupants[index]]),
    );
    const culprits = new Set(seen.verdict.culprits);
    this.#framed = framedPlaces(seen);
    this.#dotted = [...culprits].filter((place) => !this.#framed.includes(place));
    for (const [index, shape] of drawing.shapes.entries()) {
      const place = drawing.places[index] ?? "";
      const occupant = occupants.get(place);
      const twist = occupant?.twist ? `, twisted by ${occupant.twist}` : "";
      const marked = culprits.has(place) ? ", marked" : "";
      shape.ariaLabel = occupant ? `${place}: piece ${occupant.piece}${twist}${marked}` : "Fixed";
    }
    this.#drawing = drawing;
    this.#spots.show(drawing.picture, drawing.shapes);
    this.#hold(null);
  }

  #drawNet(net: string): Drawing {
    const picture = parsePicture(net);
    const places = this.toy.stickers.map(({ place }) => place);
    return { picture, shapes: stickersOf(picture), places };
  }

  #pick(index: number): void {
    const place = this.#drawing?.places[index];
    if (!place) this.hint("That sticker never moves.");
    else if (this.#tool === "twist") this.game.cheat({ twist: place });
    else if (this.#held === null) this.#hold(place);
    else {
      if (this.#held !== place) this.game.cheat({ swap: [this.#held, place] });
      this.#hold(null);
    }
  }

  #hold(place: string | null): void {
    this.#held = place;
    this.hint(place === null ? "" : `Now pick the piece to swap with the one at ${place}.`);
    unframe(this.picture);
    dot(this.#shapesAt(this.#dotted));
    frame(this.#shapesAt(this.#framed), "culprit");
    frame(this.#shapesAt(place === null ? [] : [place]), "chosen");
  }

  #shapesAt(places: string[]): SVGGraphicsElement[] {
    const wanted = new Set<string | null | undefined>(places);
    return (
      this.#drawing?.shapes.filter((_, index) => wanted.has(this.#drawing?.places[index])) ?? []
    );
  }
}
