// Which labs a site has, and which of their files. The rules are those of a class.
import { basename, dirname, extname, join, parse } from "node:path";
import { ANSWER_MARK, isInTeacherFolder } from "../../../sim/files/lab-paths.js";
import { decodeUtf8 } from "../../../sim/files/text.js";
import { modelProblemIn } from "../../../sim/grading/rubric-models.js";
import { classSources, isFix } from "../../../sim/lab/class-sources.js";
import {
  attachmentsOf,
  handoutFolderOf,
  readAttachment,
  readHandouts,
} from "../../../sim/lab/handout.js";
import { readLabFile } from "../../../sim/lab/lab-files.js";
import { listLabs } from "../../../sim/lab/labs.js";
import { withheldProblem, withholding } from "../../../sim/lab/withheld.js";
import { siteLabName } from "../../../sim/lab/work-manifest.js";
import { message } from "../../../sim/messages/message.js";
import { disk } from "../../../sim/platform/node/disk.js";
import { runOnNewEngine } from "../../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../../sim/platform/node/load.js";
import { compileFor, toolchain } from "../../../sim/platform/node/toolchain/toolchain.js";
import { InputError, type Problem } from "../../../sim/problem.js";
import type { LoadedScenario } from "../../../sim/scenario/load.js";
import { isFile, SCENARIO_FILE } from "../../../sim/scenario/locate.js";
import { Folder } from "../../../sim/session/files/folder.js";

const FIRST_BUNDLED = "boiler";

export interface SiteLab {
  /** Of its folder in the site. */
  name: string;
  /** What opens the scenario that was named: "boiler", or "boiler/busy". */
  opening: string;
  /** The folder that it comes from, or the file if it is a lone scenario. */
  origin: string;
  bundled: boolean;
  isExercise: boolean;
  /** Sources, scenarios and handouts, by their names in the lab. */
  texts: Map<string, string>;
  /** All else that its handouts refer to. */
  attachments: Map<string, Uint8Array>;
  /** The sources outside teacher/ that students do not get, and that no warning names. */
  keptBack: string[];
  /** Where its handouts lie. */
  handoutFolder: string;
  warnings: Problem[];
}

/** In the order given, and then the bundled ones if they are wanted. Throws `InputError`. */
export async function loadSiteLabs(
  typed: string[],
  withBundled = typed.length === 0,
): Promise<SiteLab[]> {
  const bundled = (): string[] =>
    [FIRST_BUNDLED, ...listLabs(disk).map(({ name }) => name)].map((name) =>
      join(disk.labsFolder, name),
    );
  const labs = new Map<string, SiteLab>();
  for (const each of new Set([...typed, ...(withBundled ? bundled() : [])])) {
    const lab = await loadSiteLab(each);
    // A student's work is unpacked on disks that ignore letter case.
    const key = lab.name.toLowerCase();
    const earlier = labs.get(key) ?? lab;
    if (earlier.origin !== lab.origin) {
      throw new InputError({
        cause: message("site.sameName", { name: lab.name, a: earlier.origin, b: lab.origin }),
        remedy: message("site.sameNameRemedy"),
      });
    }
    const texts = new Map([...earlier.texts, ...lab.texts]);
    const keptBack = earlier.keptBack.filter((name) => !texts.has(name));
    labs.set(key, { ...earlier, texts, keptBack });
  }
  // Only now is it known which labs a handout's links can lead to.
  const isLab = (name: string): boolean => labs.get(name.toLowerCase())?.name === name;
  return [...labs.values()].map((lab) => {
    const handouts = lab.bundled ? [] : readHandouts(disk, lab.handoutFolder, isLab);
    return { ...lab, warnings: [...handouts.flatMap(({ warnings }) => warnings), ...lab.warnings] };
  });
}

async function loadSiteLab(typed: string): Promise<SiteLab> {
  const loaded = loadScenario(typed, { sandbox: true });
  const folder = new Folder(disk, disk.realPath(dirname(loaded.file)));
  const bundled = dirname(folder.path) === disk.realPath(disk.labsFolder);
  const scenarioFile = basename(loaded.file);
  // A wildcard easily names one of these.
  if (isInTeacherFolder(disk, parse(folder.path).root, loaded.file)) {
    throw new InputError({
      file: typed,
      cause: message("site.inTeacherFolder"),
      remedy: message("site.inTeacherFolderRemedy"),
    });
  }
  if (isFile(disk, join(folder.path, ANSWER_MARK))) {
    throw new InputError({
      file: typed,
      cause: message("site.hasAnswer"),
      remedy: message("site.hasAnswerRemedy", { mark: ANSWER_MARK }),
    });
  }
  const hasFix = bundled || isBugLab(loaded);
  const isWithheldFix = (name: string): boolean => hasFix && isFix(name);
  if (isWithheldFix(scenarioFile)) {
    throw new InputError({
      file: typed,
      cause: message("site.isFix"),
      remedy: message("site.isFixRemedy"),
    });
  }

  const needed = bundled ? [] : await checkedSources(loaded);
  const handoutFolder = handoutFolderOf(disk, dirname(loaded.file), loaded.title);
  const handouts = readHandouts(disk, handoutFolder);
  const linked = attachmentsOf(handouts);
  const { handedOut, keptBack, answers } = await classSources(
    disk,
    toolchain,
    loaded,
    needed,
    linked,
  );
  const isGiven = (name: string): boolean => !isWithheldFix(name) && !withholding(answers, name);

  const texts = new Map<string, string>();
  const addText = (from: string, name: string): void => {
    const path = join(from, name);
    texts.set(name, decodeUtf8(readLabFile(disk, path), path));
  };
  for (const name of handedOut.filter(isGiven)) {
    folder.checkName(name);
    addText(folder.path, name);
  }
  for (const { file } of handouts) addText(handoutFolder, file);
  const attachments = new Map(
    linked
      .filter((name) => isGiven(name) && !texts.has(name))
      .map((name) => [name, readAttachment(disk, handoutFolder, name)]),
  );

  // A lab starts from its scenario.yaml, so a scenario that comes without one takes that name.
  const isLone = !texts.has(SCENARIO_FILE);
  if (isLone) {
    texts.set(SCENARIO_FILE, loaded.text);
    texts.delete(scenarioFile);
  }
  const stem = basename(scenarioFile, extname(scenarioFile));
  const name = siteLabName(isLone && stem !== "scenario" ? stem : basename(folder.path));
  const isFurther = !isLone && scenarioFile !== SCENARIO_FILE && scenarioFile.endsWith(".yaml");
  return {
    name,
    opening: isFurther ? `${name}/${stem}` : name,
    origin: isLone ? join(folder.path, scenarioFile) : folder.path,
    bundled,
    isExercise: loaded.scenario.exercise !== undefined,
    texts,
    attachments,
    // Each of the answers has a warning of its own.
    keptBack: keptBack.filter((each) => !attachments.has(each) && !withholding(answers, each)),
    handoutFolder,
    warnings: answers.map((each) => withheldProblem(folder.path, each)),
  };
}

/** The paths that a scenario needs. Rejects if it does not compile, or a model fails with the starter. */
async function checkedSources(loaded: LoadedScenario): Promise<string[]> {
  const { paths, program } = await compileFor(loaded, true);
  if (loaded.models.length === 0) return paths;
  await runOnNewEngine({ scenario: loaded.scenario, program }).catch((error: unknown) => {
    // Students can correct a starter that passes a limit, but they cannot change a model.
    if (!(error instanceof InputError) || modelProblemIn(error)) throw error;
  });
  return paths;
}

/** A lab's further scenarios need not repeat its topic. */
function isBugLab({ file, topic }: LoadedScenario): boolean {
  const first = join(dirname(file), SCENARIO_FILE);
  return topic === "bug" || (isFile(disk, first) && loadScenario(first).topic === "bug");
}
