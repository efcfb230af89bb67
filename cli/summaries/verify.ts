// What `irqlab verify` prints.

import { relative } from "node:path";
import { isNamedWithin } from "../../sim/files/paths.js";
import { countedFailures, plainExpectations } from "../../sim/grading/counted.js";
import { type Grade, weightOf } from "../../sim/grading/grade.js";
import type { Result } from "../../sim/grading/judge.js";
import type { Rubric } from "../../sim/grading/rubric.js";
import type { Verification, VerifiedAnswer } from "../../sim/grading/verify.js";
import { type Withheld, whyWithheld } from "../../sim/lab/withheld.js";
import { joined, message } from "../../sim/messages/message.js";
import { InputError, type Problem } from "../../sim/problem.js";
import { counted } from "../output/figures.js";
import { decimal, language, languageFlag, phrase, say, sayProblem } from "../output/language.js";
import { table } from "../output/table.js";
import { asArgument, oneLine, print } from "../output/terminal.js";
import { failedExpectation } from "./failed-expectation.js";
import { sayFailure, sayFault, sayStatus } from "./report-texts.js";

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
  print(`${oneLine(title[language()] ?? title.en)}\n`, "bold");
  const entries = criteria.map(({ title, weight }, index) => [
    `${index + 1}. ${oneLine(title[language()] ?? title.en, 80)}`,
    weight,
  ]);
  print(`${table([[phrase("verify.entry"), phrase("verify.points")], ...entries]).join("\n")}\n`);

  const rows = answers.map(({ name, grade, ok }) => [
    oneLine(name, 40),
    ...criteria.map((_, index) => cellOf(grade.results[index])),
    grade.points,
    [!ok && "✗", grade.status !== "graded" && sayStatus(grade.status)].filter(Boolean).join(" "),
  ]);
  const numbers = criteria.map((_, index) => index + 1);
  print(
    table([
      [
        phrase("verify.answer"),
        ...numbers,
        phrase("verify.outOf", { total: weightOf(criteria) }),
        "",
      ],
      ...rows,
    ]).join("\n"),
  );

  if (warnings.length > 0) print();
  for (const warning of warnings)
    print(phrase("commands.warning", { warning: sayProblem(nearby(warning)) }), "yellow");
  const on = counted(cores, "core");
  print(phrase("verify.estimate", { time: roughly(secondsFor100), cores: on }));

  if (ok) {
    const wrong = answers.length - 2;
    const few = [phrase("verify.verified"), phrase("verify.verifiedWithOne")];
    print(few[wrong] ?? phrase("verify.verifiedWithMany", { wrong }), "green");
  }
  for (const { cause, details } of failuresOf(rubric, verification)) {
    print(phrase("verify.failed", { cause: oneLine(cause) }), "red");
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
      problems: grade.problems.map(withoutCodes),
      entries: grade.results.map((result) => ({
        met: result.met,
        seed: result.seed,
        why: whyNotMet(result).map((line) => line.trim()),
      })),
    })),
    failures: failuresOf(rubric, verification),
    warnings: warnings.map(nearby).map(withoutCodes),
    estimate: { submissions: 100, seconds: Number(secondsFor100.toPrecision(2)), cores },
  };
}

/** Why `grade` will not use a rubric that the lab's own solution fails. */
export function unfitRubric(typed: string, rubric: Rubric, solution: Grade): InputError {
  const { cause, details } = failedSolution(rubric, solution);
  const command = `irqlab verify ${asArgument(typed)}${languageFlag()}`;
  return new InputError({
    file: typed,
    cause: message("verify.nobodyGraded", { cause }),
    remedy: joined([...details, phrase("verify.nobodyGradedRemedy", { command })], "\n  "),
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
    cause: phrase("verify.noSolution"),
    details: [phrase("verify.noSolutionRemedy", { firmware: rubric.firmware })],
  };
  return [missing, ...failures];
}

function failedSolution({ criteria }: Rubric, { points, results, problems }: Grade): Failure {
  const answer = "solution";
  if (results.length === 0) {
    return { answer, cause: phrase("verify.solutionNotBuilt"), details: linesOf(problems) };
  }
  const details = results.flatMap((result, index) =>
    result.met
      ? []
      : [
          phrase("verify.entryWithSeed", {
            index: index + 1,
            title: oneLine(result.criterion.title[language()] ?? result.criterion.title.en, 80),
            seed: result.seed,
          }),
          ...whyNotMet(result).map((line) => `   ${line}`),
        ],
  );
  return {
    answer,
    cause: phrase("verify.solutionEarns", { points, total: weightOf(criteria) }),
    details,
  };
}

function outsideTeacherFolder(withheld: Withheld): Failure {
  const { why, remedy } = whyWithheld(withheld);
  return {
    answer: "solution",
    cause: phrase("verify.givesAnswerAway", { name: withheld.name, why: say(why) }),
    details: [say(remedy)],
  };
}

function fullMarks({ name, kind }: VerifiedAnswer): Failure {
  const remedy =
    kind === "starter" ? phrase("verify.starterRemedy") : phrase("verify.wrongAnswerRemedy");
  const who = kind === "starter" ? phrase("verify.theStarter") : name;
  return { answer: name, cause: phrase("verify.fullMarks", { who }), details: [say(remedy)] };
}
function whyNotMet(result: Result): string[] {
  if (result.met) return [];
  const moved = result.explored?.moved;
  const timing = moved
    ? [
        phrase("verify.movedStimulus", {
          device: moved.device,
          toMs: moved.toMs,
          fromMs: moved.fromMs,
        }),
      ]
    : [];
  if ("problems" in result) return [...timing, ...linesOf(result.problems)];
  const { report } = result;
  const [fault] = report.faults;
  return [
    ...timing,
    ...countedFailures(report).map(sayFailure),
    ...plainExpectations(report).flatMap((each) =>
      each.ok ? [] : failedExpectation(each, report),
    ),
    ...(fault
      ? [
          [fault.where, phrase("grading.fault", { message: sayFault(fault.message) })]
            .filter(Boolean)
            .join(": "),
        ]
      : []),
  ].map((line) => oneLine(line, LONGEST_LINE));
}

const withoutCodes = ({ codes: _, ...problem }: Problem): object => problem;

const linesOf = (problems: Problem[]): string[] =>
  problems.flatMap((problem) => sayProblem(problem).split("\n"));

function cellOf(result: Result | undefined): string {
  if (!result) return "-";
  if ("problems" in result) return phrase("verify.stopped");
  return phrase(result.met ? "verify.pass" : "verify.fail");
}

/** With a path that starts at the working directory, if it lies there. */
function nearby(problem: Problem): Problem {
  const { file } = problem;
  return file && isNamedWithin(".", file) ? { ...problem, file: relative(".", file) } : problem;
}

function roughly(seconds: number): string {
  if (seconds < 90) return `${Math.max(5, 5 * Math.round(seconds / 5))} s`;
  if (seconds < 5400) return `${Math.round(seconds / 60)} min`;
  return `${decimal(Number((seconds / 3600).toPrecision(2)))} h`;
}
