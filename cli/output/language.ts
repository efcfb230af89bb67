// The language of everything that a command prints. A process runs one command, so it has one.
import { withDecimalMark } from "../../sim/messages/decimal-mark.js";
import {
  type Code,
  type DataOf,
  type Language,
  message,
  type Value,
  word,
} from "../../sim/messages/message.js";
import { describeProblemIn, describeProblemsIn, type Problem } from "../../sim/problem.js";

let chosen: Language = "en";

export function setLanguage(given: Language): void {
  chosen = given;
}

export const language = (): Language => chosen;

/** For the end of a command that the reader is offered, so that it answers in the same language. */
export const languageFlag = (): string => (chosen === "en" ? "" : ` --lang ${chosen}`);

export const say = (value: Value): string => word(value, chosen);

export function phrase<C extends Code>(code: C, ...data: DataOf<C>): string {
  return say(message(code, ...data));
}

export const sayProblem = (problem: Problem): string => describeProblemIn(chosen, problem);

export const sayError = ({ problems }: { problems: Problem[] }): string =>
  describeProblemsIn(chosen, problems);

export const decimal = (figure: number | string): string => withDecimalMark(figure, chosen);
