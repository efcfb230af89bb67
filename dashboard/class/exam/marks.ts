// An exam's marks, in the folder that `irqlab grade` would write.
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Language } from "../../../sim/exports/html/words.js";
import { GRADEBOOK } from "../../../sim/grading/earlier-gradebook.js";
import { examScheme, gradeSheet } from "../../../sim/grading/exam.js";
import type { LmsGradebook } from "../../../sim/grading/lms/read.js";
import {
  type Batch,
  PAGES,
  type Published,
  publish,
} from "../../../sim/platform/node/grading/grades-folder.js";
import type { Words } from "../../../sim/scenario/load.js";
import type { ExamBench } from "./exam-bench.js";

interface Marking {
  title: Words;
  benches: readonly ExamBench[];
  out: string;
  /** Of any bench that there is room for, so that a late student changes no column. */
  mostRows: number;
  language: Language;
  lms?: LmsGradebook;
}

/** The teacher's edits to an earlier gradebook are kept. Throws `InputError`. */
export function writeMarks({ title, benches, out, mostRows, language, lms }: Marking): Published {
  const names = benches.map(({ student }) => student.name.toLowerCase());
  const handedIn = benches.map(({ student: { name, number }, answerSheet }) => {
    const hasNamesake = names.filter((each) => each === name.toLowerCase()).length > 1;
    const { folder, variant, answers } = answerSheet;
    const author = { student: hasNamesake ? `${name} (${number})` : name, id: "", path: folder };
    return { author, ...variant, number, answers };
  });
  const rows = Math.max(mostRows, ...handedIn.map(({ sheet }) => sheet.rows.length));
  const batch: Batch = {
    out,
    rubric: examScheme(title, rows),
    language,
    lms,
    given: [...new Set(handedIn.map(({ author }) => dirname(author.path)))],
    authors: handedIn.map(({ author }) => author),
  };
  const graded = handedIn.map((each) => gradeSheet(title, each, language));
  return publish(batch, graded);
}

/** The gradebook and the pages that it links to, as they are on disk now. */
export function readMarks(out: string): Record<string, Uint8Array> {
  const pages = readdirSync(out, { recursive: true, encoding: "utf8" })
    .filter((name) => dirname(name) === PAGES && name.endsWith(".html"))
    .map((name) => name.replaceAll("\\", "/"));
  return Object.fromEntries(
    [GRADEBOOK, ...pages].map((name) => [name, readFileSync(join(out, name))]),
  );
}
