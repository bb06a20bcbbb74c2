// Links. All that one carries is in its fragment, which a browser sends to no server.

import type { PuzzleFile } from "../../engine/invariant.js";
import { type Bookmark, isTab, type Tab } from "../shared/view.js";
import { count } from "../shared/words.js";

/** Characters in a fragment. It also bounds the file, as deflate shrinks by 1,032 at the most. */
const MOST_CHARACTERS = 16_000;

export interface Link {
  /** A built-in puzzle by its name, or a whole file. */
  puzzle: string | PuzzleFile;
  tab: Tab | null;
  bookmark: Bookmark;
}

export async function writeFragment({ puzzle, tab, bookmark }: Link): Promise<string> {
  const { position, painting, assembly, arrangement } = bookmark;
  const fields = {
    ...(typeof puzzle === "string"
      ? { puzzle }
      : { name: puzzle.name, file: await pack(puzzle.text) }),
    tab,
    ...(tab === "paint" ? { painting: painting?.map((colour) => colour + 1).join(".") } : {}),
    ...(tab === "assemble" ? { assembly, arrangement } : {}),
    ...(tab === "play" ? { state: position?.state, facelets: position?.facelets } : {}),
  };
  const given = Object.entries(fields).filter(([, value]) => value);
  const algs = tab === "play" ? (position?.played ?? []) : [];
  const pairs = [
    ...given.map(([key, value]) => [key, `${value}`]),
    ...algs.map((alg) => ["alg", alg]),
  ];
  const fragment = `${new URLSearchParams(pairs)}`;
  refuseIfLong(fragment, "Download the file from the Write tab, and send that.");
  return fragment;
}

/** Null if the fragment names no puzzle. */
export async function readFragment(fragment: string): Promise<Link | null> {
  refuseIfLong(fragment, "Ask for the file itself.");
  const fields = new URLSearchParams(fragment);
  const [packed, tab] = [fields.get("file"), fields.get("tab")];
  const name = fields.get("name") || "linked.puzzle";
  const puzzle = packed === null ? fields.get("puzzle") : { name, text: await unpack(packed) };
  if (puzzle === null) return null;
  const [state, facelets] = ["state", "facelets"].map((key) => fields.get(key) ?? undefined);
  const played = fields.has("alg") ? fields.getAll("alg") : undefined;
  const bookmark = {
    position: { state, facelets, played },
    painting: fields
      .get("painting")
      ?.split(".")
      .map((colour) => Number(colour) - 1),
    assembly: fields.get("assembly") ?? undefined,
    arrangement: Math.max(0, Math.trunc(Number(fields.get("arrangement")))) || 0,
  };
  return { puzzle, tab: isTab(tab) ? tab : null, bookmark };
}

function refuseIfLong(fragment: string, advice: string): void {
  if (fragment.length <= MOST_CHARACTERS) return;
  const [length, most] = [fragment.length, MOST_CHARACTERS].map(count);
  throw new Error(`A link holds at most ${most} characters, and this takes ${length}. ${advice}`);
}

async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The format has a checksum, so a damaged link is never read as another file. */
async function unpack(packed: string): Promise<string> {
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
    return await new Response(stream).text();
  } catch {
    throw new Error("This link is damaged. Perhaps it was cut short when it was copied.");
  }
}
