// A remedy for a mistake that only the type check finds. What the compiler finds has its own.
import type { Message } from "../../../../sim/messages/template.js";
import { numberCommaRemedy } from "../../../../sim/toolchain/number-comma.js";
import type { TypeProblem } from "./protocol.js";

/** TypeScript's code. It points at the first argument too many. */
const ARGUMENT_COUNT = 2554;

/** `text` is the file as it was checked. */
export function hintFor({ code, line, column }: TypeProblem, text: string): Message | undefined {
  if (code !== ARGUMENT_COUNT) return undefined;
  const written = text.split("\n", line)[line - 1] ?? "";
  return numberCommaRemedy(written.slice(0, column - 1), written.slice(column - 1));
}
