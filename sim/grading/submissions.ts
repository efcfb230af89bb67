// From the paths that a teacher gives to one submission for each student.
import { existsSync } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import { InputError } from "../problem.js";
import { onDisk } from "../scenario/locate.js";
import { checkClassVersion, LaterFormat } from "./class-format.js";
import { type Entry, entryAt } from "./entries.js";
import { labelOf } from "./platforms.js";
import { filesIn, importedBy, isCode, rootsOf, textOf } from "./sources.js";

export interface Submission {
  student: string;
  /** The learning platform's, or "". */
  id: string;
  /** Where it was found. */
  path: string;
  /** Its files and folders, under the names that the student gave them. Throws `InputError`. */
  entries(): Entry[];
}

export interface Roll {
  /** By name. */
  submissions: Submission[];
  /** The paths of files that seem to be nobody's work. */
  skipped: string[];
}

/** `ignored` is a folder to leave out, such as the one for the grades. Throws `InputError`. */
export function findSubmissions(paths: readonly string[], mainName: string, ignored: string): Roll {
  const roll: Roll = { submissions: [], skipped: [] };
  const wanted = (entry: Entry): boolean => resolve(entry.path) !== resolve(ignored);

  /** Each of `entries` is a student's, or part of a student's. */
  const enrol = (entries: Entry[], group = ""): void => {
    const labelled = new Map<string, Entry[]>();
    for (const entry of entries.filter(wanted)) {
      const { name, path } = entry;
      const label = labelOf(name);
      if (label) {
        const key = [label.student, label.id, label.attempt].join("\n");
        const parts = labelled.get(key) ?? [];
        labelled.set(key, parts);
        if (parts.push(entry) > 1) continue;
        const entries = () => parts.flatMap(asHandedIn);
        roll.submissions.push({ student: label.student, id: label.id, path, entries });
      } else if ("children" in entry || isCode(entry)) {
        const entries = () => (entry.kind === "folder" ? entry.children() : [entry]);
        roll.submissions.push({ student: group + stemOf(entry), id: "", path, entries });
      } else roll.skipped.push(path);
    }
  };

  const located = paths.map((path) => locate(path, mainName)).filter(wanted);
  const given = [...new Map(located.map((entry) => [resolve(entry.path), entry])).values()];
  const alone = given.length === 1;
  const singles = given.filter((entry) => {
    const students = studentsIn(entry, mainName, alone, wanted);
    if (students) enrol(students, alone ? "" : `${stemOf(entry)}/`);
    return !students;
  });
  enrol(singles);

  if (roll.submissions.length === 0) {
    throw new InputError({
      cause: "There are no submissions there.",
      remedy: "Give .ts files, folders or zip files, or one folder or zip that holds them all.",
    });
  }
  const order = new Intl.Collator("es", { numeric: true }).compare;
  roll.submissions.sort((a, b) => order(a.student, b.student) || order(a.path, b.path));
  return roll;
}

function locate(typed: string, mainName: string): Entry {
  const found = onDisk(typed);
  if (!existsSync(found)) {
    throw new InputError({
      file: typed,
      cause: "There is no such file or folder.",
      // Windows leaves wildcards for each program to expand.
      remedy: /[*?]/.test(typed)
        ? "In place of a pattern, give the folder that holds the submissions."
        : "Put a name with spaces in quotes.",
    });
  }
  // Everyone's file has this name, so it is the folder that tells whose it is.
  const path = basename(found) === mainName ? dirname(found) : found;
  return entryAt(path, basename(resolve(path)).normalize());
}

/** Undefined unless `entry` holds the work of several students, or could only be meant to. */
function studentsIn(
  entry: Entry,
  mainName: string,
  alone: boolean,
  wanted: (entry: Entry) => boolean,
): Entry[] | undefined {
  if (!("children" in entry) || labelOf(entry.name)) return undefined;
  try {
    const children = entry.children().filter(wanted);
    if (children.some(({ name }) => labelOf(name))) return children;
    const benches = benchesIn(children);
    if (benches) return benches;
    const hasMain = children.some(({ name }) => name.toLowerCase() === mainName.toLowerCase());
    if (hasMain && children.some(({ name }) => name === "scenario.yaml")) return undefined;

    const folders = children.filter((child) => "children" in child);
    const loose = new Map(children.filter(isCode).map((file) => [file.name, textOf(file)]));
    const roots = rootsOf(loose);
    const [only] = folders;
    if (only && !hasMain && folders.length === 1 && roots.length === 0) {
      return studentsIn(only, mainName, alone, wanted) ?? (alone ? children : undefined);
    }
    const imported = new Set([...importedBy(loose)].map((path) => path.split("/")[0]));
    const apart = folders.filter((folder) => !imported.has(folder.name) && holdsCode(folder));
    const works = roots.length + apart.length;
    // Google Classroom keeps everyone's own file names, so one of them may well be main.ts.
    if (hasMain) return alone && works > 1 ? children : undefined;
    return works > 1 || (alone && roots.length === 0) ? children : undefined;
  } catch (error) {
    // Among others, it is one student's trouble, which their row will tell.
    if (error instanceof InputError && !alone && !(error instanceof LaterFormat)) return undefined;
    throw error;
  }
}

/** The students' folders, if these are the contents of the folder that `irqlab class` keeps. */
function benchesIn(children: Entry[]): Entry[] | undefined {
  const named = (name: string) => children.find((child) => child.name === name);
  const register = named("class.json");
  if (register?.kind !== "file" || !named("lab")) return undefined;
  checkClassVersion(textOf(register), register.path);
  const students = named("students");
  return students?.kind === "folder" ? students.children() : [];
}

function holdsCode(folder: Entry): boolean {
  try {
    const { files, unread } = filesIn([folder]);
    return unread.length > 0 || [...files.values()].some(isCode);
  } catch (error) {
    if (error instanceof InputError) return true;
    throw error;
  }
}

function asHandedIn(entry: Entry): Entry[] {
  const original = labelOf(entry.name)?.original;
  if (original) return [{ ...entry, name: original }];
  return "children" in entry ? entry.children() : [entry];
}

function stemOf({ kind, name }: Entry): string {
  return kind === "folder" ? name : name.replace(/( - main)?\.\w+$/, "");
}
