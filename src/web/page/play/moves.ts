// Turning the puzzle: buttons, keys and a field for algs.

import type { Turn } from "../../engine/invariant.js";
import { button, html, takesText } from "../shared/dom.js";
import type { Game } from "./game.js";

const SPARE_KEYS = "1234567890abcdefghijklmnopqrstuvwxyz";

/** A move of one letter has that key. The others take a letter of their name, or any that is left. */
function assignKeys(turns: Turn[]): Map<string, Turn> {
  const keys = new Map<string, Turn>();
  const shortestFirst = turns.toSorted((a, b) => a.name.length - b.name.length);
  for (const turn of shortestFirst) {
    const wishes = [...turn.name.toLowerCase(), ...SPARE_KEYS];
    const key = wishes.find((key) => SPARE_KEYS.includes(key) && !keys.has(key));
    if (key) keys.set(key, turn);
  }
  return keys;
}

export function moveButtons(turns: Turn[], game: Game): HTMLElement {
  const keys = assignKeys(turns);
  const keyOf = new Map([...keys].map(([key, turn]) => [turn, key.toUpperCase()]));
  const pairs = turns.map((turn) => {
    const [{ name, alg, inverse }, key] = [turn, keyOf.get(turn)];
    const forwards = button(name, () => game.play(alg), { "aria-keyshortcuts": key ?? null });
    if (key && key !== name) forwards.append(html("kbd", { "aria-hidden": "true" }, key));
    const backwards = inverse !== null && button(`${name}'`, () => game.play(inverse));
    return html("span", { class: "pair" }, forwards, backwards);
  });
  addEventListener("keydown", (event) => press(event, keys, game), { signal: game.stage.signal });
  return html("div", { class: "moves", role: "group", "aria-label": "Moves" }, ...pairs);
}

function press(event: KeyboardEvent, keys: Map<string, Turn>, game: Game): void {
  if (takesText(event.target) || event.altKey) return;
  // With Shift, a digit's key gives some sign instead.
  const key = /^Digit(\d)$/.exec(event.code)?.[1] ?? event.key.toLowerCase();
  const turn = keys.get(key);
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z") return;
    game.undo();
  } else if (turn) {
    game.play(event.shiftKey ? (turn.inverse ?? turn.alg) : turn.alg);
  } else return;
  event.preventDefault();
}

export function algForm(turns: Turn[], game: Game): HTMLElement {
  // Moves are often listed in opposite pairs, which commute.
  const [first, second] = [turns[0], turns[2] ?? turns[1]];
  const example = first && second && `, such as [${first.alg}, ${second.alg}]`;
  const field = html("input", {
    "aria-label": "Alg",
    placeholder: `Type an alg${example ?? ""}`,
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
  });
  const form = html("form", { class: "row" }, field, html("button", {}, "Apply"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (field.value.trim()) game.play(field.value.trim(), () => form.reset());
  });
  return form;
}
