// The flags with which `grade` and an exam fill in a learning platform's gradebook.

import { Option } from "commander";
import type { LmsGradebook } from "../../sim/grading/lms/read.js";
import { message } from "../../sim/messages/message.js";
import { InputError } from "../../sim/problem.js";
import type { Words } from "../../sim/scenario/presentation.js";
import { phrase } from "../output/language.js";

export interface GradebookOptions {
  gradebook?: string;
  assignment?: string;
}

export const gradebookOption = (): Option =>
  new Option("--gradebook <file>", phrase("help.gradebook"));

export const assignmentOption = (): Option =>
  new Option("--assignment <name>", phrase("help.assignment"));

/** What it gives reads the file, if one is named. Both throw `InputError`. */
export async function gradebookReader({
  gradebook,
  assignment,
}: GradebookOptions): Promise<(title: Words) => LmsGradebook | undefined> {
  if (assignment !== undefined && gradebook === undefined) {
    const cause = message("commands.assignmentAlone");
    throw new InputError({ cause, remedy: message("commands.assignmentAloneRemedy") });
  }
  const { readGradebook } = await import("../../sim/grading/lms/read.js");
  const { disk } = await import("../../sim/platform/node/disk.js");
  return (title) =>
    gradebook === undefined
      ? undefined
      : readGradebook(disk, gradebook, { typed: assignment, titles: Object.values(title) });
}
