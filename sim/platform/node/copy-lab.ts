// What `irqlab new` writes: a student's copy of a lab, or a new lab for a teacher.

import { existsSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { TEACHER_FOLDER } from "../../files/lab-paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { listLabFiles, readLabFile } from "../../lab/lab-files.js";
import {
  checkMayHandOut,
  type LabFolder,
  type Overlay,
  readLabFolder,
  readTeacherFolder,
  sourcePaths,
} from "../../lab/lab-folder.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { locateScenario } from "../../scenario/locate.js";
import { quote } from "../../scenario/mistake.js";
import { checkScenarioInside } from "../../scenario/roots.js";
import { spelt, suggest } from "../../spelling.js";
import { type Content, writeTogether } from "./atomic-write.js";
import { disk } from "./disk.js";
import { editorFiles, SCHEMA_COMMENT, TSCONFIG_FILE, teacherTsconfig } from "./editor-files.js";
import { packagePath } from "./package-path.js";

export interface Copy {
  /** The path of the copied scenario. */
  scenario: string;
  /** The lab's files, by their names in the folder. */
  files: string[];
  /** Files for editors that the folder had already, and that were left as they were. */
  kept: string[];
  /** What lies outside the lab's teacher/, and was not copied all the same. */
  withheld: LabFolder["withheld"];
}

/**
 * Copies everything but teacher/. With `answer`, "solution" or the name of a wrong answer, that is
 * laid over the copy, for its teacher to try. Throws `InputError`, as `writeLab` does.
 */
export function copyLab(from: string, folder: string, answer?: string): Copy {
  const { file } = locateScenario(disk, from);
  checkScenarioInside(disk, file, [resolve(dirname(file))]);
  const lab = readLabFolder(disk, dirname(file));
  if (lab.withheld.some(({ name, reason }) => reason === "rubric" && name === basename(file))) {
    throw new InputError({
      file,
      cause: message("destination.rubricAsLab"),
      remedy: message("destination.rubricAsLabRemedy"),
    });
  }
  if (answer === undefined) checkMayHandOut(lab, [basename(file)]);
  const paths = new Map([
    ...lab.studentFiles.map((name) => [name, join(lab.path, name)] as const),
    ...(answer === undefined ? [] : sourcePaths(disk, lab, overlayNamed(lab, answer))),
  ]);
  // The lab's own may name what only its teacher has.
  paths.delete(TSCONFIG_FILE);
  const written = writeLab(folder, paths, lab.scenarios, editorFiles());
  return { scenario: join(folder, basename(file)), ...written, withheld: lab.withheld };
}

/** A small complete lab, with its teacher/. Throws `InputError`, as `writeLab` does. */
export function copyLabTemplate(folder: string): Copy {
  const lab = readLabFolder(disk, packagePath("firmware", "lab-template"));
  const teacherFiles = listLabFiles(disk, join(lab.path, TEACHER_FOLDER)).names;
  const names = [...lab.studentFiles, ...teacherFiles.map((name) => `${TEACHER_FOLDER}/${name}`)];
  const paths = new Map(names.map((name) => [name, join(lab.path, name)]));
  const forEditors = new Map([...editorFiles(), teacherTsconfig(teacherFiles)]);
  return { scenario: folder, ...writeLab(folder, paths, lab.scenarios, forEditors), withheld: [] };
}

function overlayNamed(lab: LabFolder, typed: string): Overlay {
  const { solution, wrong = [] } = (!lab.bundled && readTeacherFolder(disk, lab.path)) || {};
  const overlays = [...(solution ? [solution] : []), ...wrong];
  const names = overlays.map(({ name }) => name);
  const wanted = typed.replace(/^(teacher[\\/])?(wrong[\\/])?|[\\/]$/gi, "");
  const overlay = overlays.find(({ name }) => name === spelt(wanted, names));
  if (overlay) return overlay;
  throw new InputError({
    cause: lab.bundled
      ? message("destination.answerOfBundled")
      : message("destination.unknownAnswer", { typed: quote(typed) }),
    remedy:
      names.length > 0 ? suggest(wanted, names, message("destination.itsAnswers")) : undefined,
  });
}

/**
 * `paths` has, by each file's name, where it comes from. It never overwrites: if the folder has any
 * of them, it throws `InputError` and writes nothing. A copy that fails leaves nothing behind.
 */
function writeLab(
  folder: string,
  paths: Map<string, string>,
  scenarios: string[],
  forEditors: Map<string, string>,
): Pick<Copy, "files" | "kept"> {
  const files = [...paths.keys()].sort();
  checkDestination(folder, files);
  const contents = new Map<string, Content>();
  for (const [name, path] of paths) {
    const bytes = readLabFile(disk, path);
    const content = scenarios.includes(name) ? withSchema(decodeUtf8(bytes, path)) : bytes;
    contents.set(join(folder, name), content);
  }
  const kept: string[] = [];
  for (const [name, text] of forEditors) {
    if (existsSync(join(folder, name))) kept.push(name);
    else contents.set(join(folder, name), text);
  }
  writeTogether(contents);
  return { files, kept };
}

function withSchema(scenario: string): string {
  if (scenario.includes(SCHEMA_COMMENT)) return scenario;
  return SCHEMA_COMMENT + (scenario.includes("\r\n") ? "\r\n" : "\n") + scenario;
}

function checkDestination(folder: string, files: string[]): void {
  const remedy = message("destination.nothingWritten");
  if (folder.trim() === "")
    throw new InputError({ cause: message("destination.noFolderName"), remedy });
  if (existsSync(folder) && !statSync(folder).isDirectory()) {
    throw new InputError({ file: folder, cause: message("destination.fileAsFolder"), remedy });
  }
  const taken = files.filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) {
    const cause = message("destination.taken", { taken: taken.join(", ") });
    throw new InputError({ file: folder, cause, remedy });
  }
}
