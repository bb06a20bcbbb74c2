// The position that is being played, and its history. The engine checks each before it is taken.

import {
  type Cheat,
  EngineError,
  type Inspection,
  type Position,
  type Turn,
} from "../../engine/invariant.js";
import type { Stage } from "../shared/view.js";

/** `step` is a step of a solution, which takes the place of the step before it in the history. */
export type Cause = "start" | "move" | "step" | "cheat" | "undo";

interface Listener {
  arrived(seen: Inspection, cause: Cause): void;
  /** `obstacle` has the places that block a move. */
  refused(error: EngineError, obstacle: string[]): void;
}

export function continued(position: Position, alg: string): Position {
  return { ...position, played: [...(position.played ?? []), alg] };
}

export class Game {
  position: Position = {};
  readonly #past: Position[] = [];
  #lastCause: Cause = "start";
  #queue = Promise.resolve();
  #failures = 0;
  #turns: Turn[] = [];

  constructor(
    readonly stage: Stage,
    readonly listener: Listener,
  ) {}

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  start(): void {
    const { bookmark, wanted } = this.stage;
    this.enqueue(async () => {
      try {
        await this.#arrive(bookmark.position ?? {}, "start");
      } catch (error) {
        // The file may have been edited since.
        if (!(error instanceof EngineError && error.isRefusal)) throw error;
        await this.#arrive({}, "start");
      }
    });
    if (wanted.position) this.jump(wanted.position);
  }

  play(alg: string, played?: () => void): void {
    this.enqueue(() => this.#arrive(continued(this.position, alg), "move").then(played));
  }

  /** Which alg a move stands for, and whether it is blocked, depends on the position. */
  turn(choose: (turns: Turn[]) => Turn | undefined): void {
    this.enqueue(async () => {
      const turn = choose(this.#turns);
      try {
        if (turn) await this.#arrive(continued(this.position, turn.alg), "move");
      } catch (error) {
        if (!(error instanceof EngineError && turn?.obstacle && error.isRefusal)) throw error;
        this.listener.refused(error, turn.obstacle);
      }
    });
  }

  scramble(): void {
    const { engine, file, signal } = this.stage;
    this.enqueue(async () => {
      const seed = Math.floor(Math.random() * 2 ** 32);
      const state = await engine.ask(file, "scramble", { seed }, signal);
      if (state === null) throw new Error("No random state was found within the limits.");
      await this.#arrive({ state }, "move");
    });
  }

  jump(position: Position, cause: Cause = "move"): void {
    this.enqueue(() => this.#arrive(position, cause));
  }

  cheat(cheat: Cheat): void {
    const { engine, file, signal } = this.stage;
    this.enqueue(async () => {
      const state = await engine.ask(file, "cheat", [this.position, cheat], signal);
      await this.#arrive({ state }, "cheat");
    });
  }

  undo(): void {
    this.enqueue(async () => {
      const before = this.#past.at(-1);
      if (before) await this.#arrive(before, "undo");
    });
  }

  /** Keys can come faster than answers, so each action waits for the position that the last left. */
  enqueue(action: () => Promise<void>): void {
    const task = async (): Promise<void> => {
      try {
        await action();
      } catch (error) {
        if (error instanceof EngineError && error.isRefusal)
          return this.listener.refused(error, []);
        // Stop must also end whatever is waiting.
        this.#failures++;
        throw error;
      }
    };
    const failures = this.#failures;
    this.#queue = this.#queue.then(() =>
      failures === this.#failures ? this.stage.attempt(task) : undefined,
    );
  }

  async #arrive(position: Position, cause: Cause): Promise<void> {
    const { engine, file, signal } = this.stage;
    const seen = await engine.inspect(file, position, signal);
    const isNew = JSON.stringify(position) !== JSON.stringify(this.position);
    const isFurtherStep = cause === "step" && this.#lastCause === "step";
    if (cause === "undo") this.#past.pop();
    else if (isNew && cause !== "start" && !isFurtherStep) this.#past.push(this.position);
    if (isNew) this.#lastCause = cause;
    this.position = position;
    this.#turns = seen.look?.turns ?? [];
    this.stage.remember({ position });
    this.listener.arrived(seen, cause);
  }
}
