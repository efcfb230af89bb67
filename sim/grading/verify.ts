// The teacher's test of a lab: its solution must earn every point, and its other answers must not.

import { join } from "#path";
import { TEACHER_FOLDER } from "../files/lab-paths.js";
import type { EngineHost } from "../host/engine-host.js";
import { type BatchProgress, type EnginePool, valuesOf } from "../host/pool.js";
import type { Overlay } from "../lab/lab-folder.js";
import { isAnswer, type Withheld } from "../lab/withheld.js";
import { message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import { type Grade, type GradingTools, hasFullMarks } from "./grade.js";
import { gradeAnswer, gradeIdleFirmware } from "./lab-answers.js";
import type { Rubric } from "./rubric.js";
import type { RubricLab } from "./rubric-lab.js";
import { modelProblemIn } from "./rubric-models.js";
import { labWarnings, studentScenarios } from "./verify-warnings.js";

export interface VerifiedAnswer {
  /** "solution", "starter" or "wrong/NAME". */
  name: string;
  kind: "solution" | "starter" | "wrong";
  /** Undefined for the starter. */
  overlay?: Overlay;
  grade: Grade;
  /** Whether it earned what an answer of its kind should. */
  ok: boolean;
  /** How long it took to grade. */
  seconds: number;
}

export interface Verification {
  ok: boolean;
  /** The solution if there is one, the starter, and then the wrong answers. */
  answers: VerifiedAnswer[];
  /** What lies outside teacher/ and may give an answer away. Any of it fails the lab. */
  misplaced: Withheld[];
  warnings: Problem[];
  /** To grade 100 submissions like these answers, on all of the pool's engines. */
  secondsFor100: number;
  cores: number;
}

/** Throws `InputError` if the rubric belongs to no lab. `typed` is what the user called it. */
export function labToVerify({ lab }: Rubric, typed: string): RubricLab {
  if (lab) return lab;
  throw new InputError({
    file: typed,
    cause: message("verify.rubricWithoutLab"),
    remedy: message("verify.rubricWithoutLabRemedy", {
      teacherFolder: join(TEACHER_FOLDER, "rubric.yaml"),
    }),
  });
}

/** Rejects with an `InputError` if a file of the lab has a mistake. */
export async function verify(
  rubric: Rubric,
  lab: RubricLab,
  { pool, ...shared }: Omit<GradingTools, "host"> & { pool: EnginePool },
  onProgress?: BatchProgress,
): Promise<Verification> {
  const tools = (host: EngineHost): GradingTools => ({ ...shared, host });
  const { solution, wrong } = lab.teacher;
  const asStudentsSee = { ...rubric, criteria: studentScenarios(shared.files, lab) };
  const planned: Pick<VerifiedAnswer, "name" | "kind" | "overlay">[] = [
    ...(solution ? [{ name: "solution", kind: "solution" as const, overlay: solution }] : []),
    { name: "starter", kind: "starter" },
    ...wrong.map((overlay) => ({ name: `wrong/${overlay.name}`, kind: "wrong" as const, overlay })),
  ];

  // These go first, so that the engines have started before an answer is timed.
  const untimed = [
    (host: EngineHost) => gradeIdleFirmware(rubric, tools(host)),
    async (host: EngineHost) =>
      solution && asStudentsSee.criteria.length > 0
        ? gradeAnswer(asStudentsSee, lab, solution, tools(host))
        : undefined,
  ];
  const [idle, inScenarios] = valuesOf(await pool.map(untimed, (run, host) => run(host)));

  const timed = async (answer: (typeof planned)[number], host: EngineHost) => {
    const start = performance.now();
    const grade = await gradeAnswer(rubric, lab, answer.overlay, tools(host));
    const ok = hasFullMarks(grade) === (answer.kind === "solution");
    return { ...answer, grade, ok, seconds: (performance.now() - start) / 1000 };
  };
  // The solution goes last, when the engines are nearly as warm as they are for a class.
  const answers = valuesOf(await pool.map(planned.toReversed(), timed, onProgress)).reverse();

  // An answer that loses points to a broken model shows nothing about the rubric.
  const [broken] = [...answers.map(({ grade }) => grade), inScenarios].flatMap(
    (grade) => modelProblemIn(grade) ?? [],
  );
  if (broken) throw new InputError(broken);

  // An entry stops at the first seed that fails, so right answers take longest. Most are right.
  const typical = answers.find(({ kind, ok }) => kind === "solution" && ok);
  const seconds = typical?.seconds ?? Math.max(...answers.map((each) => each.seconds));
  const misplaced = lab.folder.withheld.filter(isAnswer);
  return {
    ok: solution !== undefined && answers.every(({ ok }) => ok) && misplaced.length === 0,
    answers,
    misplaced,
    warnings: labWarnings(shared.files, rubric, lab, { answers, idle, inScenarios }),
    secondsFor100: (100 * seconds) / pool.size,
    cores: pool.size,
  };
}
