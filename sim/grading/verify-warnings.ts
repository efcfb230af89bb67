// What a lab's author should look at, though the lab may verify.
import { join, posix } from "#path";
import { failedPaths } from "../engine/expectations.js";
import type { FileStore } from "../files/file-store.js";
import { isProvided, PROVIDED_FOLDER } from "../files/lab-paths.js";
import { nameIn } from "../files/paths.js";
import { isFirmware } from "../lab/imports.js";
import { listLabFiles } from "../lab/lab-files.js";
import type { Overlay } from "../lab/lab-folder.js";
import { isAnswer, withheldProblem } from "../lab/withheld.js";
import { describeProblem, type Problem } from "../problem.js";
import { loadScenario, sourceOf } from "../scenario/load.js";
import { listed } from "../spelling.js";
import type { Grade } from "./grade.js";
import type { Result } from "./judge.js";
import type { Rubric } from "./rubric.js";
import type { Criterion } from "./rubric-entry.js";
import type { RubricLab } from "./rubric-lab.js";
import { unusedInputWarnings } from "./unused-inputs.js";

interface Graded {
  answers: { name: string; kind: string; overlay?: Overlay; grade: Grade }[];
  /** Of firmware that does nothing. */
  idle: Grade | undefined;
  /** Of the solution, against `studentScenarios`. */
  inScenarios: Grade | undefined;
}

/** Those that start the student's firmware, as criteria named by their files. Throws `InputError`. */
export function studentScenarios(files: FileStore, { folder, firmware }: RubricLab): Criterion[] {
  return folder.scenarios.flatMap((name): Criterion | [] => {
    const {
      scenario,
      firmware: started,
      file,
      text,
      models,
    } = loadScenario(files, join(folder.path, name));
    if (nameIn(folder.path, started) !== firmware) return [];
    const { line } = sourceOf(text, file).place({ cause: "", path: ["checks"] });
    const place = { file, line };
    return {
      title: { en: name },
      inherited: [],
      weight: 1,
      scenario,
      models,
      seeds: [scenario.seed],
      place,
    };
  });
}

export function labWarnings(
  files: FileStore,
  rubric: Rubric,
  lab: RubricLab,
  { answers, idle, inScenarios }: Graded,
): Problem[] {
  return [
    ...rubric.warnings,
    ...(idle?.results ?? []).filter(({ met }) => met).map(passedByIdleFirmware),
    ...answers.flatMap((answer) => answerWarnings(files, lab, answer)),
    ...(inScenarios?.results ?? []).flatMap((result) => failedScenario(lab, result)),
    ...lab.handouts.flatMap(({ warnings }) => warnings),
    ...unusedInputWarnings([...(answers[0]?.grade.results ?? []), ...(inScenarios?.results ?? [])]),
    ...lab.folder.withheld
      .filter((each) => !isAnswer(each))
      .map((each) => withheldProblem(lab.folder.path, each)),
  ];
}

function passedByIdleFirmware({ criterion: { title, place } }: Result): Problem {
  return {
    ...place,
    cause: `Firmware that does nothing passes "${title.en}".`,
    remedy:
      "Add an expectation that only work can meet, such as devices.NAME.activations: { min: 1 }.",
  };
}

function answerWarnings(
  files: FileStore,
  lab: RubricLab,
  { name, kind, overlay, grade }: Graded["answers"][number],
): Problem[] {
  const file = overlay?.path ?? join(lab.folder.path, lab.firmware);
  const warnings: Problem[] = [];
  const [problem] = grade.problems;
  if (kind !== "solution" && grade.results.length === 0 && problem) {
    const effect =
      kind === "wrong" ? "so it does not test the rubric" : "so students start with an error";
    const why = describeProblem({ ...problem, remedy: undefined });
    warnings.push({ file, cause: `It cannot be built, ${effect}. ${why}`, remedy: problem.remedy });
  }
  if (kind === "solution" && grade.status === "needs review") {
    const why = grade.remarks.filter(({ needsReview }) => needsReview).map(({ text }) => text);
    warnings.push({ file, cause: `Work like this is held for your review. ${why.join(" ")}` });
  }
  if (!overlay) return warnings;

  const names = listLabFiles(files, overlay.path, lab.folder.path).names;
  const ignored = names.filter(isProvided);
  if (ignored.length > 0) {
    const cause = `Its ${listed(ignored)} is not used: the lab's own ${PROVIDED_FOLDER}/ always is.`;
    warnings.push({ file, cause });
  }
  const used = Object.keys(grade.sources).map((each) => posix.basename(each));
  const code = names.filter((each) => isFirmware(each) && !isProvided(each));
  if (grade.results.length > 0 && !code.some((each) => used.includes(posix.basename(each)))) {
    warnings.push({
      file,
      cause: `The firmware uses no file of this folder, so "${name}" is the same as the starter.`,
      remedy: `Give each file the name of the one that it replaces, such as ${grade.file}.`,
    });
  }
  return warnings;
}

function failedScenario({ folder }: RubricLab, result: Result): Problem[] {
  if (result.met) return [];
  const failed = "report" in result ? failedPaths(result.report) : [];
  const paths = failed.length > 0 ? `: ${listed(failed)}` : "";
  return [
    {
      file: join(folder.path, result.criterion.title.en),
      cause: `The solution fails this scenario, which students run${paths}.`,
      remedy: "A student with a right answer would see it fail. Correct it, or the solution.",
    },
  ];
}
