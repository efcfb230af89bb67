// Which of a lab's files a class hands out. A teacher who has made teacher/ has said what is
// secret. In any other folder a solution may lie beside the starter, so only what is needed goes.
import { basename, dirname, join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { nameIn } from "../files/paths.js";
import { InputError } from "../problem.js";
import { type LoadedScenario, loadScenario } from "../scenario/load.js";
import { isFile, readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import { isSource } from "../toolchain/extensions.js";
import { compileModels } from "../toolchain/models.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { checkMayHandOut, type LabFolder, readLabFolder, readTeacherFolder } from "./lab-folder.js";
import { isAnswer, type Withheld } from "./withheld.js";

/** A bug lab's answer. */
export const isFix = (name: string): boolean => /^fixed\./i.test(name);
/** Settings for editors and for npm, which a bench has no use for. */
const TOOL_SETTINGS = /(^|\/)(tsconfig|package|package-lock)\.json$/;

export interface ClassSources {
  /** Sorted names, with forward slashes. */
  handedOut: string[];
  /** The sources outside teacher/ that students do not get. */
  keptBack: string[];
  /** The files and folders outside teacher/ that may give an answer away. */
  answers: Withheld[];
}

/**
 * `needed` has the paths of the starter and of all that it imports, and `linked` the names that
 * the handout refers to. Rejects with an `InputError`.
 */
export async function classSources(
  files: FileStore,
  toolchain: Toolchain,
  loaded: LoadedScenario,
  needed: string[],
  linked: string[],
): Promise<ClassSources> {
  const folder = dirname(loaded.file);
  const names = new Set([loaded.file, ...needed].map((path) => nameIn(folder, path)));
  // A lone scenario may lie in any folder, such as a home folder.
  const isLab = isFile(files, join(folder, SCENARIO_FILE));
  if (!isLab) return { handedOut: [...names].sort(), keptBack: [], answers: [] };

  const lab = readLabFolder(files, folder);
  checkMayHandOut(lab, names);
  const sources = lab.studentFiles.filter((name) => isSource(name) && !TOOL_SETTINGS.test(name));
  const wanted = lab.bundled
    ? sources.filter((name) => !isFix(name))
    : readTeacherFolder(files, folder)
      ? sources
      : [...lab.provided, ...linked, ...(await scenariosAndModels(files, toolchain, lab, loaded))];
  for (const name of wanted) if (sources.includes(name)) names.add(name);
  const others = [...sources, ...lab.withheld.map(({ name }) => name)];
  const keptBack = lab.bundled ? [] : others.filter((name) => !names.has(name)).sort();
  return { handedOut: [...names].sort(), keptBack, answers: lab.withheld.filter(isAnswer) };
}

/** The starter's scenarios, with their models and all that those import. */
async function scenariosAndModels(
  files: FileStore,
  toolchain: Toolchain,
  lab: LabFolder,
  starter: LoadedScenario,
): Promise<string[]> {
  const scenarios = scenariosOfStarter(files, lab, starter);
  const paths = scenarios.map(({ file }) => file);
  const known = new Set(starter.models.map(({ file }) => file));
  for (const model of scenarios.flatMap(({ models }) => models)) {
    if (known.has(model.file)) continue;
    known.add(model.file);
    paths.push(model.file);
    try {
      paths.push(...(await compileModels(toolchain, [model], lab.path, { untrusted: true })).paths);
    } catch (error) {
      // Whoever opens that scenario is shown the mistake.
      if (!(error instanceof InputError)) throw error;
    }
  }
  return paths.map((path) => nameIn(lab.path, path));
}

/** Not those that a rubric in the folder names, which may be a teacher's hidden tests. */
function scenariosOfStarter(
  files: FileStore,
  lab: LabFolder,
  starter: LoadedScenario,
): LoadedScenario[] {
  const rubrics = lab.withheld
    .filter(({ reason }) => reason === "rubric")
    .map(({ name }) => readScenarioText(files, join(lab.path, name)));
  const load = (name: string): LoadedScenario[] => {
    try {
      return [loadScenario(files, join(lab.path, name))];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  };
  return lab.scenarios
    .filter((name) => !rubrics.some((rubric) => rubric.includes(basename(name))))
    .flatMap(load)
    .filter(({ firmware }) => firmware === starter.firmware);
}
