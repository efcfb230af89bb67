// From the files and folders that a teacher gives to one submission for each student.

import { basename, extname, resolve } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isUnnamedZip } from "../lab/work-manifest.js";
import { message } from "../messages/message.js";
import { InputError, type Problem, toProblem } from "../problem.js";
import { listed } from "../spelling.js";
import { type Entry, SUPPORT_FOLDER } from "./entries.js";
import { layoutsOf } from "./layout.js";
import { labelsOf, type Naming } from "./learning-platforms.js";
import { isFirmwareFile } from "./sources.js";

export interface Submission {
  student: string;
  /** The learning platform's, or "". */
  id: string;
  /** Where it was found. */
  path: string;
  /** Its files and folders, under the names that the student gave them. Rejects with `InputError`. */
  entries(): Promise<Entry[]>;
}

export interface SubmissionList {
  /** By name. */
  submissions: Submission[];
  /** The paths of files that seem to be nobody's work. */
  skipped: string[];
  /** Where it is not sure whose work something is. */
  warnings: Problem[];
}

/** The order of names in a gradebook. */
export const byName = new Intl.Collator("es", { numeric: true }).compare;

/** `ignored` is a folder to leave out, such as the one for the grades. Rejects with `InputError`. */
export async function submissionsIn(
  files: FileStore,
  entries: readonly Entry[],
  mainName: string,
  ignored: string,
): Promise<SubmissionList> {
  const list: SubmissionList = { submissions: [], skipped: [], warnings: [] };
  const naming: Naming = { files, mainName };
  const wanted = ({ name, path }: Entry): boolean =>
    name !== SUPPORT_FOLDER && resolve(path) !== resolve(ignored);

  const located = entries.filter(wanted);
  const given = [...new Map(located.map((entry) => [resolve(entry.path), entry])).values()];
  const alone = given.length === 1;
  const singles: Entry[] = [];
  for (const [entry, layout] of await layoutsOf(given, { ...naming, alone, wanted })) {
    const group = alone ? "" : `${stemOf(entry)}/`;
    if (layout.kind === "one") {
      singles.push(entry);
      if (alone && layout.doubtful.length > 0)
        list.warnings.push(oneStudentWarning(entry, layout.doubtful));
    } else if (layout.kind === "class") {
      const folders = layout.entries.filter(({ kind }) => kind === "folder");
      const nameOf = ({ name }: Entry): string => group + (layout.names.get(name) ?? name);
      list.submissions.push(...folders.map((folder) => plainSubmission(folder, nameOf(folder))));
    } else {
      list.skipped.push(...layout.helpers.map(({ path }) => path));
      const works = layout.entries.filter((each) => !layout.helpers.includes(each));
      addSubmissions(list, works, naming, group);
    }
  }
  addSubmissions(list, singles, naming, "");

  if (list.submissions.length === 0) {
    throw new InputError({
      cause: message("grading.noSubmissions"),
      remedy: message("grading.noSubmissionsRemedy"),
    });
  }
  list.submissions.sort((a, b) => byName(a.student, b.student) || byName(a.path, b.path));
  return list;
}

/** Each of `entries` is a student's, or part of a student's. */
function addSubmissions(
  list: SubmissionList,
  entries: Entry[],
  naming: Naming,
  group: string,
): void {
  const labels = labelsOf(entries, naming);
  const asHandedIn = async (entry: Entry): Promise<Entry[]> => {
    const original = labels.get(entry)?.original;
    if (original) return [{ ...entry, name: original }];
    return "children" in entry ? entry.children() : [entry];
  };
  const partsByAttempt = new Map<string, Entry[]>();
  for (const entry of entries) {
    const label = labels.get(entry);
    if (label) {
      const key = [label.student, label.id, label.attempt].join("\n");
      const parts = partsByAttempt.get(key) ?? [];
      partsByAttempt.set(key, parts);
      if (parts.push(entry) > 1) continue;
      const entries = async () => (await Promise.all(parts.map(asHandedIn))).flat();
      list.submissions.push({ student: label.student, id: label.id, path: entry.path, entries });
    } else if ("children" in entry || isFirmwareFile(entry)) {
      list.submissions.push(plainSubmission(entry, group + stemOf(entry)));
      if (entry.name.replace(/ ?\(\d+\)/, "") === naming.mainName || isUnnamedZip(entry.name))
        list.warnings.push(unnamedWarning(entry));
    } else list.skipped.push(entry.path);
  }
}

function plainSubmission(entry: Entry, student: string): Submission {
  const entries = async () => (entry.kind === "folder" ? entry.children() : [entry]);
  return { student, id: "", path: entry.path, entries };
}

function oneStudentWarning({ path }: Entry, doubtful: Entry[]): Problem {
  return toProblem({
    file: path,
    cause: message("grading.oneStudent", { doubtful: listed(doubtful.map(({ name }) => name)) }),
    remedy: message("grading.oneStudentRemedy"),
  });
}

function unnamedWarning({ path }: Entry): Problem {
  return toProblem({
    file: path,
    cause: message("grading.anonymous"),
    remedy: message("grading.anonymousRemedy"),
  });
}

function stemOf({ kind, name }: Entry): string {
  return kind === "folder" ? name : basename(name, extname(name));
}
