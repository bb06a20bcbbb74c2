// The questions that the engine takes, and its answers. `../bindings` is the other side.

import type { Report } from "../generated/report.js";

export type { Report };
export type Assembly = Report["assemblies"][number];
type Arrangement = NonNullable<Report["arrangements"]>[number];
export type Piece = NonNullable<Arrangement["pieces"]>[number];

/** A puzzle in any format that the program reads. The name settles a doubtful format. */
export interface PuzzleFile {
  name: string;
  text: string;
}

/** A state or facelets, or else the solved puzzle; and then an alg. */
export interface Position {
  /** One of the file's states by name, or cycles such as `(URF)+ (UF UB)`. */
  state?: string;
  /** One symbol for each sticker. */
  facelets?: string;
  alg?: string;
  /** More algs. After each, any rotation of the whole puzzle is undone. */
  played?: string[];
}

export type Format = "puzzle" | "tws" | "kpuzzle" | "gap" | "burrtools";

export type Cheat = { twist: string } | { swap: [string, string] };

/** Counted from 1, with columns in code points. The end is not included. */
export type Span = [line: number, column: number, endLine: number, endColumn: number];

/** An error or a warning. */
export interface Problem {
  /** A stable name, such as `unknown-place`. */
  code: string;
  message: string;
  help: string | null;
  span: Span | null;
}

export interface CatalogueEntry {
  name: string;
  summary: string;
  text: string;
}

export interface Converted {
  text: string;
  /** What the format cannot hold. */
  warnings: Problem[];
}

export interface Solution {
  /** Null if the position is unreachable or undecided. */
  alg: string | null;
  undecided: string | null;
}

export interface Inspection {
  verdict: Verdict;
  laws: LawValue[];
  /** The number of reachable states, in decimal digits. */
  states: string | null;
  /** Why there may be more laws than these. */
  unfinished: string | null;
  solved: boolean;
  /** As `Position.state` takes them. */
  cycles: string;
  /** Null if the puzzle is too large to draw. */
  look: Look | null;
  warnings: Problem[];
}

export interface Look {
  /** SVG, in which each sticker has a `data-sticker`. */
  net: string | null;
  /** The same in three dimensions, for a regular solid. */
  folded: string | null;
  /** For each place, the home of its piece and the twist of that. */
  occupants: { piece: string; twist: number }[];
  /** For each bond, the places of its pieces. */
  bonds: string[][];
  /** One for each of the toy's moves. */
  turns: Turn[];
  /** The places that the first repair changes. */
  mending: string[];
}

export interface Verdict {
  /** Null if undecided. */
  reachable: boolean | null;
  /** `law` is an index into the laws. */
  broken: { law: number; found: string; needed: string; repair: string | null }[];
  /** Why it is undecided, or unreachable though no law is broken. */
  note: string | null;
  /** The places whose pieces count towards a broken law. */
  culprits: string[];
  /** The cycles of the state after the first repair. */
  mended: string | null;
}

export interface LawValue {
  text: string;
  factor: string;
  /** Null if that was not settled, as when the law rests on a broken one. */
  holds: boolean | null;
  /** Such as "0 mod 3". */
  value: string | null;
  /** Such as "2 + 0 + 1 = 3". */
  working: string | null;
}

/** What a file holds, found with no search. */
export interface Outline {
  title: string | null;
  places: number;
  assemblies: string[];
  solids: string[];
  /** Those of a `cut` statement. */
  depths: Depth[];
  warnings: Problem[];
  /** Null if the puzzle is too large to draw. */
  toy: Toy | null;
}

export interface Depth {
  by: string;
  value: number;
  range: [least: number, most: number];
  span: Span;
}

export interface Toy {
  places: string[];
  gaps: string[];
  /** The places of a sliding board, row by row. */
  grid: (string | null)[][];
  /** The places of each M-orbit of each move, for a puzzle that has no other picture. */
  rings: { name: string; rings: string[][] }[];
  moves: Move[];
  states: string[];
  /** Whether any piece can be twisted. */
  twists: boolean;
  stickers: Sticker[];
  /** Of the solved puzzle. */
  facelets: string | null;
  net: string | null;
  folded: string | null;
}

export interface Move {
  name: string;
  backwards: boolean;
}

/** A move on one position. */
export interface Turn {
  alg: string;
  /** If it is blocked, the places of the pieces that block it. */
  obstacle: string[] | null;
  /** The place of the piece that it slides. */
  slides: string | null;
}

export interface Sticker {
  face: string;
  colour: string | null;
  /** Null if it never moves. */
  place: string | null;
}

export interface Review {
  html: string;
  suspects: Problem[];
  failed: Problem[];
}

/** Each question about a file: what it takes, and what it gives. */
export interface Questions {
  outline: [null, Outline];
  check: [null, Report];
  review: [null, Review];
  convert: [Format, Converted];
  inspect: [Position, Inspection];
  solve: [Position, Solution];
  cheat: [[Position, Cheat], string];
  scramble: [{ seed: number }, string | null];
  proofread: [string, { face: string | null; doubtful: boolean }[] | null];
  arrangements: [{ assembly: string; limit: number }, Report];
  count: [{ assembly: string }, Report];
  colouring: [{ assembly: string }, string | null];
}

export interface Progress {
  task: string;
  /** From 0 to 1, if known. */
  done: number | null;
}

export type Work = { request: string } | { name: string; contents: Uint8Array };

export interface ToWorker {
  module: WebAssembly.Module;
  work: Work;
  seconds: number;
}

export type Reply = { answer: unknown } | { problems: Problem[] };

export type FromWorker =
  | { progress: Progress }
  | { crash: string }
  | { reply: string; isLate: boolean; isBloated: boolean };
