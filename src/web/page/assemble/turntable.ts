// An arrangement that can be turned by dragging, by keys or by sliders, and pulled apart.

import type { Piece } from "../../engine/invariant.js";
import { fill, html } from "../shared/dom.js";
import { counted } from "../shared/words.js";
import { drawScene, hueOf } from "./scene.js";

const MOST_CELLS = 4_000;
const DEGREES_PER_PIXEL = 0.5;

function slider(min: number, max: number, value: number): HTMLInputElement {
  return html("input", { type: "range", min, max, value });
}

export class Turntable {
  readonly element: HTMLElement;
  readonly #picture = html("div", { class: "scene", role: "img", "aria-label": "The arrangement" });
  readonly #legend = html("ul", { class: "legend" });
  readonly #turn = slider(-180, 180, -30);
  readonly #tilt = slider(-90, 90, 30);
  readonly #spread = slider(0, 100, 0);
  #pieces: Piece[] = [];

  constructor(readonly solids: string[]) {
    const sliders = html(
      "div",
      { class: "sliders" },
      html("label", {}, "Turn", this.#turn),
      html("label", {}, "Tilt", this.#tilt),
      html("label", {}, "Pull apart", this.#spread),
    );
    sliders.addEventListener("input", () => this.#draw());
    this.#picture.addEventListener("pointerdown", (event) => this.#drag(event));
    this.element = html("div", {}, this.#picture, this.#legend, sliders);
  }

  show(pieces: Piece[]): void {
    const isFlat = new Set(pieces.flatMap(({ cells }) => cells.map((cell) => cell[2]))).size === 1;
    if (isFlat && this.#pieces.length === 0) [this.#turn.value, this.#tilt.value] = ["-10", "60"];
    this.#pieces = pieces;
    const entries = this.solids.map((name, index) => {
      const swatch = html("span", { class: "swatch" });
      swatch.style.background = `hsl(${hueOf(index)} 70% 75%)`;
      return html("li", {}, swatch, name);
    });
    fill(this.#legend, ...(entries.length > 1 ? entries : []));
    this.#draw();
  }

  #drag(start: PointerEvent): void {
    const [turn, tilt] = [this.#turn.valueAsNumber, this.#tilt.valueAsNumber];
    this.#picture.setPointerCapture(start.pointerId);
    this.#picture.onlostpointercapture = () => {
      this.#picture.onpointermove = null;
    };
    this.#picture.onpointermove = ({ clientX, clientY }) => {
      const turned = turn + (clientX - start.clientX) * DEGREES_PER_PIXEL;
      this.#turn.valueAsNumber = turned - 360 * Math.round(turned / 360);
      this.#tilt.valueAsNumber = tilt + (clientY - start.clientY) * DEGREES_PER_PIXEL;
      this.#draw();
    };
  }

  #draw(): void {
    const cells = this.#pieces.reduce((sum, piece) => sum + piece.cells.length, 0);
    if (cells > MOST_CELLS) {
      fill(
        this.#picture,
        html(
          "p",
          { class: "empty" },
          `With ${counted(cells, "cell")}, it is too large to draw here.`,
        ),
      );
      return;
    }
    // The copies of a lone solid get a colour each.
    const hues = this.#pieces.map(({ solid }, index) =>
      hueOf(this.solids.length > 1 ? this.solids.indexOf(solid) : index),
    );
    const camera = {
      turn: this.#turn.valueAsNumber,
      tilt: this.#tilt.valueAsNumber,
      spread: this.#spread.valueAsNumber / 100,
    };
    fill(this.#picture, drawScene(this.#pieces, hues, camera));
  }
}
