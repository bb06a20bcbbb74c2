// A sliding puzzle, drawn as its board.

import type { Look, Toy } from "../../engine/invariant.js";
import { svg } from "../shared/dom.js";
import type { Drawing } from "./drawing.js";

const CELL = 48;
const TILE = 43;
const SLIDE_MS = 110;

export class BoardPainter {
  /** Where each piece was last drawn, so that it can be seen to slide. */
  #spots = new Map<string, { x: number; y: number }>();

  constructor(readonly toy: Toy) {}

  draw({ occupants }: Look): Drawing {
    const { grid, places, gaps } = this.toy;
    const [width, height] = [Math.max(...grid.map((row) => row.length)), grid.length];
    const viewBox = `${-CELL / 2} ${-CELL / 2} ${width * CELL} ${height * CELL}`;
    const picture = svg("svg", { class: "board", viewBox, "aria-label": "The board" });
    const drawing: Drawing = { picture, shapes: [], places: [] };
    const numbers = new Map(places.map((place, number) => [place, number]));
    for (const [row, cells] of grid.entries()) {
      for (const [column, place] of cells.entries()) {
        const piece = occupants[numbers.get(place ?? "") ?? -1]?.piece;
        if (piece === undefined) continue;
        const [x, y, isGap] = [column * CELL, row * CELL, gaps.includes(piece)];
        const d = `M${x - TILE / 2},${y - TILE / 2}h${TILE}v${TILE}h${-TILE}z`;
        const fill = `hsl(${(330 * (numbers.get(piece) ?? 0)) / places.length} 75% 80%)`;
        const shape = svg("path", isGap ? { class: "gap", d } : { class: "bead", d, fill });
        const size = Math.min(18, 60 / piece.length);
        const name = !isGap && svg("text", { class: "name", x, y, "font-size": size }, piece);
        picture.append(this.#sliding(svg("g", {}, shape, name), piece, x, y, isGap));
        drawing.shapes.push(shape);
        drawing.places.push(place);
      }
    }
    return drawing;
  }

  #sliding(tile: SVGGElement, piece: string, x: number, y: number, isGap: boolean): SVGGElement {
    const before = this.#spots.get(piece) ?? { x, y };
    const isStill = isGap || matchMedia("(prefers-reduced-motion)").matches;
    this.#spots.set(piece, { x, y });
    if (!isStill && (before.x !== x || before.y !== y)) {
      tile.animate({ translate: [`${before.x - x}px ${before.y - y}px`, "0 0"] }, SLIDE_MS);
    }
    return tile;
  }
}
