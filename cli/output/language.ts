// The language of everything that a command prints. A process runs one command, so it has one.
import { type Language, type Value, word } from "../../sim/messages/message.js";
import { describeProblemIn, type Problem } from "../../sim/problem.js";

let chosen: Language = "en";

export function setLanguage(given: Language): void {
  chosen = given;
}

export const language = (): Language => chosen;

export const say = (value: Value): string => word(value, chosen);

export const sayProblem = (problem: Problem): string => describeProblemIn(chosen, problem);
