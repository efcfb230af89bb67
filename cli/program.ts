// Each file under commands/ imports its heavy parts only once it has been chosen, so that no
// command pays for the others at start-up.

import { runCommandLine } from "./command-line.js";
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

export const runProgram = (version: string): Promise<void> => runCommandLine(version, COMMANDS);
