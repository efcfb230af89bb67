// A lab is a folder: scenarios, a starter, a handout, provided/ and teacher/. The bundled labs are
// such folders too. docs/writing-labs.md has the layout.

import { basename, join, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isProvided, TEACHER_FOLDER } from "../files/lab-paths.js";
import { isWithin } from "../files/paths.js";
import { decodeUtf8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { LIMITS } from "../scenario/limits.js";
import { isFile, namesIn, SCENARIO_FILE } from "../scenario/locate.js";
import { isSource } from "../toolchain/extensions.js";
import { findEntry, listLabFiles, readLabFile } from "./lab-files.js";
import { findMisplaced } from "./misplaced.js";
import { isAnswer, type Withheld, withheldProblem, withholding } from "./withheld.js";
import { kindOfYaml } from "./yaml-kind.js";

export interface LabFolder {
  /** Absolute. */
  path: string;
  /** The folder's own name: "lab1-wiring". */
  name: string;
  bundled: boolean;
  /** What a student's copy holds, by names with forward slashes. */
  studentFiles: string[];
  /** Those of `studentFiles` that are scenarios, with scenario.yaml first. */
  scenarios: string[];
  /** Those of `studentFiles` that lie in provided/. */
  provided: string[];
  /** What lies outside teacher/ and is still kept from students. */
  withheld: Withheld[];
  /** Whether the solution's code is the same as the lab's, so that nothing can be handed out. */
  starterIsSolution: boolean;
}

/** Files that are laid over the lab's: the solution, or a wrong answer. */
export interface Overlay {
  /** "solution", or the NAME of wrong/NAME. */
  name: string;
  /** Absolute. */
  path: string;
}

export interface TeacherFolder {
  /** Absolute, as is `rubric`. */
  path: string;
  rubric?: string;
  solution?: Overlay;
  wrong: Overlay[];
}

/** Throws `InputError`. */
export function readLabFolder(files: FileStore, folder: string): LabFolder {
  const path = resolve(folder);
  const { names, refusedLinks } = listLabFiles(files, path);
  const kinds = new Map(names.map((name) => [name, kindOfFile(files, join(path, name))]));
  const rubrics = names.filter((name) => kinds.get(name) === "rubric");
  const scenarios = names.filter((name) => !name.includes("/") && kinds.get(name) === "scenario");
  const { withheld, starterIsSolution } = findMisplaced(files, { path, names, rubrics, scenarios });
  const isForStudents = (name: string): boolean =>
    !rubrics.includes(name) && !withholding(withheld, name);
  const studentFiles = names.filter(isForStudents);
  return {
    path,
    name: basename(path),
    bundled: isWithin(files, files.labsFolder, path),
    studentFiles,
    scenarios: scenarios
      .filter(isForStudents)
      .sort((a, b) => Number(b === SCENARIO_FILE) - Number(a === SCENARIO_FILE)),
    provided: studentFiles.filter(isProvided),
    starterIsSolution,
    withheld: [
      ...withheld,
      ...refusedLinks
        .filter((name) => name.toLowerCase() !== TEACHER_FOLDER)
        .map((name) => ({ name, reason: "link" as const })),
      ...rubrics.map((name) => ({ name, reason: "rubric" as const })),
    ],
  };
}

/** Throws `InputError` if students who need the files of these names would get an answer. */
export function checkMayHandOut(lab: LabFolder, needed: Iterable<string>): void {
  for (const name of needed) {
    const withheld = withholding(lab.withheld.filter(isAnswer), name);
    if (withheld) throw new InputError(withheldProblem(lab.path, withheld));
  }
  if (!lab.starterIsSolution) return;
  throw new InputError({
    file: lab.path,
    cause: message("lab.starterIsSolution"),
    remedy: message("lab.starterIsSolutionRemedy"),
  });
}

function kindOfFile(files: FileStore, path: string): "scenario" | "rubric" | undefined {
  if (!/\.ya?ml$/i.test(path) || (files.stat(path)?.size ?? 0) > LIMITS.fileBytes) return undefined;
  return kindOfYaml(new TextDecoder().decode(readLabFile(files, path)));
}

/** Undefined if the lab has none. Throws `InputError` if a link leads out of the lab. */
export function readTeacherFolder(files: FileStore, lab: string): TeacherFolder | undefined {
  const inside = (path: string | undefined): string | undefined => {
    if (path === undefined || isWithin(files, lab, path)) return path;
    throw linkOut(path);
  };
  const folderIn = (parent: string, name: string): string | undefined => {
    const path = inside(findEntry(files, parent, name));
    return path && files.stat(path)?.kind === "folder" ? path : undefined;
  };
  const path = folderIn(resolve(lab), TEACHER_FOLDER);
  if (path === undefined) return undefined;
  const [solution, wrong] = [folderIn(path, "solution"), folderIn(path, "wrong")];
  const wrongAnswers = (wrong ? namesIn(files, wrong) : []).flatMap((name): Overlay[] => {
    const answer = join(wrong ?? "", name);
    inside(answer);
    if (isFile(files, answer) && isSource(name)) throw looseWrongAnswer(answer);
    return name.startsWith(".") || isFile(files, answer) ? [] : [{ name, path: answer }];
  });
  return {
    path,
    rubric: inside(findEntry(files, path, "rubric.yaml", "rubric.yml")),
    solution: solution === undefined ? undefined : { name: "solution", path: solution },
    wrong: wrongAnswers,
  };
}

/**
 * By name, the path of each source of the starter, with `overlay` laid over it. provided/ stays
 * the lab's, as it does for a student. Throws `InputError`.
 */
export function sourcePaths(
  files: FileStore,
  lab: LabFolder,
  overlay?: Overlay,
): Map<string, string> {
  const paths = new Map(lab.studentFiles.map((name) => [name, join(lab.path, name)]));
  if (overlay) {
    const { names, refusedLinks } = listLabFiles(files, overlay.path, lab.path);
    if (refusedLinks[0]) throw linkOut(join(overlay.path, refusedLinks[0]));
    for (const name of names) if (!isProvided(name)) paths.set(name, join(overlay.path, name));
  }
  return new Map([...paths].filter(([name]) => isSource(name)));
}

/** By name, the text of each source in provided/. Throws `InputError`. */
export function providedSources(files: FileStore, lab: LabFolder): Map<string, string> {
  const textOf = (path: string): string => decodeUtf8(readLabFile(files, path), path);
  return new Map(lab.provided.filter(isSource).map((name) => [name, textOf(join(lab.path, name))]));
}

function linkOut(file: string): InputError {
  return new InputError({
    file,
    cause: message("lab.linkOut"),
    remedy: message("lab.linkOutRemedy"),
  });
}

function looseWrongAnswer(file: string): InputError {
  return new InputError({
    file,
    cause: message("lab.looseWrongAnswer"),
    remedy: message("lab.looseWrongAnswerRemedy", { teacherFolder: TEACHER_FOLDER }),
  });
}
