import { concat, editTexts, word } from "./messages/message.js";
import type { Language, Message } from "./messages/template.js";

interface Place {
  file?: string;
  /** From 1. */
  line?: number;
  /** From 1. */
  column?: number;
  /** The custom device in whose model it lies. Such a problem says nothing of the firmware. */
  model?: string;
}

/** Something wrong with what the user gave, told so that they can fix it. */
export interface Problem extends Place {
  /** In English, for programs. `wordProblem` gives it for a person. */
  cause: string;
  remedy?: string;
  /** The cause and the remedy as codes with data. */
  codes: { cause: Message; remedy?: Message };
}

/** A problem as the code that finds it writes it. */
export interface CodedProblem extends Place {
  cause: Message;
  remedy?: Message;
}

/** What can be shown: a problem, or one that the page has found and worded by itself. */
export type ShownProblem = Omit<Problem, "codes"> & Partial<Problem>;

/** Bad input, or a limit passed. Commands print its message, with no stack trace, and exit 2. */
export class InputError extends Error {
  override name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem | CodedProblem | (Problem | CodedProblem)[]) {
    const all = [problems].flat().map(toProblem);
    super(describeProblemsIn("en", all));
    this.problems = all;
  }
}

export function toProblem(given: Problem | CodedProblem): Problem {
  const { cause, remedy, ...place } = coded(given);
  if (!remedy) return { ...place, cause: word(cause, "en"), codes: { cause } };
  const english = { cause: word(cause, "en"), remedy: word(remedy, "en") };
  return { ...place, ...english, codes: { cause, remedy } };
}

/** The other way round, to build a new problem from the parts of one. */
export function coded(
  given: ShownProblem | CodedProblem,
): Place & { cause: Message; remedy?: Message } {
  const { cause, remedy, codes, ...place } = { codes: undefined, ...given };
  const current = (text: Message | string, code?: Message): Message =>
    typeof text === "string" ? (code ?? concat(text)) : text;
  return {
    ...place,
    cause: current(cause, codes?.cause),
    remedy: remedy ? current(remedy, codes?.remedy) : undefined,
  };
}

export function wordProblem(
  problem: ShownProblem,
  language: Language,
): Place & { cause: string; remedy?: string } {
  const { cause, remedy, ...place } = coded(problem);
  return { ...place, cause: word(cause, language), remedy: remedy && word(remedy, language) };
}

/** The problem with `edit` applied to each text in its cause's data, such as a path. */
export function editCause(problem: Problem, edit: (text: string) => string): Problem {
  const { cause, ...rest } = coded(problem);
  return toProblem({ ...rest, cause: editTexts(cause, edit) });
}

export function describeProblemIn(language: Language, problem: Problem): string {
  const { cause, remedy } = wordProblem(problem, language);
  return `${placeOf(problem)}${cause}${remedy ? `\n  ${remedy}` : ""}`;
}

export function describeProblemsIn(language: Language, problems: readonly Problem[]): string {
  return problems.map((problem) => describeProblemIn(language, problem)).join("\n");
}

/** What goes before a cause, as in "main.ts:3: ". It is empty for a problem with no place. */
export function placeOf({ file, line }: Place): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return place ? `${place}: ` : "";
}
