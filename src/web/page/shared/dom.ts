// Builds elements. Strings become text nodes, so a user's names can never become markup.

export type Child = Node | string | null | false;
type Attributes = Record<string, string | number | boolean | null>;

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnished(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return furnished(element, attributes, children);
}

function furnished<T extends Element>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== false)
      element.setAttribute(name, value === true ? "" : `${value}`);
  }
  fill(element, ...children);
  return element;
}

export function fill(element: Element, ...children: Child[]): void {
  element.replaceChildren(...children.filter((child) => child !== null && child !== false));
}

export function button(
  label: Child,
  action: () => void,
  attributes: Attributes = {},
): HTMLButtonElement {
  const element = html("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", action);
  return element;
}

/** Unlike `disabled`, this leaves the keyboard's focus where it is. The action must do nothing. */
export function dim(element: HTMLButtonElement, isDimmed: boolean): void {
  element.ariaDisabled = `${isDimmed}`;
}

/** A group of radio buttons, each given by its value and its label. */
export function choice<Value extends string>(
  legend: string,
  options: [Value, Child][],
  choose: (value: Value) => void,
): HTMLFieldSetElement {
  const labels = options.map(([value, label], index) => {
    const input = html("input", { type: "radio", name: legend, value, checked: index === 0 });
    input.addEventListener("change", () => choose(value));
    return html("label", {}, input, label);
  });
  const group = html("div", { class: "options" }, ...labels);
  return html("fieldset", { class: "choice" }, html("legend", {}, legend), group);
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no #${id}`);
  return element;
}

/** Whether a key pressed here is meant for a field. */
export function takesText(target: EventTarget | null): boolean {
  const fields = "input:not([type=radio], [type=range], [type=checkbox]), textarea, select";
  return target instanceof Element && target.matches(fields);
}
