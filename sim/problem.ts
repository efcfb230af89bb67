/** Something wrong with what the user gave, told so that they can fix it. */
export interface Problem {
  file?: string;
  /** From 1. */
  line?: number;
  /** From 1. */
  column?: number;
  cause: string;
  remedy?: string;
}

/** Bad input, or a limit passed. Commands print its message, with no stack trace, and exit 2. */
export class InputError extends Error {
  override name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem | Problem[]) {
    const all = [problems].flat();
    super(all.map(describeProblem).join("\n"));
    this.problems = all;
  }
}

export function describeProblem({ file, line, cause, remedy }: Problem): string {
  const place = [file, line].filter((part) => part !== undefined).join(":");
  return `${place ? `${place}: ` : ""}${cause}${remedy ? `\n  ${remedy}` : ""}`;
}
