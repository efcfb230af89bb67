import { type Cell, csvFile } from "../exports/csv.js";
import type { Language } from "../exports/html/words.js";
import { describeProblem } from "../problem.js";
import { type Grade, type Status, weightOf } from "./grade.js";
import type { Rubric } from "./rubric.js";
import type { Submission } from "./submissions.js";

/** What is kept of a grade once its page has been written. */
export interface Row extends Omit<Submission, "entries"> {
  status: Status;
  points: number;
  /** Why it could not run, or its first fault, or "". */
  reason: string;
  earned: number[];
  page: string;
}

export function rowOf({ student, id, path }: Submission, grade: Grade, page: string): Row {
  const { status, points, problems, results } = grade;
  const [fault] = results.flatMap((result) =>
    "report" in result && !result.met ? result.report.faults : [],
  );
  const faulted = fault && { file: fault.where ?? undefined, cause: `fault: ${fault.message}` };
  const problem = problems[0] ?? faulted;
  const reason = problem ? describeProblem({ ...problem, remedy: undefined }) : "";
  const earned = results.map(({ met, criterion }) => (met ? criterion.weight : 0));
  return { student, id, path, status, points, reason, earned, page };
}

export function gradebook({ criteria }: Rubric, rows: readonly Row[], language: Language): string {
  const total = weightOf(criteria);
  const titles = criteria.map(({ title }, index) => `${index + 1}. ${title[language] ?? title.en}`);
  return csvFile([
    [
      "student",
      "id",
      "points",
      "out of",
      "percent",
      "status",
      "reason",
      ...titles,
      "submission",
      "feedback",
    ],
    ...rows.map(({ student, id, points, status, reason, earned, path, page }): Cell[] => [
      student,
      id,
      points,
      total,
      Math.round((10_000 * points) / total) / 100,
      status,
      reason,
      ...criteria.map((_, index) => earned[index] ?? 0),
      path,
      page,
    ]),
  ]);
}

const LONGEST_STEM = 50;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** A name for each one's page that any disk accepts, and that none confuses with another's. */
export function pageNames(submissions: readonly Submission[]): string[] {
  const taken = new Set<string>();
  return submissions.map(({ student, id }) => {
    const plain = (text: string, longest: number): string =>
      [...text.replace(/[^\p{L}\p{M}\p{Nd}]+/gu, " ").trim()].slice(0, longest).join("").trim();
    const words = [plain(student, LONGEST_STEM) || "student", id !== student && plain(id, 12)];
    const stem = words
      .filter(Boolean)
      .join(" ")
      .replaceAll(" ", "-")
      .replace(WINDOWS_DEVICE, "$&_");
    const folded = (name: string): string => name.normalize("NFKC").toUpperCase().toLowerCase();
    let name = stem;
    for (let copy = 2; taken.has(folded(name)); copy++) name = `${stem}_${copy}`;
    taken.add(folded(name));
    return `${name}.html`;
  });
}
