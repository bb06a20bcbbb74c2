// A slider for each depth of a cut puzzle. It rewrites the file, which stays the only truth.

import type { Depth, Inspection, Outline } from "../../engine/invariant.js";
import { fill, html } from "../shared/dom.js";
import { parsePicture } from "../shared/picture.js";
import { counted } from "../shared/words.js";
import type { Editor, Stretch } from "./editor.js";

const STEPS_PER_UNIT = 100;

export class Depths {
  readonly element = html("div", { class: "card depths", hidden: true });
  readonly #picture = html("div", { class: "picture" });
  readonly #counts = html("p", { class: "caption", role: "status" });
  readonly #sliders = html("div");
  #rows: Row[] = [];

  constructor(readonly editor: Editor) {
    fill(this.element, this.#picture, this.#sliders, this.#counts);
  }

  show({ depths, toy, places }: Outline): void {
    this.element.hidden = depths.length === 0;
    if (depths.length !== this.#rows.length) {
      // Otherwise the sliders stay, as one may be in the user's hand.
      this.#rows = depths.map(() => new Row(this.editor));
      fill(this.#sliders, ...this.#rows.map((row) => row.element));
    }
    if (depths.length === 0) return;
    for (const [index, depth] of depths.entries()) this.#rows[index]?.show(depth);
    fill(this.#picture, toy?.folded ? parsePicture(toy.folded) : null);
    this.#counts.textContent = counted(places, "moving piece");
  }

  showCounts({ laws, states, unfinished }: Inspection): void {
    const lawCount = `${unfinished ? "at least " : ""}${counted(laws.length, "law")}`;
    this.#counts.append(`, ${lawCount}, ${states ? counted(states, "state") : "states undecided"}`);
  }

  /** Keeps each slider on its depth while the text round it changes. */
  follow(moved: (stretch: Stretch) => Stretch): void {
    for (const row of this.#rows) row.stretch = moved(row.stretch);
  }
}

class Row {
  readonly element: HTMLElement;
  stretch: Stretch = { from: 0, to: 0 };
  readonly #name = html("span");
  readonly #value = html("span", { "aria-hidden": "true" });
  readonly #slider = html("input", { type: "range", step: 1 / STEPS_PER_UNIT });

  constructor(readonly editor: Editor) {
    this.element = html("label", { class: "row" }, this.#name, this.#slider, this.#value);
    this.#slider.addEventListener("input", () => {
      this.#value.textContent = this.#slider.valueAsNumber.toFixed(3);
      editor.replace(this.stretch, this.#slider.value);
    });
  }

  show({ by, value, range: [least, most], span }: Depth): void {
    // Planes at either end of the range miss the solid, unless that end is its centre.
    const first = least === 0 ? 0 : Math.floor(least * STEPS_PER_UNIT + 1e-6) + 1;
    const last = Math.ceil(most * STEPS_PER_UNIT - 1e-6) - 1;
    this.#slider.min = `${first / STEPS_PER_UNIT}`;
    this.#slider.max = `${last / STEPS_PER_UNIT}`;
    this.#slider.valueAsNumber = value;
    this.#name.textContent = `Depth by ${by}`;
    this.#value.textContent = value.toFixed(3);
    this.stretch = this.editor.stretchOf(span);
  }
}
