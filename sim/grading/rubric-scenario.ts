// The scenario of a rubric's entry: where it comes from, and the entry's changes to it.
import { basename, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isWithin } from "../files/paths.js";
import { InputError } from "../problem.js";
import { isMapping, name } from "../scenario/field.js";
import { type Contents, readContents } from "../scenario/format.js";
import { parseScenario } from "../scenario/load.js";
import {
  isFile,
  labFiles,
  locateScenario,
  nearFile,
  onDisk,
  readScenarioText,
} from "../scenario/locate.js";
import { Mistakes, quote, refuse } from "../scenario/mistake.js";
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
      `${quote(basename(file))} is an exercise on paper, so there is no firmware to grade.`,
      'To mark an exercise, use "irqlab class FILE --exam".',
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
    const [problem] = error.problems;
    const meant = nearMiss(typed, [...bundled.keys()]);
    const remedy = meant ? `Did you mean "${meant}"?` : problem?.remedy;
    return refuse(`${quote(typed)}: ${problem?.cause}`, remedy);
  }
  if (lab !== undefined && !isWithin(files, lab, file)) {
    refuse(`${quote(typed)} leads outside the lab's folder.`, "Put a copy of it in teacher/.");
  }
  return { file };
}

export function changed(
  files: FileStore,
  { text, file }: Base,
  changes: Record<string, unknown>,
): Pick<Contents, "scenario" | "labels"> {
  const paths = Object.keys(changes);
  const set = paths.map((path) => `${path}=${JSON.stringify(changes[path])}`);
  try {
    return parseScenario(files, text, file, { set });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // The reader's messages call every change a --set.
    const flags = set.map((change) => `--set ${change}: `);
    throw new Mistakes(
      error.problems.map(({ cause, remedy }) => {
        const index = flags.findIndex((flag) => cause.startsWith(flag));
        const path = index < 0 ? [] : paths.slice(index, index + 1);
        return { path, cause: cause.slice(flags[index]?.length), remedy };
      }),
    );
  }
}
