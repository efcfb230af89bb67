// Scripts start `irqlab run` over and over, so it has a bundle of its own. Code that all the commands
// share is cut into three times as many files, and Node pays for each import between them.
import { runCommandLine } from "./command-line.js";
import { addRun } from "./commands/run.js";

export const runProgram = (version: string): Promise<void> => runCommandLine(version, [addRun]);
