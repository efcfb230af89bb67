// The answers that a lab itself holds, graded in the same way as a student's.
import { encodeUtf8 } from "../files/text.js";
import { readLabFile } from "../lab/lab-files.js";
import { type Overlay, sourcePaths } from "../lab/lab-folder.js";
import type { Entry } from "./entries.js";
import { type Grade, type GradingTools, grade } from "./grade.js";
import { DEFAULT_MAIN } from "./graded-file.js";
import type { Rubric } from "./rubric.js";
import { NO_LAB_SOURCES, type RubricLab } from "./rubric-lab.js";

/** The starter with `overlay` laid over it. Rejects with an `InputError` if that cannot be listed. */
export async function gradeAnswer(
  rubric: Rubric,
  lab: RubricLab,
  overlay: Overlay | undefined,
  tools: GradingTools,
): Promise<Grade> {
  const { files } = tools;
  const entries = [...sourcePaths(files, lab.folder, overlay)].map(
    ([name, path]): Entry => ({
      kind: "file",
      name: name.normalize(),
      path,
      bytes: files.stat(path)?.size ?? 0,
      read: async () => readLabFile(files, path),
    }),
  );
  return grade(rubric, { entries: async () => entries }, tools);
}

/** Firmware that starts and then only sleeps. */
export function gradeIdleFirmware(rubric: Rubric, tools: GradingTools): Promise<Grade> {
  const bytes = encodeUtf8("export default function main(hal) { while (true) hal.sleep(); }");
  const read = async () => bytes;
  const entry: Entry = { kind: "file", name: DEFAULT_MAIN, path: "", bytes: bytes.length, read };
  const alone = { ...rubric, firmware: DEFAULT_MAIN, labSources: NO_LAB_SOURCES };
  return grade(alone, { entries: async () => [entry] }, tools);
}
