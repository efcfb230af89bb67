// Gives a TypeScript error the remedy that Run would give for the same mistake.
import type { Message } from "../../../../sim/messages/template.js";
import { numberCommaRemedy } from "../../../../sim/toolchain/number-comma.js";
import { cDeclarationRemedy } from "../../../../sim/toolchain/typescript/c-declaration.js";
import { quotesRemedy } from "../../../../sim/toolchain/typescript/missing-quotes.js";
import { syntaxRemedy } from "../../../../sim/toolchain/typescript/syntax-remedy.js";
import type { TypeProblem } from "./protocol.js";

/** TypeScript's codes. */
const UNKNOWN_NAME = [2304, 2552];
const ARGUMENT_COUNT = 2554;
const UNUSED_BEFORE_COMMA = 2695;

/** `text` is the file as it was checked. */
export function hintFor(problem: TypeProblem, text: string): Message | undefined {
  const { code, line, column, length, isSyntax } = problem;
  const written = text.split("\n", line)[line - 1] ?? "";
  const [start, end] = [column - 1, column - 1 + length];
  if (isSyntax) return syntaxRemedy("", [written], 1, start);
  if (UNKNOWN_NAME.includes(code)) {
    const before = written.slice(0, start);
    if (/^\s*void +$/.test(before)) return cDeclarationRemedy(written);
    return quotesRemedy(written.slice(start, end), before);
  }
  const commaBefore = (at: number) => numberCommaRemedy(written.slice(0, at), written.slice(at));
  if (code === ARGUMENT_COUNT) return commaBefore(start);
  return code === UNUSED_BEFORE_COMMA ? commaBefore(end + 1) : undefined;
}
