// Guesses the cause of a syntax error from the text around it: a paste from a document, or a habit
// from another language.
import { type Message, message } from "../../messages/message.js";
import { numberCommaRemedy } from "../number-comma.js";
import { cDeclarationRemedy } from "./c-declaration.js";

const PLAIN_SIGNS: Record<string, string> = {
  "–": "-",
  "—": "-",
  "−": "-",
  "×": "*",
  "÷": "/",
  "≤": "<=",
  "≥": ">=",
  "≠": "!==",
};

/** Python's, mostly. */
const OTHER_WORDS = new Map([
  ["and", "&&"],
  ["or", "||"],
  ["not", "!"],
  ["elif", "else if"],
  ["elseif", "else if"],
  ["def", "function"],
]);

/** `said` is the parser's message. It stopped in `lines[line - 1]`, after `offset` characters. */
export function syntaxRemedy(
  said: string,
  lines: readonly string[],
  line: number,
  offset: number,
): Message | undefined {
  const written = lines[line - 1] ?? "";
  const [before, after] = [written.slice(0, offset).slice(-200), written.slice(offset)];
  const rewritten = cDeclarationRemedy(written) ?? numberCommaRemedy(before, after);
  if (rewritten) return rewritten;
  if (said.startsWith('"await" can only')) return message("syntaxRemedies.await");
  if (/^[“”‘’«»´]/.test(after)) return message("syntaxRemedies.curlyQuotes");
  const plain = PLAIN_SIGNS[after.charAt(0)];
  if (plain) return message("syntaxRemedies.typographicSign", { plain });
  // The parser takes `#turn` for a private name, which only `in` may follow.
  if (
    /(^|[\s;{])#$/.test(before) ||
    after.startsWith("#") ||
    (said.startsWith('Expected "in" but') && before.includes("#"))
  ) {
    return message("syntaxRemedies.hashComment");
  }
  if (/\b\d+ ?$/.test(before) && /^([muµ]?s|sec|seg|min)\b/.test(after)) {
    return message("syntaxRemedies.unit");
  }

  const previous = /(\w+)\s*$/.exec(before)?.[1] ?? "";
  // The parser takes `elif (…)` for a call, and stops only at the brace after it.
  const first = /^[\s}]*(\w+)/.exec(written)?.[1] ?? "";
  for (const word of [/^\w+/.exec(after)?.[0] ?? "", previous, first]) {
    const instead = OTHER_WORDS.get(word);
    if (instead) return message("syntaxRemedies.otherWord", { word, instead });
  }
  if (previous === "if" || previous === "while") {
    return message("syntaxRemedies.condition", { keyword: previous });
  }

  // What is left open at the end of one line is only noticed at the start of the next.
  const bracket = /^Expected "([)\]}])" but found/.exec(said)?.[1];
  if (bracket === undefined || before.trim() !== "") return undefined;
  const above = lines.slice(0, line - 1).findLastIndex((each) => !/^\s*(\/\/|$)/.test(each));
  return message("syntaxRemedies.notClosed", { line: above + 1, bracket });
}
