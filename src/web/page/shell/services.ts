// The engine with its progress bar and time limit, and the telling of whatever goes wrong.

import { Engine, EngineError } from "../../engine/invariant.js";
import { button, byId, html } from "../shared/dom.js";
import { explained, sentence } from "../shared/words.js";
import { Shelf } from "./shelf.js";
import { Activity, Notice } from "./toasts.js";

const TIME_LIMITS = new Map([
  [1, "1 second"],
  [10, "10 seconds"],
  [60, "1 minute"],
  [600, "10 minutes"],
]);

const LATE =
  "The time limit passed, so some answers are undecided. The engine has been restarted. " +
  "You can raise the limit at the foot of the page.";

export class Services {
  readonly shelf = new Shelf();
  readonly notice = new Notice();
  readonly engine: Engine;

  constructor() {
    const activity = new Activity(() => this.engine.stop());
    this.engine = new Engine({
      seconds: this.shelf.read("seconds") ?? 60,
      onBusy: (isBusy) => activity.setBusy(isBusy),
      onProgress: (progress) => activity.report(progress),
      onLate: () => this.notice.show(LATE),
    });
    byId("toasts").append(this.notice.element, activity.element);
  }

  offerTimeLimits(changed: () => void): void {
    const options = [...TIME_LIMITS].map(([seconds, label]) => new Option(label, `${seconds}`));
    const list = html("select", {}, ...options);
    list.value = `${this.engine.options.seconds}`;
    list.addEventListener("change", () => {
      this.engine.options.seconds = Number(list.value);
      this.shelf.write("seconds", Number(list.value));
      changed();
    });
    byId("footer").append(html("label", {}, "Time limit ", list));
  }

  /** Runs a task, and says why if it fails. A task that is no longer wanted fails silently. */
  async attempt(task: () => Promise<void>): Promise<void> {
    try {
      await task();
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
      if (error instanceof EngineError && !error.isRefusal) this.#offerRetry(error, task);
      else if (error instanceof EngineError)
        this.notice.show(error.problems.map(explained).join(" "));
      else this.notice.show(error instanceof Error ? error.message : String(error));
    }
  }

  #offerRetry(error: EngineError, task: () => Promise<void>): void {
    const retry = button("Try again", () => {
      this.notice.clear();
      void this.attempt(task);
    });
    const comfort =
      error.code === "unavailable" ? "" : " A fresh one is ready, and your work is kept.";
    this.notice.show(sentence(error.message) + comfort, retry);
  }
}
