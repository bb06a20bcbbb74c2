// A solution, to be stepped through.

import { button, fill, html } from "../shared/dom.js";
import { Stepper } from "../shared/stepper.js";
import { count, counted } from "../shared/words.js";
import { continued, type Game } from "./game.js";

/** A move ends at a blank, unless that is inside backticks or brackets. */
const MOVE = /(?:`[^`]*`|\([^)]*\)|\S)+/g;
/** Moves that are shown at one time. */
const PAGE = 120;
const MS_PER_MOVE = 450;

export function solutionPanel(alg: string, game: Game): HTMLElement {
  const [moves, start] = [alg.match(MOVE) ?? [], game.position];
  const [text, caption] = [html("p", { class: "alg" }), html("p", { class: "note" })];
  const stepper = new Stepper("move", (done) => {
    describe(done);
    game.jump(done > 0 ? continued(start, moves.slice(0, done).join(" ")) : start, "step");
  });
  const describe = (done: number): void => {
    const first = Math.min(done, moves.length - 1) - (Math.min(done, moves.length - 1) % PAGE);
    const [past, rest] = [moves.slice(first, done), moves.slice(done + 1, first + PAGE)];
    fill(
      text,
      html("span", { class: "done" }, `${first > 0 ? "… " : ""}${past.join(" ")} `),
      done < moves.length && html("mark", {}, moves[done] ?? ""),
      ` ${rest.join(" ")}${first + PAGE < moves.length ? " …" : ""}`,
    );
    const progress = `${count(done)} of ${counted(moves.length, "move")} made.`;
    caption.textContent = `${progress} A solution is a proof, and need not be short.`;
  };
  stepper.set(0, moves.length);
  stepper.element.append(autoplay(stepper));
  describe(0);
  return html(
    "section",
    { class: "solution" },
    html("h3", {}, "Solution"),
    stepper.element,
    text,
    caption,
  );
}

function autoplay(stepper: Stepper): HTMLButtonElement {
  let timer: ReturnType<typeof setInterval> | undefined;
  const run = (isRunning: boolean): void => {
    clearInterval(timer);
    timer = isRunning ? setInterval(tick, MS_PER_MOVE) : undefined;
    toggle.textContent = isRunning ? "Pause" : "Run";
  };
  const tick = (): void => (toggle.isConnected && !stepper.isAtEnd ? stepper.move(1) : run(false));
  const toggle = button("Run", () => run(timer === undefined));
  return toggle;
}
