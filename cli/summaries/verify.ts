// What `irqlab verify` prints.

import { relative } from "node:path";
import { isNamedWithin } from "../../sim/files/paths.js";
import { countedFailures, plainExpectations } from "../../sim/grading/counted.js";
import { type Grade, weightOf } from "../../sim/grading/grade.js";
import type { Result } from "../../sim/grading/judge.js";
import type { Rubric } from "../../sim/grading/rubric.js";
import type { Verification, VerifiedAnswer } from "../../sim/grading/verify.js";
import { type Withheld, whyWithheld } from "../../sim/lab/withheld.js";
import { describeProblem, InputError, type Problem } from "../../sim/problem.js";
import { say } from "../output/language.js";
import { table } from "../output/table.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { failedExpectation } from "./failed-expectation.js";

const JSON_VERSION = 1;
const LONGEST_LINE = 300;

interface Failure {
  /** The answer's name. */
  answer: string;
  cause: string;
  details: string[];
}

export function printVerification(rubric: Rubric, verification: Verification): void {
  const { ok, answers, warnings, secondsFor100, cores } = verification;
  const { title, criteria } = rubric;
  print(`${oneLine(title.en)}\n`, "bold");
  const entries = criteria.map(({ title, weight }, index) => [
    `${index + 1}. ${oneLine(title.en, 80)}`,
    weight,
  ]);
  print(`${table([["Entry", "Points"], ...entries]).join("\n")}\n`);

  const rows = answers.map(({ name, grade, ok }) => [
    oneLine(name, 40),
    ...criteria.map((_, index) => cellOf(grade.results[index])),
    grade.points,
    [!ok && "✗", grade.status !== "graded" && grade.status].filter(Boolean).join(" "),
  ]);
  const numbers = criteria.map((_, index) => index + 1);
  print(table([["Answer", ...numbers, `Of ${weightOf(criteria)}`, ""], ...rows]).join("\n"));

  if (warnings.length > 0) print();
  for (const warning of warnings) print(`Warning: ${describeProblem(nearby(warning))}`, "yellow");
  const on = `${cores} ${cores === 1 ? "core" : "cores"}`;
  print(`\nGrading 100 submissions would take about ${roughly(secondsFor100)} here, on ${on}.\n`);

  if (ok) {
    const wrong = answers.length - 2;
    const others = ["", " and the wrong answer"][wrong] ?? ` and the ${wrong} wrong answers`;
    const verb = wrong === 0 ? "does" : "do";
    print(
      `Verified: the solution earns every point, and the starter${others} ${verb} not.`,
      "green",
    );
  }
  for (const { cause, details } of failuresOf(rubric, verification)) {
    print(`Failed: ${oneLine(cause)}`, "red");
    for (const line of details) print(`  ${line}`);
  }
}

export function verificationJson(rubric: Rubric, verification: Verification): object {
  const { ok, answers, warnings, secondsFor100, cores } = verification;
  return {
    version: JSON_VERSION,
    ok,
    total: weightOf(rubric.criteria),
    entries: rubric.criteria.map(({ title, weight }) => ({ title: title.en, weight })),
    answers: answers.map(({ name, kind, ok, grade }) => ({
      name,
      kind,
      ok,
      status: grade.status,
      points: grade.points,
      problems: grade.problems,
      entries: grade.results.map((result) => ({
        met: result.met,
        seed: result.seed,
        why: whyNotMet(result).map((line) => line.trim()),
      })),
    })),
    failures: failuresOf(rubric, verification),
    warnings: warnings.map(nearby),
    estimate: { submissions: 100, seconds: Number(secondsFor100.toPrecision(2)), cores },
  };
}

/** Why `grade` will not use a rubric that the lab's own solution fails. */
export function unfitRubric(typed: string, rubric: Rubric, solution: Grade): InputError {
  const { cause, details } = failedSolution(rubric, solution);
  const command = `irqlab verify ${asArgument(typed)}`;
  return new InputError({
    file: typed,
    cause: `Nobody was graded, because ${cause}`,
    remedy: [...details, `Correct the rubric or the solution, and test them with: ${command}`].join(
      "\n  ",
    ),
  });
}

function failuresOf(rubric: Rubric, { answers, misplaced }: Verification): Failure[] {
  const failures = answers
    .filter(({ ok }) => !ok)
    .map((answer) =>
      answer.kind === "solution" ? failedSolution(rubric, answer.grade) : fullMarks(answer),
    );
  failures.push(...misplaced.map(outsideTeacherFolder));
  if (answers.some(({ kind }) => kind === "solution")) return failures;
  const missing = {
    answer: "solution",
    cause: "the lab has no solution, so nothing shows that its points can be earned.",
    details: [`Write one as teacher/solution/${rubric.firmware}.`],
  };
  return [missing, ...failures];
}

function failedSolution({ criteria }: Rubric, { points, results, problems }: Grade): Failure {
  const answer = "solution";
  if (results.length === 0) {
    return { answer, cause: "the solution cannot be built.", details: linesOf(problems) };
  }
  const details = results.flatMap((result, index) =>
    result.met
      ? []
      : [
          `${index + 1}. ${oneLine(result.criterion.title.en, 80)}, with seed ${result.seed}`,
          ...whyNotMet(result).map((line) => `   ${line}`),
        ],
  );
  return {
    answer,
    cause: `the solution earns ${points} of ${weightOf(criteria)} points.`,
    details,
  };
}

function outsideTeacherFolder(withheld: Withheld): Failure {
  const { why, remedy } = whyWithheld(withheld);
  return {
    answer: "solution",
    cause: `${withheld.name} may give an answer away: ${say(why)}.`,
    details: [say(remedy)],
  };
}

function fullMarks({ name, kind }: VerifiedAnswer): Failure {
  const remedy =
    kind === "starter"
      ? "Take the answer out of it, or add an entry for what students have to write."
      : "Add an entry that its mistake fails, or a stimulus that makes the mistake show.";
  const who = kind === "starter" ? "the starter" : name;
  return { answer: name, cause: `${who} earns every point.`, details: [say(remedy)] };
}

function whyNotMet(result: Result): string[] {
  if (result.met) return [];
  const moved = result.explored?.moved;
  const timing = moved
    ? [`With the stimulus on ${moved.device} at ${moved.toMs}ms in place of ${moved.fromMs}ms:`]
    : [];
  if ("problems" in result) return [...timing, ...linesOf(result.problems)];
  const { report } = result;
  const [fault] = report.faults;
  return [
    ...timing,
    ...countedFailures(report).map(({ path, message }) => `${path}: ${message}`),
    ...plainExpectations(report).flatMap((each) =>
      each.ok ? [] : failedExpectation(each, report),
    ),
    ...(fault ? [[fault.where, `fault: ${fault.message}`].filter(Boolean).join(": ")] : []),
  ].map((line) => oneLine(line, LONGEST_LINE));
}

const linesOf = (problems: Problem[]): string[] =>
  problems.flatMap((problem) => describeProblem(problem).split("\n"));

function cellOf(result: Result | undefined): string {
  if (!result) return "-";
  if ("problems" in result) return "stopped";
  return result.met ? "pass" : "fail";
}

/** With a path that starts at the working directory, if it lies there. */
function nearby(problem: Problem): Problem {
  const { file } = problem;
  return file && isNamedWithin(".", file) ? { ...problem, file: relative(".", file) } : problem;
}

function roughly(seconds: number): string {
  if (seconds < 90) return `${Math.max(5, 5 * Math.round(seconds / 5))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${Number((seconds / 3600).toPrecision(2))} h`;
}
