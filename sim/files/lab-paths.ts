// The two folders of a lab that have rules: teacher/ is never read for a student, and provided/ is
// never written by one. Letter case is ignored, as the disks of Windows and macOS ignore it.

import { join, relative, resolve, sep } from "#path";
import { message } from "../messages/message.js";
import type { FileStore } from "./file-store.js";
import { isNamedWithin, isWithin, resolved } from "./paths.js";

export const TEACHER_FOLDER = "teacher";
/** A copy that `irqlab new --answer` made has this file. */
export const ANSWER_MARK = ".irqlab/has-answer";
export const PROVIDED_FOLDER = "provided";

export const OUT_OF_TEACHER_FOLDER = message("files.outOfTeacherFolder", {
  teacherFolder: TEACHER_FOLDER,
  providedFolder: PROVIDED_FOLDER,
});

/** Whether a name, counted from a lab's folder with forward slashes, lies in provided/. */
export const isProvided = (name: string): boolean =>
  name.toLowerCase().startsWith(`${PROVIDED_FOLDER}/`);

/**
 * Whether `path` lies in the teacher/ of a lab at or below `root`, by its name or through a link.
 * It need not exist. What is above `root` does not count: the user may be called "teacher".
 */
export function isInTeacherFolder(files: FileStore, root: string, path: string): boolean {
  const [realRoot, realPath] = [resolved(files, root), resolved(files, path)];
  return (
    passesTeacherFolder(files, resolve(root), resolve(path)) ||
    passesTeacherFolder(files, realRoot, realPath) ||
    linkedTeacherFolders(files, realRoot).some((folder) => isNamedWithin(folder, realPath))
  );
}

/** Whether a scenario, an import or a handout may use `path`, if `root` is open to it. */
export function isReachable(files: FileStore, root: string, path: string): boolean {
  return isWithin(files, root, path) && !isInTeacherFolder(files, root, path);
}

function passesTeacherFolder(files: FileStore, root: string, path: string): boolean {
  if (!isNamedWithin(root, path)) return false;
  const parts = relative(root, path).split(sep);
  const holdsScenario = (folder: string): boolean =>
    files.list(folder).some(({ name }) => /\.ya?ml$/i.test(name));
  return parts.some(
    (part, index) =>
      part.toLowerCase() === TEACHER_FOLDER && holdsScenario(join(root, ...parts.slice(0, index))),
  );
}

/** Where teacher/ leads if it is a link, since its files have a second name there. */
function linkedTeacherFolders(files: FileStore, root: string): string[] {
  return files
    .list(root)
    .filter(({ name, kind }) => kind === "other" && name.toLowerCase() === TEACHER_FOLDER)
    .map(({ name }) => resolved(files, join(root, name)))
    .filter((folder) => !isNamedWithin(folder, root));
}
