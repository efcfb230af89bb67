// A report's own sentences are in English. These give them in the command's language.
import { wordFailure } from "../../sim/engine/checks/wording.js";
import { type Wording, wordFinding } from "../../sim/engine/findings/wording.js";
import type { Finding, Report, ResetReport } from "../../sim/engine/report.js";
import type { Status } from "../../sim/grading/grade.js";
import { wordFault } from "../../sim/messages/fault.js";
import type { Code } from "../../sim/messages/message.js";
import { recognise } from "../../sim/messages/recognise.js";
import { decimal, language, phrase, say } from "../output/language.js";

export const sayFault = (text: string): string => wordFault(text, language());

export const sayFinding = (finding: Finding): Wording => wordFinding(finding, language(), decimal);

export function sayFailure(failure: Report["failures"][number]): string {
  return `${failure.path}: ${wordFailure(failure, language(), decimal)}`;
}

const STATUSES = {
  graded: "grading.graded",
  "needs review": "grading.needsReview",
  stopped: "grading.stopped",
  "does not compile": "grading.doesNotCompile",
  "no firmware": "grading.noFirmware",
} as const satisfies Record<Status, Code>;

/** A status that the teacher typed into the gradebook stays as it is. */
export function sayStatus(status = ""): string {
  return Object.hasOwn(STATUSES, status) ? phrase(STATUSES[status as Status]) : status;
}

export function sayReset({ explanation }: ResetReport): string {
  const read = (text: string, name: string): string => (name.endsWith("Ms") ? decimal(text) : text);
  return say(recognise("resets", explanation, read) ?? explanation);
}
