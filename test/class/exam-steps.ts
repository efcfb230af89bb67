// An exam on loopback, and its key as a student would write it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { Exam } from "../../dashboard/class/exam/exam.js";
import { loadExamLab } from "../../dashboard/class/exam/exam-lab.js";
import { keyOf } from "../../sim/sheet/key.js";
import { keyCells } from "../../sim/sheet/key-cells.js";
import { folderWith } from "../support/server.js";
import { serveRoom } from "./class.js";

/** Its `about`, its comment and its `expect` all give the answer away. */
export const EXAM = `title: { en: A short queue, es: Una cola corta }
about: SECRET
exercise: # SECRET
  queue: { capacity: 8 }
  events:
    L: { says: "Hay {} grados" }
  steps: [L10..19, L20..29, L30..39, handle, handle]
expect:
  exercise.rows.3.says: { contains: [SECRET] }
`;

export async function openExam({ cwd = folderWith({ "exam.yaml": EXAM }), ...options } = {}) {
  const dir = join(cwd, "class");
  const exam = new Exam(loadExamLab(join(cwd, "exam.yaml")), { dir, mostBenches: 4, ...options });
  return { cwd, dir, exam, ...(await serveRoom(exam)) };
}

/** By row id and column. */
export function keyOfVariant(cwd, number) {
  const { exercise, sheet } = loadExamLab(join(cwd, "exam.yaml")).variant(number);
  return keyCells(sheet, keyOf(exercise), "es");
}

export const gradesIn = (dir) =>
  parse(readFileSync(join(dir, "grades", "grades.csv")), { bom: true, columns: true });
