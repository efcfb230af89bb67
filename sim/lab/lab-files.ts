// Walks a lab's folder, or one that is laid over it.

import { join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isReachable } from "../files/lab-paths.js";
import { isWithin } from "../files/paths.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";

/** Where edited labs go, and where classes go, unless `--dir` says otherwise. */
export const COPIES_FOLDER = "irqlab-labs";
export const CLASSES_FOLDER = "irqlab-class";

/** What `site` leaves in the folder that it writes. */
export const SITE_RECORD = "irqlab-site.json";

export const MAX_LAB_ENTRIES = 2000;

const NOT_PART_OF_A_LAB = new RegExp(
  `^\\.|~$|^(node_modules|__MACOSX|Thumbs\\.db|desktop\\.ini|${COPIES_FOLDER}|${CLASSES_FOLDER})$`,
  "i",
);
/** What `class` and `grade` leave in the folders that they make, whatever those are called. */
const STUDENT_RECORDS = ["class.json", "grades.csv"];

export const holdsStudentRecords = (files: FileStore, folder: string): boolean =>
  STUDENT_RECORDS.some((name) => files.stat(join(folder, name)));

export interface Listing {
  /** With forward slashes, sorted. */
  names: string[];
  /** The links that were not followed: to a folder, to nothing, outside, or into teacher/. */
  refusedLinks: string[];
}

/**
 * The files below `folder`, without teacher/, hidden files, classes, grades and sites. A link counts
 * if it leads to a file inside `boundary`. Throws `InputError` if there are too many.
 */
export function listLabFiles(files: FileStore, folder: string, boundary = folder): Listing {
  const listing: Listing = { names: [], refusedLinks: [] };
  const mayUse = (path: string): boolean =>
    boundary === folder ? isReachable(files, folder, path) : isWithin(files, boundary, path);
  let entries = 0;
  const prefixes = [""];
  for (const prefix of prefixes) {
    for (const entry of files.list(join(folder, prefix))) {
      if (NOT_PART_OF_A_LAB.test(entry.name)) continue;
      if (++entries > MAX_LAB_ENTRIES) throw tooManyFiles(folder);
      const name = prefix + entry.name;
      const path = join(folder, name);
      if (entry.kind === "folder") {
        const isOutput = holdsStudentRecords(files, path) || files.stat(join(path, SITE_RECORD));
        if (mayUse(path) && !isOutput) prefixes.push(`${name}/`);
      } else if (entry.kind === "file" || (files.stat(path)?.kind === "file" && mayUse(path))) {
        listing.names.push(name);
      } else listing.refusedLinks.push(name);
    }
  }
  listing.names.sort();
  return listing;
}

/** Throws `InputError`. */
export function readLabFile(files: FileStore, path: string): Uint8Array {
  try {
    return files.read(path);
  } catch (error) {
    const { code } = error as { code: string };
    throw new InputError({ file: path, cause: message("files.unreadable", { code }) });
  }
}

function tooManyFiles(folder: string): InputError {
  return new InputError({
    file: folder,
    cause: message("lab.tooManyFiles", { maxLabEntries: MAX_LAB_ENTRIES }),
    remedy: message("lab.tooManyFilesRemedy"),
  });
}

/** The path of what `folder` holds under one of these names, in any letter case. */
export function findEntry(
  files: FileStore,
  folder: string,
  ...names: string[]
): string | undefined {
  const held = files.list(folder).map(({ name }) => name);
  const found =
    names.find((name) => held.includes(name)) ??
    held.find((name) => names.includes(name.toLowerCase()));
  return found && join(folder, found);
}
