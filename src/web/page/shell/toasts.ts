// Messages and progress, at the foot of the window.

import type { Progress } from "../../engine/invariant.js";
import { button, type Child, fill, html } from "../shared/dom.js";
import { sentence } from "../shared/words.js";

/** Quicker work shows no progress, which would only flicker. */
const PATIENCE_MS = 400;

export class Notice {
  readonly element = html("div", { role: "alert" });

  show(text: string, ...extras: Child[]): void {
    const close = button("Close", () => this.clear());
    fill(this.element, html("div", { class: "toast" }, html("p", {}, text), ...extras, close));
  }

  clear(): void {
    fill(this.element);
  }
}

export class Activity {
  readonly element: HTMLElement;
  readonly #task = html("p");
  readonly #bar = html("progress", { "aria-label": "Progress" });
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(stop: () => void) {
    const parts = [this.#task, this.#bar, button("Stop", stop)];
    this.element = html("div", { class: "toast activity", hidden: true }, ...parts);
  }

  setBusy(isBusy: boolean): void {
    clearTimeout(this.#timer);
    this.element.hidden = true;
    this.report({ task: "working", done: null });
    if (isBusy) this.#timer = setTimeout(() => this.element.removeAttribute("hidden"), PATIENCE_MS);
  }

  report({ task, done }: Progress): void {
    this.#task.textContent = sentence(`${task}…`).slice(0, -1);
    if (done === null) this.#bar.removeAttribute("value");
    else this.#bar.value = done;
  }
}
