// Which puzzle is open, and in which view.

import { type CatalogueEntry, EngineError, type Outline } from "../../engine/invariant.js";
import { assembleView } from "../assemble/view.js";
import { paintView } from "../paint/view.js";
import { playView } from "../play/view.js";
import { button, byId, fill, html } from "../shared/dom.js";
import { type Bookmark, isTab, type Stage, TABS, type Tab } from "../shared/view.js";
import { explained } from "../shared/words.js";
import { WHEELS } from "../write/starters.js";
import { writeView } from "../write/view.js";
import { type FileActions, FileBar } from "./file-bar.js";
import { readFragment, writeFragment } from "./link.js";
import type { Services } from "./services.js";
import { isOwn, type Sheet } from "./shelf.js";

const VIEWS = { play: playView, paint: paintView, assemble: assembleView };
const FIRST_PUZZLE = "cube3";
/** More would make the editor crawl. */
const MOST_MEBIBYTES = 16;
const UNSAVED = "This browser will not keep your text. Download it before you close the page.";

export class App implements FileActions {
  readonly #builtIn: Sheet[];
  readonly #bar: FileBar;
  readonly #tabs = new Map<Tab, HTMLButtonElement>();
  #sheet: Sheet;
  #tab: Tab;
  #leaving = new AbortController();

  constructor(
    readonly services: Services,
    catalogue: CatalogueEntry[],
  ) {
    this.#builtIn = catalogue.map(({ name, text }) => ({
      key: name,
      name: `${name}.puzzle`,
      text,
    }));
    const last = services.shelf.read("last");
    this.#sheet = this.#find(last?.key) ?? this.#named(FIRST_PUZZLE);
    this.#tab = isTab(last?.tab) ? last.tab : "play";
    this.#bar = new FileBar(byId("files"), catalogue, this);
    for (const tab of Object.keys(TABS).filter(isTab)) {
      this.#tabs.set(
        tab,
        button(TABS[tab], () => this.#show(this.#sheet, tab)),
      );
    }
    fill(byId("tabs"), ...this.#tabs.values());
  }

  refresh(): void {
    this.#show(this.#sheet, this.#tab);
  }

  /** Opens what the address names, if anything. The fragment is then dropped, as it goes stale. */
  async followLink(): Promise<void> {
    const fragment = location.hash.slice(1);
    history.replaceState(null, "", location.pathname + location.search);
    const link = await readFragment(fragment);
    if (!link) return;
    const { puzzle, tab, bookmark } = link;
    const sheet =
      typeof puzzle === "string" ? this.#named(puzzle) : this.services.shelf.add(puzzle);
    this.#show(sheet, tab ?? "play", bookmark, tab === null);
  }

  choose(key: string): void {
    this.#show(this.#find(key) ?? this.#sheet, this.#tab, {}, true);
  }

  startAfresh(): void {
    this.#show(this.services.shelf.add(WHEELS), "write");
  }

  openFile(file: File): void {
    void this.services.attempt(async () => {
      if (file.size > MOST_MEBIBYTES << 20) {
        throw new Error(
          `The page opens files of up to ${MOST_MEBIBYTES} MiB. The program reads more.`,
        );
      }
      const contents = new Uint8Array(await file.arrayBuffer());
      // A long search would otherwise keep the file waiting.
      this.#leaving.abort();
      try {
        this.#sheet = this.services.shelf.add(await this.services.engine.open(file.name, contents));
        this.#tab = "write";
      } finally {
        this.refresh();
      }
    });
  }

  share(): void {
    void this.services.attempt(async () => {
      const puzzle = isOwn(this.#sheet.key) ? this.#sheet : this.#sheet.key;
      const fragment = await writeFragment({ puzzle, tab: this.#tab, bookmark: this.#bookmark() });
      const address = `${new URL(`#${fragment}`, location.href)}`;
      const field = html("input", { readonly: true, value: address, "aria-label": "Link" });
      const copying = navigator.clipboard?.writeText(address) ?? Promise.reject();
      const text = await copying.then(
        () => "The link is copied.",
        () => "Copy this link.",
      );
      this.services.notice.show(text, field);
      field.select();
    });
  }

  remove(): void {
    if (!confirm(`Delete ${this.#sheet.name} from this browser?`)) return;
    this.services.shelf.remove(this.#sheet);
    this.#show(this.#named(FIRST_PUZZLE), this.#tab, {}, true);
  }

  #find(key: string | undefined): Sheet | undefined {
    return [...this.#builtIn, ...this.services.shelf.sheets()].find((sheet) => sheet.key === key);
  }

  #named(name: string): Sheet {
    const sheet = this.#builtIn.find(({ key }) => key === name);
    if (!sheet) throw new Error(`There is no built-in puzzle called ${name}.`);
    return sheet;
  }

  #bookmark(): Bookmark {
    return this.services.shelf.read(`bookmark/${this.#sheet.key}`) ?? {};
  }

  /** If `mayRedirect`, a view that does not suit the puzzle gives way to one that does. */
  #show(sheet: Sheet, tab: Tab, wanted: Bookmark = {}, mayRedirect = false): void {
    this.#leaving.abort();
    this.#leaving = new AbortController();
    this.services.notice.clear();
    this.#settle(sheet, tab);
    const [stage, main] = [this.#stage(wanted), byId("view")];
    fill(main, tab === "write" && writeView(stage));
    if (tab === "write") return;
    void stage.attempt(async () => {
      try {
        const outline = await stage.engine.ask(sheet, "outline", null, stage.signal);
        const suited = mayRedirect ? suitedTab(tab, outline) : tab;
        this.#settle(sheet, suited);
        fill(main, VIEWS[suited](stage, outline));
      } catch (error) {
        if (!(error instanceof EngineError && error.isRefusal)) throw error;
        fill(main, unreadable(stage, error));
      }
    });
  }

  #settle(sheet: Sheet, tab: Tab): void {
    const { shelf, notice } = this.services;
    [this.#sheet, this.#tab] = [sheet, tab];
    shelf.write("last", { key: sheet.key, tab });
    this.#bar.show(shelf.sheets(), sheet);
    for (const [each, element] of this.#tabs) element.ariaCurrent = each === tab ? "page" : null;
    document.title = `${sheet.name} · invariant`;
    if (shelf.hasUnsavedFiles) notice.show(UNSAVED);
  }

  #stage(wanted: Bookmark): Stage {
    const { engine, shelf } = this.services;
    const current = (): Sheet => this.#sheet;
    return {
      engine,
      get file() {
        return current();
      },
      signal: this.#leaving.signal,
      bookmark: this.#bookmark(),
      wanted,
      remember: (change) =>
        shelf.write(`bookmark/${this.#sheet.key}`, { ...this.#bookmark(), ...change }),
      attempt: (task) => this.services.attempt(task),
      go: (tab, wanted) => this.#show(this.#sheet, tab, wanted),
      openBuiltIn: (name) => this.#show(this.#named(name), this.#tab),
      create: (file) => this.#show(shelf.add(file), "write"),
      edit: (text) => this.#settle(shelf.edit(this.#sheet, text), "write"),
    };
  }
}

function suitedTab(
  tab: keyof typeof VIEWS,
  { places, assemblies, toy }: Outline,
): keyof typeof VIEWS {
  if (places === 0 && assemblies.length > 0) return "assemble";
  const isEmpty = tab === "assemble" ? assemblies.length === 0 : !toy?.net;
  return isEmpty ? "play" : tab;
}

function unreadable(stage: Stage, { problems }: EngineError): HTMLElement {
  const why = problems.slice(0, 1).map(explained).join();
  const mend = button("Mend it in the editor", () => stage.go("write"));
  return html("div", { class: "empty" }, html("p", {}, `This file cannot be read. ${why}`), mend);
}
