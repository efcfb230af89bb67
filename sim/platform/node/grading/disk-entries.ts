// Hand-ins on this computer's disk. A FileStore would not say why a folder cannot be read.

import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { type Entry, fileOrZip, IGNORED_NAMES, MOST_ZIP_MB } from "../../../grading/entries.js";
import { type SubmissionList, submissionsIn } from "../../../grading/submissions.js";
import { message } from "../../../messages/message.js";
import { InputError } from "../../../problem.js";
import { onDisk } from "../../../scenario/locate.js";
import { disk } from "../disk.js";

/** `submissionsIn` for the paths that a teacher typed. */
export async function findSubmissions(
  paths: readonly string[],
  mainName: string,
  ignored: string,
): Promise<SubmissionList> {
  const entries = paths.map((path) => locate(path, mainName));
  return submissionsIn(disk, entries, mainName, ignored);
}

function locate(typed: string, mainName: string): Entry {
  const found = onDisk(disk, typed);
  if (!existsSync(found)) {
    throw new InputError({
      file: typed,
      cause: message("grading.notFound"),
      // Windows leaves wildcards for each program to expand.
      remedy: /[*?]/.test(typed) ? message("grading.noPatterns") : message("grading.quoteSpaces"),
    });
  }
  // Everyone's file has this name, so it is the folder that tells whose it is.
  const path = basename(found) === mainName ? dirname(found) : found;
  return entryAt(path, basename(resolve(path)).normalize());
}

/** Follows a link only at `path` itself. */
function entryAt(path: string, name: string): Entry {
  const stats = statSync(path);
  if (stats.isFile()) {
    const read = async () => readable(name, () => readFileSync(path));
    return fileOrZip(name, path, stats.size, read, MOST_ZIP_MB.onDisk);
  }
  if (!stats.isDirectory()) return { kind: "link", name, path };
  const children = async (): Promise<Entry[]> =>
    readable(name, () =>
      readdirSync(path, { withFileTypes: true })
        .filter((child) => !IGNORED_NAMES.test(child.name))
        .map((child): Entry => {
          const place = { name: child.name.normalize(), path: join(path, child.name) };
          return child.isSymbolicLink()
            ? { kind: "link", ...place }
            : entryAt(place.path, place.name);
        }),
    );
  return { kind: "folder", name, path, children };
}

function readable<T>(file: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    const { code, message: reason } = error as NodeJS.ErrnoException;
    throw new InputError({
      file,
      cause: message("scenario.unreadable", { code: code ?? reason }),
    });
  }
}
