// What an author may have meant as an answer field, and is not one.
import { message } from "../messages/message.js";
import type { CodedProblem } from "../problem.js";
import { withoutLiterals } from "./markdown.js";

/** Three underscores beside a word are emphasis, and three alone on a line are a rule. */
const BLANK = /_{4,}|(?<=\S\s+)___(?![\p{L}\p{N}])|^\s*___\s+\S/u;
const FIELD = /^[\s\d.)*+-]*>[\s>]*[_\s]+$/;
const QUOTED_TEXT = /^\s*>.*[\p{L}\p{N}]/u;
const QUOTED_DASHES = /^\s*>[\s>]*-{3,}\s*$/;

export function falseFields(markdown: string): CodedProblem[] {
  const lines = withoutLiterals(markdown).replaceAll("\\_", "_").split("\n");
  return lines.flatMap((text, index): CodedProblem | [] => {
    const line = index + 1;
    if (QUOTED_DASHES.test(text) && QUOTED_TEXT.test(lines[index - 1] ?? "")) {
      return {
        line,
        cause: message("handout.dashes"),
        remedy: message("handout.dashesRemedy"),
      };
    }
    if (!text.includes("___") || FIELD.test(text) || !BLANK.test(text)) return [];
    return {
      line,
      cause: message("handout.blank"),
      remedy: message("handout.blankRemedy"),
    };
  });
}
