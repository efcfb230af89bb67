// What an author may have meant as an answer field, and is not one.
import type { Problem } from "../problem.js";
import { withoutLiterals } from "./markdown.js";

/** Three underscores beside a word are emphasis, and three alone on a line are a rule. */
const BLANK = /_{4,}|(?<=\S\s+)___(?![\p{L}\p{N}])|^\s*___\s+\S/u;
const FIELD = /^[\s\d.)*+-]*>[\s>]*[_\s]+$/;
const QUOTED_TEXT = /^\s*>.*[\p{L}\p{N}]/u;
const QUOTED_DASHES = /^\s*>[\s>]*-{3,}\s*$/;

export function falseFields(markdown: string): Problem[] {
  const lines = withoutLiterals(markdown).replaceAll("\\_", "_").split("\n");
  return lines.flatMap((text, index): Problem | [] => {
    const line = index + 1;
    if (QUOTED_DASHES.test(text) && QUOTED_TEXT.test(lines[index - 1] ?? "")) {
      return {
        line,
        cause: "These dashes make the line above a heading, not a question with a field.",
        remedy: 'Write "> ________" in their place.',
      };
    }
    if (!text.includes("___") || FIELD.test(text) || !BLANK.test(text)) return [];
    return {
      line,
      cause: "This blank is not a field, so students cannot write in it.",
      remedy: 'Put "> ________" on a line of its own, below the question.',
    };
  });
}
