// How a command ends. It sets `process.exitCode` and returns: `process.exit` would cut off output
// that a pipe has not taken yet.

import { CommanderError } from "commander";
import { systemProblem, writeProblem } from "../../sim/platform/node/system-error.js";
import { InputError } from "../../sim/problem.js";
import { phrase, sayError, sayProblem } from "./language.js";
import { printError } from "./terminal.js";

export const EXIT = {
  ok: 0,
  /** A failed expectation, or a fault that none expected. */
  failed: 1,
  /** Bad input, a limit passed, or a failed write. */
  error: 2,
} as const;

export const ENDING_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** Tells the user what went wrong, with no stack trace. */
export function exitStatusOf(error: unknown): number {
  // Commander has printed its own message, or the help.
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.ok : EXIT.error;
  if (error instanceof InputError) printError(sayError(error));
  else if (error instanceof Error && "syscall" in error)
    printError(sayProblem(systemProblem(error)));
  else if (error instanceof Error && process.env.IRQLAB_DEBUG) printError(String(error.stack));
  else {
    printError(
      phrase("commands.internalError", {
        error: error instanceof Error ? error.message : String(error),
      }),
    );
    printError(phrase("commands.internalErrorRemedy"));
  }
  return EXIT.error;
}

export function guardProcess(): void {
  let outputLost = false;
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may leave once it has seen enough.
    if (error.code === "EPIPE" || outputLost) return;
    // It does not throw, so that a server whose log is full goes on serving.
    outputLost = true;
    printError(sayProblem(writeProblem(phrase("commands.standardOutput"), error)));
  });
  // A failure of standard error cannot be reported anywhere.
  process.stderr.on("error", () => {});
  process.on("exit", () => {
    if (outputLost) process.exitCode = EXIT.error;
  });
  process.on("uncaughtException", (error) => process.exit(exitStatusOf(error)));
}
