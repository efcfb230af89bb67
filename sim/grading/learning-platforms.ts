// What learning platforms put into the names of files and folders. A name that only may be a
// platform's gets no label, and so is kept whole.
import { basename, dirname } from "#path";
import type { FileStore } from "../files/file-store.js";
import { groupBy } from "../lab/group-by.js";
import type { Entry } from "./entries.js";
import { isProjectName } from "./project-names.js";

export interface Label {
  student: string;
  id: string;
  /** Tells apart several attempts by one student, where the platform keeps them all. */
  attempt: string;
  /** The name that the student gave the file, or "" for a folder of the platform's own. */
  original: string;
}

/** What tells the names in a project from a student's: the bundled labs, and the main file. */
export interface Naming {
  files: FileStore;
  mainName: string;
}

/** Labels those of `entries` that are its own. One name can say how to read another. */
type Platform = (entries: Entry[], naming: Naming) => [Entry, Partial<Label>][];

/** Longer than any disk allows, so only a zip could hold one, and matching it would be slow. */
const LONGEST_NAME = 500;

export function labelsOf(entries: readonly Entry[], naming: Naming): Map<Entry, Label> {
  const labels = new Map<Entry, Label>();
  for (const platform of [
    moodle,
    blackboard,
    brightspace,
    canvasAnonymous,
    canvas,
    gitHub,
    google,
  ]) {
    const left = entries.filter((each) => !labels.has(each) && each.name.length <= LONGEST_NAME);
    for (const [entry, label] of platform(left, naming)) {
      const { student = "", id = "", attempt = "", original = "" } = label;
      labels.set(entry, { student, id, attempt, original });
    }
  }
  return labels;
}

type Groups = Record<string, string | undefined>;

const matching =
  (pattern: RegExp) =>
  (entries: Entry[]): [Entry, Groups][] =>
    entries.flatMap((entry): [Entry, Groups][] => {
      const groups = pattern.exec(entry.name)?.groups;
      return groups ? [[entry, groups]] : [];
    });

/**
 * "Ana Pérez_4711_assignsubmission_file", perhaps with "_" and a file's name. A group has its own
 * name and number there, and the default group has no number.
 */
const moodle: Platform = matching(
  /^(?<student>.+?)(?:_(?<id>\d+))?_+assignsubmission_[a-z]+_?(?<original>.*)$/s,
);

/** "4711-815 - Ana Pérez - Mar 1, 2025 1029 PM", perhaps with " - " and a file's name. */
const brightspace: Platform = matching(
  /^(?<id>\d+)-\d+ - (?<student>.+?) ?- (?<attempt>[^-]*\d{4}[^-]*?)(?: - (?<original>.*))?$/s,
);

/**
 * "Lab 2_aperez_attempt_2025-03-01-22-29-43_main.ts", with "attempt" in the teacher's language, and
 * a receipt that has ".txt" in place of the file's name. A time alone proves nothing.
 */
const blackboardFiles = matching(
  /^(?<start>[^_]*_.+?)_[\p{L}\p{M} ]+_(?<attempt>\d{4}(?:-\d\d){5})(?:_(?<original>.+)|\.txt|(?<=_(?:attempt|intento)_.{19}))$/su,
);

/** Both the assignment's title and a user name may have underscores. */
const blackboard: Platform = (entries) => {
  const files = blackboardFiles(entries);
  const starts = [...new Set(files.map(([, { start = "" }]) => start))];
  const assignments = groupBy(
    starts.map((start) => start.split("_")),
    ([first = ""]) => first,
  );
  const titleLengths = new Map([...assignments].map(([first, all]) => [first, titleLength(all)]));
  return files.map(([entry, { start = "", attempt, original }]) => {
    const parts = start.split("_");
    const student = parts.slice(titleLengths.get(parts[0] ?? "")).join("_");
    return [entry, { student, id: student, attempt, original }];
  });
};

/** How many of their parts are the title. Two students may share a first name, but hardly all. */
function titleLength(starts: string[][]): number {
  const isTitle = (part: string, index: number): boolean =>
    starts.every((parts) => parts[index] === part && index < parts.length - 1) &&
    (index === 0 || starts.length > 2 || /^\d\d?$/.test(part));
  return (starts[0] ?? []).findIndex((part, index) => !isTitle(part, index));
}

/** "anon_x7Kp2_920815_main.ts", with "LATE_" in front if it was. */
const canvasAnonymous: Platform = matching(
  /^(?:LATE_)?(?<student>anon_(?<id>[A-Za-z\d]{5}))_\d+_(?<original>.+)$/s,
);

/**
 * "perezana_4711_920815_main.ts", with "LATE_" before the numbers if it was. Canvas writes the name
 * in lower case with no spaces, and then the user's and the file's number, with no zero in front.
 */
const canvasFiles = matching(
  /^(?<student>[^\p{Lu}\s.]+?)_(?:LATE_|late_)?(?<id>[1-9]\d*)_(?<file>[1-9]\d*)_(?<original>.+)$/su,
);

const DATE =
  /^(20\d\d_(\d\d?|1[0-2][0-3]\d)_|20\d\d[01]\d[0-3]\d_|\d\d?_\d\d?_(20)?\d\d(\D|$)|\d{1,4}_20\d\d_)/;

const canvas: Platform = (entries, naming) => {
  const files = canvasFiles(entries).filter(
    ([, { student = "" }]) => !isProjectName(naming.files, student),
  );
  // A user's number is one student's, and a file's number is one file's.
  const consistent = [...groupBy(files, ([, { id = "" }]) => id).values()]
    .filter((same) => {
      const distinct = (key: string) => new Set(same.map(([, groups]) => groups[key])).size;
      return distinct("student") === 1 && distinct("file") === same.length;
    })
    .flat();
  const sure = consistent.filter(
    ([, { id, file, original }]) => !DATE.test(`${id}_${file}_${original}`),
  );
  return sure.length > consistent.length / 2 ? consistent : sure;
};

/** `gh classroom clone student-repos` makes "lab-2-submissions/lab-2-aperez". */
const gitHub: Platform = (entries) =>
  entries.flatMap((entry): [Entry, Partial<Label>][] => {
    const [, slug] = /^(.+-)submissions(\.zip)?$/.exec(basename(dirname(entry.path))) ?? [];
    if (!slug || entry.kind !== "folder" || !entry.name.startsWith(slug)) return [];
    const student = entry.name.slice(slug.length);
    return student === "" ? [] : [[entry, { student, id: student }]];
  });

/**
 * Google Classroom keeps the names of the files that students attach. Only its copies of the
 * teacher's files have a label: "Ana Pérez - main.ts".
 */
const google: Platform = (entries, naming) => {
  const files = matching(/^(?<student>.+) - (?<original>.+\.\w+)$/s)(entries);
  const students = new Set(
    files.flatMap(([, { student = "", original }]) =>
      original === naming.mainName && !isProjectName(naming.files, student) ? student : [],
    ),
  );
  return files.filter(([, { student = "" }]) => students.has(student));
};
