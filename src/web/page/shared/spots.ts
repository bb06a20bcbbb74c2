// Shapes of a picture as buttons: one stop for the Tab key, with the arrow keys between them.

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export class Spots {
  #shapes: SVGGraphicsElement[] = [];
  #current = 0;

  constructor(
    readonly container: HTMLElement,
    pick: (index: number) => void,
  ) {
    container.addEventListener("click", ({ target }) => {
      const index = this.indexOf(target);
      if (index >= 0) pick(index);
    });
    container.addEventListener("focusin", ({ target }) => this.#enter(this.indexOf(target)));
    container.addEventListener("keydown", (event) => {
      const [index, arrow] = [this.indexOf(event.target), ARROWS[event.key]];
      if (index < 0 || event.defaultPrevented) return;
      if (arrow) this.focus(this.#neighbour(index, arrow));
      else if (event.key === "Enter" || event.key === " ") pick(index);
      else return;
      event.preventDefault();
    });
  }

  /** Shows a new picture. If the old one had the focus, the same shape of the new one gets it. */
  show(picture: Element, shapes: SVGGraphicsElement[]): void {
    const hadFocus = this.container.contains(document.activeElement);
    this.#shapes = shapes;
    for (const shape of shapes) {
      shape.role = "button";
      shape.tabIndex = -1;
    }
    picture.role = "group";
    this.container.replaceChildren(picture);
    this.#enter(this.#current < shapes.length ? this.#current : 0);
    if (hadFocus) this.focus(this.#current);
  }

  /** -1 if it is none of the shapes. */
  indexOf(target: EventTarget | null): number {
    return this.#shapes.indexOf(target as SVGGraphicsElement);
  }

  focus(index: number): void {
    this.#shapes[index]?.focus({ preventScroll: true });
  }

  #enter(index: number): void {
    if (index < 0) return;
    this.#shapes[this.#current]?.setAttribute("tabindex", "-1");
    this.#shapes[index]?.setAttribute("tabindex", "0");
    this.#current = index;
  }

  /** The nearest shape that way, where straying sideways counts double. */
  #neighbour(from: number, [right, down]: [number, number]): number {
    const middles = this.#shapes.map((shape) => {
      const { x, y, width, height } = shape.getBoundingClientRect();
      return { x: x + width / 2, y: y + height / 2 };
    });
    const start = middles[from] ?? { x: 0, y: 0 };
    let [best, least] = [from, Number.POSITIVE_INFINITY];
    for (const [index, { x, y }] of middles.entries()) {
      const ahead = (x - start.x) * right + (y - start.y) * down;
      const distance = ahead + 2 * Math.abs((x - start.x) * down - (y - start.y) * right);
      if (ahead > 1 && distance < least) [best, least] = [index, distance];
    }
    return best;
  }
}
