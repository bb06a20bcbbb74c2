// What the engine makes of some stickers.

import {
  EngineError,
  type Inspection,
  type Problem,
  type Sticker,
} from "../../engine/invariant.js";
import { button, type Child, html } from "../shared/dom.js";
import { finding, framedPlaces, headline, verdictHeadline } from "../shared/verdict.js";
import type { Stage } from "../shared/view.js";
import { explained, sentence } from "../shared/words.js";

export interface Findings {
  words: Child[];
  /** The stickers to point at. */
  marked: number[];
}

export async function examine(
  stage: Stage,
  stickers: Sticker[],
  facelets: string,
  signal: AbortSignal,
): Promise<Findings> {
  const { engine, file } = stage;
  try {
    const seen = await engine.inspect(file, { facelets }, signal);
    const culprits = new Set<string | null>(framedPlaces(seen));
    const play = (): void => stage.go("play", { position: { facelets } });
    const offer = seen.verdict.reachable ? "Solve it in Play" : "Look at it in Play";
    return {
      words: [...verdictWords(seen), !seen.solved && button(offer, play, { class: "primary" })],
      marked: stickers.flatMap(({ place }, index) => (culprits.has(place) ? [index] : [])),
    };
  } catch (error) {
    if (!(error instanceof EngineError && error.isRefusal)) throw error;
    const typed = await engine.ask(file, "proofread", facelets, signal);
    const marked = typed?.flatMap(({ doubtful }, index) => (doubtful ? [index] : [])) ?? [];
    const title =
      marked.length > 0 ? "The framed stickers cannot all be right" : "This cannot be read";
    const help = "Type the faces in the order that is given below.";
    const problems = error.problems.map((each) =>
      each.code === "other-layout" ? { ...each, help } : each,
    );
    return { words: [headline(false, title), ...paragraphs(problems)], marked };
  }
}

function verdictWords(seen: Inspection): Child[] {
  const { broken, note, reachable } = seen.verdict;
  const reasons = broken.map((each) =>
    html("p", {}, html("b", {}, seen.laws[each.law]?.text ?? ""), ` ${finding(each)}`),
  );
  const advice =
    "No moves will ever solve it. If the stickers are right, it was taken apart and rebuilt.";
  return [
    verdictHeadline(seen),
    ...reasons,
    note !== null && html("p", {}, sentence(note)),
    reachable === false && html("p", { class: "note" }, advice),
    reachable === true &&
      !seen.solved &&
      html("p", {}, "It keeps every law, so some moves solve it."),
    ...paragraphs(seen.warnings),
  ];
}

function paragraphs(problems: Problem[]): HTMLElement[] {
  return problems.map((problem) => html("p", {}, explained(problem)));
}
