// Colours for the editor. This only tells words apart: the engine alone parses.

import {
  HighlightStyle,
  StreamLanguage,
  type StringStream,
  syntaxHighlighting,
} from "@codemirror/language";
import type { Extension } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { KEYWORDS } from "../../generated/keywords.js";

/** Those of twsearch, ksolve+ and GAP. */
const FOREIGN = new Set(["Name", "Set", "Solved", "StartState", "Move", "End", "Ignore", "Group"]);

/** Keywords are not reserved, but one in capitals is more likely a place, as `UP` is. */
function kindOfWord(word: string): string | null {
  if (/^\d+$/.test(word)) return "number";
  return KEYWORDS.has(word) || FOREIGN.has(word) ? "keyword" : null;
}

function token(stream: StringStream): string | null {
  if (stream.match(/^#.*/)) return "comment";
  if (stream.match(/^"(?:\\.|[^"])*"?/)) return "string";
  if (stream.match(/^`[^`]*`/)) return null;
  if (stream.match(/^[\p{L}\p{N}_]+/u)) return kindOfWord(stream.current());
  return /[()[\]{}=]/.test(stream.next() ?? "") ? "punctuation" : null;
}

export const highlighting: Extension = [
  StreamLanguage.define({ token, languageData: { commentTokens: { line: "#" } } }),
  syntaxHighlighting(
    HighlightStyle.define([
      { tag: tags.keyword, class: "keyword" },
      { tag: tags.comment, class: "comment" },
      { tag: tags.string, class: "string" },
      { tag: tags.number, class: "numeral" },
      { tag: tags.punctuation, class: "punctuation" },
    ]),
  ),
];
