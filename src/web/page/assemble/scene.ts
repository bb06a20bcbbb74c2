// Polycubes from any angle, painted from the back to the front.

import type { Piece } from "../../engine/invariant.js";
import { svg } from "../shared/dom.js";

type Vector = [number, number, number];

export interface Camera {
  /** About the upright z axis, in degrees. */
  turn: number;
  /** Above the horizon. */
  tilt: number;
  /** How far the pieces are pulled apart, from 0 to 1. */
  spread: number;
}

interface Side {
  name: string;
  normal: Vector;
  /** Along the side, as a reader outside sees them. */
  right: Vector;
  down: Vector;
}

const SIDES: Side[] = [
  { name: "+x", normal: [1, 0, 0], right: [0, 1, 0], down: [0, 0, -1] },
  { name: "-x", normal: [-1, 0, 0], right: [0, -1, 0], down: [0, 0, -1] },
  { name: "+y", normal: [0, 1, 0], right: [-1, 0, 0], down: [0, 0, -1] },
  { name: "-y", normal: [0, -1, 0], right: [1, 0, 0], down: [0, 0, -1] },
  { name: "+z", normal: [0, 0, 1], right: [1, 0, 0], down: [0, -1, 0] },
  { name: "-z", normal: [0, 0, -1], right: [1, 0, 0], down: [0, 1, 0] },
];
/** At the widest, each piece is this much further from the middle. */
const WIDEST = 1.6;
/** A cube's edge, in the units of the picture. */
const EDGE = 40;

const plus = (a: Vector, b: Vector, times = 1): Vector => [
  a[0] + b[0] * times,
  a[1] + b[1] * times,
  a[2] + b[2] * times,
];
const mean = (all: Vector[]): Vector =>
  all.reduce((sum, each) => plus(sum, each, 1 / all.length), [0, 0, 0]);
const cellsOf = (piece: Piece): Vector[] => piece.cells as Vector[];

/** The golden angle keeps neighbours in a list far apart. */
export function hueOf(index: number): number {
  return (210 + index * 137.5) % 360;
}

export function drawScene(pieces: Piece[], hues: number[], camera: Camera): SVGSVGElement {
  const [middle, see] = [mean(pieces.flatMap(cellsOf)), projection(camera)];
  const tiles: { depth: number; element: SVGElement }[] = [];
  let reach = 0;
  for (const [index, piece] of pieces.entries()) {
    const outwards = plus(mean(cellsOf(piece)), middle, -1);
    const body = new Body(piece, hues[index] ?? 0, see);
    for (const cell of cellsOf(piece)) {
      const centre = plus(plus(cell, middle, -1), outwards, camera.spread * WIDEST);
      reach = Math.max(reach, Math.hypot(...centre));
      for (const element of body.tiles(cell, centre))
        tiles.push({ depth: see(centre)[2], element });
    }
  }
  tiles.sort((a, b) => a.depth - b.depth);
  const half = (reach + 0.9) * EDGE;
  const viewBox = `${-half} ${-half} ${2 * half} ${2 * half}`;
  return svg("svg", { viewBox, "aria-hidden": "true" }, ...tiles.map(({ element }) => element));
}

/** To the right, downwards, and towards the viewer. */
function projection({ turn, tilt }: Camera): (point: Vector) => Vector {
  const [around, above] = [(turn * Math.PI) / 180, (tilt * Math.PI) / 180];
  return ([x, y, z]) => {
    const right = x * Math.cos(around) - y * Math.sin(around);
    const away = x * Math.sin(around) + y * Math.cos(around);
    return [
      right,
      -away * Math.sin(above) - z * Math.cos(above),
      z * Math.sin(above) - away * Math.cos(above),
    ];
  };
}

class Body {
  readonly #cells: Set<string>;
  readonly #labels: Map<string, string>;
  readonly #colours: Map<string, string>;

  constructor(
    piece: Piece,
    readonly hue: number,
    readonly see: (point: Vector) => Vector,
  ) {
    this.#colours = new Map(piece.colours?.map(({ cell, colour }) => [`${cell}`, colour]));
    this.#cells = new Set(piece.cells.map(String));
    this.#labels = new Map(piece.labels.map(({ cell, side, label }) => [`${cell}${side}`, label]));
  }

  /** The sides of a cell that face the viewer and are on the piece's surface. */
  tiles(cell: Vector, centre: Vector): SVGElement[] {
    const shown = SIDES.filter(
      ({ normal }) => this.see(normal)[2] > 0.01 && !this.#has(plus(cell, normal)),
    );
    return shown.map((side) => {
      const frame = [side.right, side.down].flatMap((axis) => this.see(axis).slice(0, 2));
      const [x, y] = this.see(plus(centre, side.normal, 0.5));
      const [right, down, towards] = this.see(side.normal);
      const light = 68 - 12 * down - 5 * right + 5 * towards;
      const square = { x: -EDGE / 2, y: -EDGE / 2, width: EDGE, height: EDGE };
      return svg(
        "g",
        { transform: `matrix(${frame.join(" ")} ${x * EDGE} ${y * EDGE})` },
        svg("rect", { class: "cell", ...square, fill: `hsl(${this.hue} 70% ${light}%)` }),
        svg("path", { class: "edge", d: this.#outline(cell, side) }),
        label(this.#labels.get(`${cell}${side.name}`) ?? this.#colours.get(`${cell}`)),
      );
    });
  }

  #has(cell: Vector): boolean {
    return this.#cells.has(`${cell}`);
  }

  /** A line goes wherever the flat surface of the piece does not go on. */
  #outline(cell: Vector, { normal, right, down }: Side): string {
    const ends = (along: Vector, way: number): boolean => {
      const next = plus(cell, along, way);
      return !this.#has(next) || this.#has(plus(next, normal));
    };
    const lines = [-1, 1].flatMap((way) => [
      ends(right, way) ? `M${(way * EDGE) / 2},${-EDGE / 2}v${EDGE}` : "",
      ends(down, way) ? `M${-EDGE / 2},${(way * EDGE) / 2}h${EDGE}` : "",
    ]);
    return lines.join("");
  }
}

/** A colour's name is a spot with its initial, and anything else is written out. */
function label(name: string | undefined): SVGElement | null {
  if (name === undefined) return null;
  if (!/^[a-z]+$/i.test(name) || !CSS.supports("color", name)) {
    return svg("text", { "font-size": Math.min(22, 60 / name.length) }, name);
  }
  const spot = svg("circle", { class: "spot", r: EDGE * 0.3, fill: name });
  return svg("g", {}, spot, svg("text", { class: "initial" }, name.charAt(0).toUpperCase()));
}
