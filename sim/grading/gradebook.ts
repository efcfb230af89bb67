// The gradebook's columns, and one submission's row.

import type { Cell } from "../exports/csv.js";
import type { Language } from "../exports/html/words.js";
import { faultMessage } from "../messages/fault.js";
import { message, word } from "../messages/message.js";
import { LANGUAGES } from "../messages/template.js";
import { describeProblemIn, toProblem } from "../problem.js";
import { type Grade, weightOf } from "./grade.js";
import type { Rubric } from "./rubric.js";
import type { Criterion } from "./rubric-entry.js";
import { modelProblemIn } from "./rubric-models.js";
import { cellText } from "./sheet.js";
import type { Submission } from "./submissions.js";

/** By column. The key of a check's column is "#1", and that of irqlab's others is their heading. */
export type Row = Record<string, string>;

export interface Column {
  key: string;
  heading: string;
}

/** All that a gradebook needs of a rubric. An exam has one too. */
export interface MarkingScheme {
  title: Rubric["title"];
  criteria: readonly Pick<Criterion, "title" | "weight">[];
}

export type Author = Omit<Submission, "entries">;

export const BEFORE_CHECKS = ["student", "id", "points", "out of", "percent", "status", "reason"];
export const AFTER_CHECKS = ["submission", "feedback", "graded file"];

export const checkKey = (number: number): string => `#${number}`;
export const isCheck = (key: string): boolean => key.startsWith("#");

export function checkColumns({ criteria }: MarkingScheme, language: Language): Column[] {
  return criteria.map(({ title }, index) => ({
    key: checkKey(index + 1),
    heading: cellText(`${index + 1}. ${title[language] ?? title.en}`, ","),
  }));
}

export const percentOf = (points: number, total: number): number =>
  Math.round((10_000 * points) / total) / 100;

/** All but `feedback`, which depends on the other rows. */
export function cellsOf(
  { criteria }: Rubric,
  { student, id, path }: Author,
  grade: Grade,
  language: Language = "en",
): Record<string, Cell> {
  const { status, points, results, file } = grade;
  const total = weightOf(criteria);
  // A model that fails is the lab's mistake, so it leaves a cell empty where it would have left a 0.
  const isOpen = modelProblemIn(grade) !== undefined;
  const earned = criteria.map(({ weight }, index) => [
    checkKey(index + 1),
    modelProblemIn(results[index] ?? grade) ? "" : results[index]?.met ? weight : 0,
  ]);
  return {
    student,
    id,
    points: isOpen ? "" : points,
    "out of": total,
    percent: isOpen ? "" : percentOf(points, total),
    status,
    reason: reasonOf(grade, language),
    ...Object.fromEntries(earned),
    submission: path,
    "graded file": file,
  };
}

/** Why it could not run, or else its first fault, and then the remarks. */
function reasonOf({ problems, results, remarks }: Grade, language: Language): string {
  const [fault] = results.flatMap((result) =>
    "report" in result && !result.met ? result.report.faults : [],
  );
  const faulted =
    fault &&
    toProblem({
      file: fault.where ?? undefined,
      cause: message("grading.fault", { message: faultMessage(fault.message) }),
    });
  const problem = problems[0] ?? faulted;
  const first = problem ? [describeProblemIn(language, { ...problem, remedy: undefined })] : [];
  return [...first, ...remarks.map(({ text }) => word(text, language))].join(" ");
}

/** The reason in every language, by which a change of language is told from a change of verdict. */
export const reasonsOf = (grade: Grade): string[] => LANGUAGES.map((each) => reasonOf(grade, each));

const LONGEST_STEM = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name with only its letters and digits, and one space between words. */
export const wordsOf = (name: string): string => name.replace(/[^\p{L}\p{M}\p{Nd}]+/gu, " ").trim();

/** The same for names that a disk may take for one. */
export const caseFolded = (name: string): string =>
  name.normalize("NFKC").toUpperCase().toLowerCase();

/** A name for each one's page that any disk accepts, and that none confuses with another's. */
export function pageNames(authors: readonly Author[], inUse: readonly string[] = []): string[] {
  const taken = new Set(inUse.map(caseFolded));
  return authors.map(({ student, id }) => {
    const plain = (text: string, longest: number): string =>
      [...wordsOf(text)].slice(0, longest).join("").trim();
    const words = [plain(student, LONGEST_STEM) || "student", id !== student && plain(id, 12)];
    const stem = words
      .filter(Boolean)
      .join(" ")
      .replaceAll(" ", "-")
      .replace(WINDOWS_DEVICE, "$&_");
    let name = `${stem}.html`;
    for (let copy = 2; taken.has(caseFolded(name)); copy++) name = `${stem}_${copy}.html`;
    taken.add(caseFolded(name));
    return name;
  });
}
