import { message } from "../../messages/message.js";
import { type CodedProblem, InputError, type Problem, toProblem } from "../../problem.js";
import type { ErrorCode } from "./messages.js";

/** Bad input with a code by which a client can offer the way out. Any other is "invalid". */
export class RequestError extends InputError {
  constructor(
    readonly code: ErrorCode,
    problems: Problem | CodedProblem | (Problem | CodedProblem)[],
  ) {
    super(problems);
  }
}

/** A newer request, or a new run, took the place of this one. */
export class Superseded extends RequestError {
  constructor() {
    super("superseded", { cause: message("requests.superseded") });
  }
}

/** Anything but an `InputError` is a bug in irqlab, which must not take the server down with it. */
export function problemsOf(error: unknown): Problem[] {
  if (error instanceof InputError) return error.problems;
  console.error(error);
  return [
    toProblem({
      cause: message("requests.internalError", { error: String(error) }),
      remedy: message("requests.internalErrorRemedy"),
    }),
  ];
}
