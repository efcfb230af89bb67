// The scenario of a rubric's entry: where it comes from, and the entry's changes to it.

import { basename, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isWithin } from "../files/paths.js";
import { concat, message } from "../messages/message.js";
import { coded, InputError, type Problem } from "../problem.js";
import { isMapping, name } from "../scenario/field.js";
import { readContents } from "../scenario/format.js";
import { type LoadedScenario, parseScenario } from "../scenario/load.js";
import {
  isFile,
  labFiles,
  locateScenario,
  nearFile,
  onDisk,
  readScenarioText,
} from "../scenario/locate.js";
import { byPath, type Mistake, quote, refuse } from "../scenario/mistake.js";
import { type Override, parsePath, pathInside } from "../scenario/override.js";
import { nearMiss, spelt } from "../spelling.js";
import { DEFAULT_MAIN } from "./graded-file.js";

/** Both are absolute. */
export interface RubricFolders {
  rubric: string;
  /** If the rubric is in a lab's teacher/. */
  lab?: string;
}

/** A scenario as text, so that it can be read again with changes. */
export interface Base {
  text: string;
  file: string;
  /** The bundled lab that it was named by. */
  lab?: string;
  /** Absolute. A scenario that is written out has none. */
  firmware?: string;
}

/** `given` is a file, a bundled lab's name, or a scenario written out. */
export function scenarioIn(files: FileStore, given: unknown, folders: RubricFolders): Base {
  if (isMapping(given)) {
    const whole = { firmware: DEFAULT_MAIN, ...given };
    readContents(whole);
    return { text: JSON.stringify(whole), file: resolve(folders.rubric, "scenario.yaml") };
  }
  const { file, lab } = locate(files, name.read(given).replaceAll("\\", "/"), folders);
  // A mistake in that file is reported with its own name and line.
  const text = readScenarioText(files, file);
  const { firmware, scenario } = parseScenario(files, text, file);
  if (scenario.exercise) {
    refuse(
      message("rubric.exercise", { file: quote(basename(file)) }),
      message("rubric.exerciseRemedy"),
    );
  }
  return { text, file, lab, firmware };
}

/** A path starts at the rubric's folder, or else at its lab's. */
function locate(
  files: FileStore,
  typed: string,
  { rubric, lab }: RubricFolders,
): { file: string; lab?: string } {
  const paths = [rubric, lab ?? []].flat().map((folder) => onDisk(files, resolve(folder, typed)));
  const own = paths.find((path) => isFile(files, path));
  const bundled = labFiles(files);
  const named = own === undefined ? spelt(typed, [...bundled.keys()]) : undefined;
  if (named !== undefined) return { file: bundled.get(named) as string, lab: named.split("/")[0] };

  const near = paths.find((path) => files.stat(path) ?? nearFile(files, path));
  const path = own ?? near ?? resolve(rubric, typed);
  let file: string;
  try {
    file = locateScenario(files, path).file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const [problem] = error.problems.map(coded);
    const meant = nearMiss(typed, [...bundled.keys()]);
    const remedy = meant ? message("common.didYouMean", { meant }) : problem?.remedy;
    return refuse(concat(quote(typed), ": ", problem?.cause ?? ""), remedy);
  }
  if (lab !== undefined && !isWithin(files, lab, file)) {
    refuse(
      message("rubric.outsideLab", { typed: quote(typed) }),
      message("rubric.outsideLabRemedy"),
    );
  }
  return { file };
}

/** `place` finds a mistake in the rubric, by its path from the entry's `set`. Throws `InputError` too. */
export function changed(
  files: FileStore,
  { text, file }: Base,
  changes: Record<string, unknown>,
  place: (mistake: Mistake) => Problem,
): Pick<LoadedScenario, "scenario" | "labels" | "models"> {
  const overrides = Object.entries(changes).map(([key, value]): Override => {
    const path =
      parsePath(key) ?? refuse(message("rubric.notPath"), message("rubric.notPathRemedy"), [key]);
    return {
      path,
      value,
      place(mistake) {
        const inside = pathInside(path, mistake);
        // A change may also break another part of the scenario, which the cause must then name.
        const { cause, remedy } = inside ? mistake : coded(byPath(mistake));
        return place({ cause, remedy, path: [key, ...(inside ?? [])] });
      },
    };
  });
  return parseScenario(files, text, file, { overrides });
}
