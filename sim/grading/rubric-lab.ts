// Where a rubric is, and what it takes from the lab whose teacher/ holds it.

import { basename, dirname, join, posix, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isProvided, PROVIDED_FOLDER, TEACHER_FOLDER } from "../files/lab-paths.js";
import { nameIn } from "../files/paths.js";
import { decodeUtf8 } from "../files/text.js";
import { type Handout, readHandouts } from "../lab/handout.js";
import { isFirmware, neededBy, stemOf, type Texts } from "../lab/imports.js";
import { findEntry, readLabFile } from "../lab/lab-files.js";
import {
  type LabFolder,
  providedSources,
  readLabFolder,
  readTeacherFolder,
  type TeacherFolder,
} from "../lab/lab-folder.js";
import { withheldProblem } from "../lab/withheld.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { loadScenario } from "../scenario/load.js";
import { isFile, namesIn, nearFile, onDisk, SCENARIO_FILE } from "../scenario/locate.js";
import type { Words } from "../scenario/presentation.js";
import { spelt, suggest } from "../spelling.js";
import { isSource } from "../toolchain/extensions.js";
import { isScenario } from "./graded-file.js";

/** The lab's files that a submission is built with. Paths start at the folder of its main file. */
export interface LabSources {
  /** These replace all that the submission has in `providedFolder`. */
  provided: Texts;
  providedFolder: string;
  /** The one of `provided` that starts the firmware, in a lab where students do not write main. */
  start?: string;
  /** The starter's other files, for a submission that lacks one. */
  starter?: Texts;
}

export const NO_LAB_SOURCES: LabSources = { provided: new Map(), providedFolder: PROVIDED_FOLDER };

export interface RubricLab {
  folder: LabFolder;
  teacher: TeacherFolder;
  title: Words;
  handouts: Handout[];
  /** The file that scenario.yaml starts, from the lab's folder. */
  firmware: string;
}

/** `typed` is a rubric's file, a lab's folder, or a bundled lab's name. Throws `InputError`. */
export function locateRubric(files: FileStore, typed: string): string {
  const own = onDisk(files, typed);
  if (isFile(files, own)) return own;
  const isLab = isFile(files, join(own, SCENARIO_FILE));
  const rubric = isLab ? readTeacherFolder(files, own)?.rubric : undefined;
  if (rubric !== undefined) return join(own, nameIn(resolve(own), rubric));
  const bundled = bundledRubrics(files);
  const name = spelt(typed.replace(/[\\/]$/, ""), [...bundled.keys()]);
  if (name !== undefined) return bundled.get(name) as string;
  if (isLab) {
    const misplaced = readLabFolder(files, own).withheld.filter(({ reason }) => reason !== "link");
    throw new InputError([
      {
        file: typed,
        cause: message("rubric.noRubric", { teacherFolder: TEACHER_FOLDER }),
        remedy: misplaced.length > 0 ? undefined : message("rubric.noRubricRemedy"),
      },
      ...misplaced.map((each) => withheldProblem(own, each)),
    ]);
  }
  const meant = nearFile(files, typed) ?? nearFile(files, `${typed}.yaml`);
  throw new InputError({
    file: typed,
    cause: files.stat(own)
      ? message("rubric.notLab", { scenarioFile: SCENARIO_FILE })
      : message("rubric.notFound"),
    remedy: meant
      ? message("common.didYouMean", { meant })
      : suggest(typed, [...bundled.keys()], message("rubric.bundled")),
  });
}

function bundledRubrics(files: FileStore): Map<string, string> {
  const rubrics = namesIn(files, files.labsFolder).map((name): [string, string] => [
    name,
    join(files.labsFolder, name, TEACHER_FOLDER, "rubric.yaml"),
  ]);
  return new Map(rubrics.filter(([, path]) => isFile(files, path)));
}

/** Undefined unless the rubric lies in a lab's teacher/. Throws `InputError`. */
export function labOfRubric(files: FileStore, rubric: string): RubricLab | undefined {
  const holder = dirname(resolve(rubric));
  const path = dirname(holder);
  const isInLab =
    basename(holder).toLowerCase() === TEACHER_FOLDER && isFile(files, join(path, SCENARIO_FILE));
  const teacher = isInLab ? readTeacherFolder(files, path) : undefined;
  if (!teacher) return undefined;
  const folder = readLabFolder(files, path);
  const { title = { en: folder.name }, firmware } = loadScenario(files, path);
  const handouts = readHandouts(files, path);
  return { folder, teacher, title, handouts, firmware: nameIn(path, firmware) };
}

/** `main` is the file that students hand in, from the lab's folder. Throws `InputError`. */
export function sourcesOfLab(
  files: FileStore,
  { folder, firmware }: RubricLab,
): { main: string; sources: LabSources } {
  const provided = providedSources(files, folder);
  const editable = new Map(
    folder.studentFiles
      .filter((name) => isSource(name) && !isScenario(name) && !isProvided(name))
      .map((name): [string, string] => {
        const path = join(folder.path, name);
        return [name, decodeUtf8(readLabFile(files, path), name)];
      }),
  );
  const main = isProvided(firmware) ? firstEditable(firmware, provided, editable) : firmware;
  editable.delete(main);
  return {
    main,
    sources: {
      ...providedFrom(main, provided),
      start: main === firmware ? undefined : fromFolderOf(main, firmware),
      starter: allFromFolderOf(main, editable),
    },
  };
}

/** For a rubric outside any lab: the provided/ beside the first of its scenarios that has one. */
export function sourcesBeside(
  files: FileStore,
  scenarios: readonly { file: string; firmware?: string }[],
): LabSources {
  const found = scenarios.find(
    ({ file, firmware }) => firmware && findEntry(files, dirname(file), PROVIDED_FOLDER),
  );
  if (!found?.firmware) return NO_LAB_SOURCES;
  const folder = readLabFolder(files, dirname(found.file));
  return providedFrom(nameIn(folder.path, found.firmware), providedSources(files, folder));
}

const providedFrom = (main: string, provided: Texts): LabSources => ({
  provided: allFromFolderOf(main, provided),
  providedFolder: fromFolderOf(main, PROVIDED_FOLDER),
});

const fromFolderOf = (main: string, name: string): string =>
  posix.relative(posix.dirname(`/${main}`), `/${name}`);

const allFromFolderOf = (main: string, texts: Texts): Texts =>
  new Map([...texts].map(([name, text]) => [fromFolderOf(main, name), text]));

function firstEditable(start: string, provided: Texts, editable: Texts): string {
  const names = [...editable.keys()].filter(isFirmware);
  const [first] = [...neededBy(start, new Map([...provided, ...editable]))].flatMap((stem) =>
    names.filter((name) => stemOf(name) === stem),
  );
  if (first !== undefined) return first;
  throw new InputError({
    file: start,
    cause: message("rubric.nothingEditable", { providedFolder: PROVIDED_FOLDER }),
    remedy: message("rubric.nothingEditableRemedy"),
  });
}
