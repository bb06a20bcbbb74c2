// The user's own files and bookmarks, kept in the browser. Each has a key of its own, so that two
// windows do not undo each other's work.

import type { PuzzleFile } from "../../engine/invariant.js";
import type { Bookmark, Tab } from "../shared/view.js";

const PREFIX = "invariant/";
const OWN = "file/";

/** A file, and its key: the name of a built-in puzzle, or one that the shelf gave. */
export interface Sheet extends PuzzleFile {
  key: string;
}

interface Stored {
  last: { key: string; tab: Tab };
  seconds: number;
  [file: `file/${string}`]: PuzzleFile;
  [bookmark: `bookmark/${string}`]: Bookmark;
}

export function isOwn(key: string): key is `file/${string}` {
  return key.startsWith(OWN);
}

export class Shelf {
  /** What the browser would not store. It lasts until the page is closed. */
  readonly #unsaved = new Map<string, unknown>();

  get hasUnsavedFiles(): boolean {
    return [...this.#unsaved.keys()].some(isOwn);
  }

  read<Key extends keyof Stored>(key: Key): Stored[Key] | null {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key) as Stored[Key];
    return orElse(() => JSON.parse(localStorage.getItem(PREFIX + key) ?? "null"), null);
  }

  write<Key extends keyof Stored>(key: Key, value: Stored[Key]): void {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, value);
    }
  }

  sheets(): Sheet[] {
    const stored = orElse(() => Object.keys(localStorage), []).filter((key) =>
      key.startsWith(PREFIX),
    );
    const keys = new Set([
      ...stored.map((key) => key.slice(PREFIX.length)),
      ...this.#unsaved.keys(),
    ]);
    const sheets = [...keys].filter(isOwn).flatMap((key) => {
      const file = this.read(key);
      return file ? [{ ...file, key }] : [];
    });
    return sheets.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
  }

  /** Keeps a file beside the others, under another name if its own is taken by other text. */
  add({ name, text }: PuzzleFile): Sheet {
    const sheets = this.sheets();
    for (let copy = 1; ; copy++) {
      const free = copy === 1 ? name : name.replace(/(\.[^.]*)?$/, `-${copy}$1`);
      const taken = sheets.find((sheet) => sheet.name === free);
      if (taken?.text === text) return taken;
      if (taken) continue;
      const key = `${OWN}${crypto.getRandomValues(new Uint32Array(2)).join("-")}` as const;
      this.write(key, { name: free, text });
      return { key, name: free, text };
    }
  }

  /** A built-in puzzle gets a copy, and so does a file that another window has changed. */
  edit(sheet: Sheet, text: string): Sheet {
    if (!isOwn(sheet.key)) return this.add({ name: `my-${sheet.name}`, text });
    if (this.read(sheet.key)?.text !== sheet.text) return this.add({ name: sheet.name, text });
    this.write(sheet.key, { name: sheet.name, text });
    return { ...sheet, text };
  }

  remove(sheet: Sheet): void {
    for (const key of [sheet.key, `bookmark/${sheet.key}`]) {
      this.#unsaved.delete(key);
      orElse(() => localStorage.removeItem(PREFIX + key), undefined);
    }
  }
}

/** A browser may forbid storage altogether. */
function orElse<T>(use: () => T, otherwise: T): T {
  try {
    return use();
  } catch {
    return otherwise;
  }
}
