// Finds what belongs in teacher/ and lies outside it, where students would get it.
import { join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isProvided, TEACHER_FOLDER } from "../files/lab-paths.js";
import { nameIn } from "../files/paths.js";
import { InputError } from "../problem.js";
import { parseScenario } from "../scenario/load.js";
import { readScenarioText, SCENARIO_FILE } from "../scenario/locate.js";
import { isCode, isSource } from "../toolchain/extensions.js";
import { neededBy, stemOf } from "./imports.js";
import { findEntry, listLabFiles, readLabFile } from "./lab-files.js";
import type { Withheld } from "./withheld.js";

// Each also takes what people add to a name, as in "teacher copy" and "solution_v2.ts".
const TEACHER_NAME = /^(teachers?|instructors?|profe|profesor(as?|es)?|docentes?)(?![a-z])/;
const SOLUTION_NAME = /^(solutions?|solucion(es|ario)?)(?![a-z])/;
const WRONG_NAME = /^wrong$/;

/** What lies outside teacher/, by names from the lab's folder. */
interface Outside {
  path: string;
  names: string[];
  rubrics: string[];
  scenarios: string[];
}

export interface Misplaced {
  withheld: Withheld[];
  /** Whether the solution has code, and all its sources are the same as the lab's. */
  starterIsSolution: boolean;
}

const isNamed = (pattern: RegExp, name: string): boolean =>
  pattern.test(name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());

/** The starter's own files are never among them. Throws `InputError`. */
export function findMisplaced(files: FileStore, lab: Outside): Misplaced {
  const textOf = (name: string): string =>
    new TextDecoder().decode(readLabFile(files, join(lab.path, name)));
  const sizeOf = (name: string): number => files.stat(join(lab.path, name))?.size ?? 0;
  /** The same after an editor has changed the indentation or the line endings. */
  const contentOf = (name: string): string => textOf(name).normalize().replace(/\s+/g, "");

  const starter = starterFiles(files, lab, textOf);
  const folders = misnamedFolders(lab, starter);
  const others = lab.names.filter((name) => !folders.some((folder) => name.startsWith(folder)));

  const solution = solutionFiles(files, lab, folders).map(({ name, replaces }) => {
    const content = contentOf(name);
    // A new file of the solution may be the teacher's copy of a provided one.
    const originals = others.includes(replaces) ? [replaces] : others.filter(isProvided);
    return { name, content, isOwn: !originals.some((each) => contentOf(each) === content) };
  });
  const secrets = solution.filter(({ isOwn, content }) => isOwn && content !== "");
  // So that a large datasheet or video is not read.
  const largestCopy = 4 * Math.max(0, ...secrets.map(({ name }) => sizeOf(name)));

  const misplaced = (name: string): Withheld | [] => {
    const content = sizeOf(name) <= largestCopy ? contentOf(name) : undefined;
    const original = secrets.find((secret) => secret.content === content);
    if (original) return { name, reason: "copy", original: original.name };
    const isSolution = !isProvided(name) && isNamed(SOLUTION_NAME, name.split("/").at(-1) ?? "");
    return isSolution ? { name, reason: "name" } : [];
  };
  return {
    withheld: [
      ...folders.map((name): Withheld => ({ name, reason: "folder" })),
      ...others.filter((name) => !starter.includes(name)).flatMap(misplaced),
    ],
    starterIsSolution:
      solution.some(({ name }) => isCode(name)) &&
      !solution.some(({ name, isOwn }) => isOwn && isSource(name)),
  };
}

/** scenario.yaml, its firmware, and what that imports. With no such file, those of each scenario. */
function starterFiles(files: FileStore, lab: Outside, textOf: (name: string) => string): string[] {
  const scenarios = lab.scenarios.includes(SCENARIO_FILE) ? [SCENARIO_FILE] : lab.scenarios;
  const code = new Map(lab.names.filter(isCode).map((name) => [name, textOf(name)]));
  const stems = scenarios.flatMap((name) => {
    const file = join(lab.path, name);
    try {
      const { firmware } = parseScenario(files, readScenarioText(files, file), file);
      return [...neededBy(nameIn(lab.path, firmware), code)];
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
  return [...scenarios, ...lab.names.filter((name) => stems.includes(stemOf(name)))];
}

/** Those that have the name or the contents of a teacher's folder. Each name ends in a slash. */
function misnamedFolders({ names, rubrics }: Outside, starter: string[]): string[] {
  const isAnswers = (part = ""): boolean =>
    isNamed(SOLUTION_NAME, part) || isNamed(WRONG_NAME, part);
  const found = names.flatMap((name) => {
    const parts = name.split("/").slice(0, -1);
    const suspects = parts.flatMap((part, index) => {
      const folder = `${parts.slice(0, index + 1).join("/")}/`;
      const holdsTeachersFiles =
        isAnswers(parts[index + 1]) || (index === parts.length - 1 && rubrics.includes(name));
      const isForStudents = index === 0 && isProvided(folder);
      const isSuspect = isNamed(TEACHER_NAME, part) || isAnswers(part) || holdsTeachersFiles;
      return isSuspect && !isForStudents ? folder : [];
    });
    return suspects.find((folder) => !starter.some((each) => each.startsWith(folder))) ?? [];
  });
  const folders = [...new Set(found)];
  return folders.filter(
    (inner) => !folders.some((outer) => outer !== inner && inner.startsWith(outer)),
  );
}

/** In teacher/ and in the `misnamed` folders, each with the name of the file that it is laid over. */
function solutionFiles(
  files: FileStore,
  { path, names }: Outside,
  misnamed: string[],
): { name: string; replaces: string }[] {
  const teacher = findEntry(files, path, TEACHER_FOLDER);
  const inTeacher = (teacher ? files.list(teacher) : [])
    .filter(({ name }) => isNamed(SOLUTION_NAME, name))
    .flatMap(({ name }) => {
      const entry = join(teacher ?? "", name);
      const below =
        files.stat(entry)?.kind === "file" ? [""] : listLabFiles(files, entry, path).names;
      return below.map((each) => nameIn(path, join(entry, each)));
    });
  const inMisnamed = names.filter((name) => misnamed.some((folder) => name.startsWith(folder)));
  return [...inTeacher, ...inMisnamed].flatMap((name) => {
    const parts = name.split("/");
    const index = parts.findIndex((part) => isNamed(SOLUTION_NAME, part));
    return index < 0 ? [] : { name, replaces: parts.slice(index + 1).join("/") };
  });
}
