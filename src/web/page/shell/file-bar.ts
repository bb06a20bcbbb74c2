// The controls that choose, open and share a puzzle.

import type { CatalogueEntry } from "../../engine/invariant.js";
import { button, fill, html } from "../shared/dom.js";
import { isOwn, type Sheet } from "./shelf.js";

export interface FileActions {
  choose(key: string): void;
  openFile(file: File): void;
  startAfresh(): void;
  share(): void;
  remove(): void;
}

export class FileBar {
  readonly #list = html("select", { "aria-label": "Puzzle" });
  readonly #own = html("optgroup", { label: "Your files, kept in this browser" });
  readonly #remove: HTMLButtonElement;

  constructor(within: HTMLElement, catalogue: CatalogueEntry[], actions: FileActions) {
    const builtIn = catalogue.map(({ name, summary }) => new Option(`${name}: ${summary}`, name));
    this.#list.append(this.#own, html("optgroup", { label: "Built in" }, ...builtIn));
    this.#list.addEventListener("change", () => actions.choose(this.#list.value));
    const picker = html("input", { type: "file", hidden: true });
    picker.addEventListener("change", () => {
      if (picker.files?.[0]) actions.openFile(picker.files[0]);
      picker.value = "";
    });
    acceptDrops((file) => actions.openFile(file));
    this.#remove = button("Delete", () => actions.remove());
    fill(
      within,
      this.#list,
      picker,
      button("New", () => actions.startAfresh()),
      button("Open…", () => picker.click(), { title: "Or drop a file anywhere on the page" }),
      button("Share", () => actions.share()),
      this.#remove,
    );
  }

  show(own: Sheet[], current: Sheet): void {
    fill(this.#own, ...own.map(({ name, key }) => new Option(name, key)));
    this.#own.hidden = own.length === 0;
    this.#list.value = current.key;
    this.#remove.hidden = !isOwn(current.key);
  }
}

/** Drops are caught on the way down, before the editor would paste the file into its text. */
function acceptDrops(open: (file: File) => void): void {
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  const drop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    open(file);
  };
  addEventListener("drop", drop, { capture: true });
}
