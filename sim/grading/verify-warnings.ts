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
import { concat, joined, message } from "../messages/message.js";
import { type CodedProblem, coded, type Problem, placeOf, toProblem } from "../problem.js";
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
    const { line } = sourceOf(text, file).place({ cause: concat(), path: ["checks"] });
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
  ].map(toProblem);
}

function passedByIdleFirmware({ criterion: { title, place } }: Result): CodedProblem {
  return {
    ...place,
    cause: message("verify.idlePasses", { title: title.en }),
    remedy: message("verify.idlePassesRemedy"),
  };
}

function answerWarnings(
  files: FileStore,
  lab: RubricLab,
  { name, kind, overlay, grade }: Graded["answers"][number],
): CodedProblem[] {
  const file = overlay?.path ?? join(lab.folder.path, lab.firmware);
  const warnings: CodedProblem[] = [];
  const [problem] = grade.problems;
  if (kind !== "solution" && grade.results.length === 0 && problem) {
    const effect =
      kind === "wrong" ? message("verify.testsNothing") : message("verify.startsWithError");
    const { cause, remedy } = coded(problem);
    const why = concat(placeOf(problem), cause);
    warnings.push({ file, cause: message("verify.notBuilt", { effect, why }), remedy });
  }
  if (kind === "solution" && grade.status === "needs review") {
    const why = grade.remarks.filter(({ needsReview }) => needsReview).map(({ text }) => text);
    warnings.push({ file, cause: message("verify.heldForReview", { why: joined(why, " ") }) });
  }
  if (!overlay) return warnings;

  const names = listLabFiles(files, overlay.path, lab.folder.path).names;
  const ignored = names.filter(isProvided);
  if (ignored.length > 0) {
    const cause = message("verify.providedIgnored", {
      ignored: listed(ignored),
      providedFolder: PROVIDED_FOLDER,
    });
    warnings.push({ file, cause });
  }
  const used = Object.keys(grade.sources).map((each) => posix.basename(each));
  const code = names.filter((each) => isFirmware(each) && !isProvided(each));
  if (grade.results.length > 0 && !code.some((each) => used.includes(posix.basename(each)))) {
    warnings.push({
      file,
      cause: message("verify.overlayUnused", { name }),
      remedy: message("verify.overlayUnusedRemedy", { file: grade.file }),
    });
  }
  return warnings;
}

function failedScenario({ folder }: RubricLab, result: Result): CodedProblem[] {
  if (result.met) return [];
  const failed = "report" in result ? failedPaths(result.report) : [];
  const paths = failed.length > 0 ? `: ${listed(failed)}` : "";
  return [
    {
      file: join(folder.path, result.criterion.title.en),
      cause: message("verify.failsScenario", { paths }),
      remedy: message("verify.failsScenarioRemedy"),
    },
  ];
}
