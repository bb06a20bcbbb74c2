import { button, dim, html } from "./dom.js";

/** Buttons and a slider that choose a number from 0 to `last`. */
export class Stepper {
  readonly element: HTMLElement;
  readonly #slider: HTMLInputElement;
  readonly #back: HTMLButtonElement;
  readonly #forward: HTMLButtonElement;

  constructor(
    noun: string,
    readonly choose: (step: number) => void,
  ) {
    this.#slider = html("input", {
      type: "range",
      min: 0,
      value: 0,
      "aria-label": `Which ${noun}`,
    });
    this.#slider.addEventListener("input", () => this.move(0));
    this.#back = button("‹ Back", () => this.move(-1), { "aria-label": `Back one ${noun}` });
    this.#forward = button("Next ›", () => this.move(1), { "aria-label": `Next ${noun}` });
    this.element = html("div", { class: "row stepper" }, this.#back, this.#slider, this.#forward);
  }

  get step(): number {
    return this.#slider.valueAsNumber;
  }

  get isAtEnd(): boolean {
    return this.step === Number(this.#slider.max);
  }

  set(step: number, last = Number(this.#slider.max)): void {
    this.#slider.max = `${last}`;
    this.#slider.valueAsNumber = step;
    dim(this.#back, this.step === 0);
    dim(this.#forward, this.isAtEnd);
  }

  move(by: number): void {
    this.set(this.step + by);
    this.choose(this.step);
  }
}
