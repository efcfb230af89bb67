// Each file under commands/ imports its heavy parts only once it has been chosen, so that no
// command pays for the others at start-up.
import { Command } from "commander";
import { nearMiss } from "../sim/spelling.js";
import { addClass } from "./commands/class.js";
import { addCompare } from "./commands/compare.js";
import { addExplore } from "./commands/explore.js";
import { addGrade } from "./commands/grade.js";
import { addLabs } from "./commands/labs.js";
import { addNew } from "./commands/new.js";
import { addRun } from "./commands/run.js";
import { addServe } from "./commands/serve.js";
import { addSheet } from "./commands/sheet.js";
import { addSite } from "./commands/site.js";
import { addSweep } from "./commands/sweep.js";
import { addVerify } from "./commands/verify.js";
import { checkCommand } from "./default-command.js";
import { exitStatusOf, guardProcess } from "./output/exit.js";
import { printable, write } from "./output/terminal.js";

export const COMMANDS = [
  // In the order that the help lists them.
  addServe,
  addRun,
  addCompare,
  addSweep,
  addExplore,
  addVerify,
  addGrade,
  addSheet,
  addClass,
  addSite,
  addLabs,
  addNew,
];

interface Manifest {
  description: string;
  version: string;
}

export async function runProgram({ description, version }: Manifest): Promise<void> {
  guardProcess();
  const program = new Command("irqlab")
    .description(description)
    .version(version)
    .showSuggestionAfterError(false)
    .showHelpAfterError("Add --help to see how it is used.")
    .exitOverride();
  for (const add of COMMANDS) add(program);
  for (const command of [program, ...program.commands]) {
    command.configureOutput({
      writeOut: write,
      outputError: (message, writeError) =>
        writeError(printable(message + meantFlag(command, message))),
    });
  }

  try {
    checkCommand(program, process.argv.slice(2));
    await program.parseAsync();
  } catch (error) {
    process.exitCode = exitStatusOf(error);
  }
}

/** In place of commander's own suggestions, which offer --set for --seed and --reset. */
function meantFlag(command: Command, message: string): string {
  const typed = /unknown option '--([^'=]+)/.exec(message)?.[1];
  const flags = [...command.options.flatMap(({ long }) => long?.slice(2) ?? []), "help", "version"];
  const meant = typed && nearMiss(typed, flags);
  return meant ? `(Did you mean --${meant}?)\n` : "";
}
