// From whatever a student handed in to the texts of one firmware.
import { posix } from "node:path";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "../compiler/limits.js";
import { InputError, type Problem } from "../problem.js";
import { listed } from "../scenario/spelling.js";
import type { Entry } from "./entries.js";

const MOST_LEVELS = 12;
const MOST_ENTRIES = 5000;
/** Of all the sources handed in, which may be those of several labs. */
const MOST_BYTES = 8 * MAX_SOURCE_BYTES;

const CODE = /(?<!\.(d|test|spec|config))\.m?[jt]s$/i;
const DATA = /(?<!(^|\/)(package(-lock)?|tsconfig))\.json$/i;
/** What a platform or a browser adds to a name that it has seen before: "-1" or " (1)". */
const COPY_NUMBER = /(-\d+| ?\(\d+\))(?=\.\w+$)/;

export interface Sources {
  /** One of `texts`. */
  main: string;
  /** By path inside the submission, with forward slashes. */
  texts: Map<string, string>;
}

type File = Entry & { kind: "file" };

export const isCode = (entry: Entry): entry is File =>
  entry.kind === "file" && CODE.test(entry.name);

interface Contents {
  /** Every file and link, by path. */
  files: Map<string, Entry>;
  /** The zips and folders that could not be opened. */
  unread: Problem[];
}

/** A zip is opened, but not a further zip inside it. */
export function filesIn(entries: readonly Entry[]): Contents {
  const files = new Map<string, Entry>();
  const unread: Problem[] = [];
  let count = 0;
  const childrenOf = (entry: Entry & { kind: "folder" | "zip" }): Entry[] => {
    try {
      return entry.children();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push(...error.problems);
      return [];
    }
  };
  const walk = (entry: Entry, steps: string[], zipped: boolean): void => {
    if (++count > MOST_ENTRIES) {
      throw new InputError({ cause: `The submission has over ${MOST_ENTRIES} files.` });
    }
    if (entry.kind === "file" || entry.kind === "link" || (entry.kind === "zip" && zipped)) {
      files.set(steps.join("/"), entry);
    } else if (steps.length < MOST_LEVELS) {
      for (const child of childrenOf(entry)) {
        walk(child, [...steps, child.name], zipped || entry.kind === "zip");
      }
    }
  };
  for (const entry of entries) walk(entry, [entry.name], false);
  return { files, unread };
}

/** Empty for a file that is too large to compile. */
export function textOf(file: File): string {
  return file.bytes > MAX_SOURCE_BYTES ? "" : new TextDecoder().decode(file.read());
}

/** The paths, without their endings, that these files seem to import. The compiler has the last word. */
export function importedBy(texts: Map<string, string>): Set<string> {
  return new Set(
    [...texts].flatMap(([path, text]) =>
      [...text.matchAll(/\b(?:from|import)\s*["'](\.\.?\/[^"'\n]{1,200})["']/g)].map(
        ([, to = ""]) => stemOf(posix.join(posix.dirname(path), to.normalize())),
      ),
    ),
  );
}

const stemOf = (path: string): string => path.replace(/(\/index)?\.m?[jt]s$/i, "");

/** The code files that no other imports, each of which could start a firmware. */
export function rootsOf(texts: Map<string, string>): string[] {
  const imported = importedBy(texts);
  return [...texts.keys()].filter((path) => CODE.test(path) && !imported.has(stemOf(path)));
}

/**
 * `mainName` is what the rubric calls the main file, and `labs` are those that it grades. What is
 * damaged or too large matters only if the firmware may need it. Throws `InputError`.
 */
export function sourcesIn(entries: readonly Entry[], mainName: string, labs: string[]): Sources {
  const { files, unread } = filesIn(entries);
  const sources = [...files].filter(
    (pair): pair is [string, File] =>
      pair[1].kind === "file" && (CODE.test(pair[0]) || DATA.test(pair[0])),
  );
  const large = sources.filter(([, { bytes }]) => bytes > MAX_SOURCE_BYTES).map(([path]) => path);
  const bytes = sources.reduce(
    (sum, [path, file]) => sum + (large.includes(path) ? 0 : file.bytes),
    0,
  );
  if (bytes > MOST_BYTES) throw new InputError(TOO_LARGE);
  const texts = new Map(sources.map(([path, file]) => [path, textOf(file)]));
  const imported = importedBy(texts);
  renameAsImported(texts, imported, large);

  const named = [...texts.keys()].filter(
    (path) => posix.basename(path).toLowerCase() === mainName.toLowerCase(),
  );
  if (named.length === 0 && unread.length > 0) throw new InputError(unread);
  const mains = likeliest(named.length > 0 ? named : rootsOf(texts), [
    (path) => named.length > 0 || /\bexport\s+default\b/.test(texts.get(path) ?? ""),
    (path) => labs.some((lab) => isNamedFor(posix.basename(posix.dirname(path)), lab)),
  ]);
  const [main, rival] = mains;
  if (main === undefined) throw new InputError(nothingIn(files, mainName));
  if (rival !== undefined) {
    throw new InputError({
      cause: `It is not clear which file is the firmware: ${listed(mains)}.`,
      remedy: `Hand in one ${mainName}, with the files that it imports.`,
    });
  }
  const needed = large.find((path) => path === main || imported.has(stemOf(path)));
  if (needed !== undefined) throw new InputError({ file: needed, ...TOO_LARGE });
  if (texts.get(main)?.trim() === "")
    throw new InputError({ file: main, cause: "The file is empty." });
  return { main, texts };
}

/**
 * An import that worked on the student's computer must work here, though a platform has numbered
 * the file since, or their disk ignores letter case. The `fixed` paths keep their names.
 */
function renameAsImported(
  texts: Map<string, string>,
  imported: Set<string>,
  fixed: string[],
): void {
  const spellings = new Map([...imported].map((stem) => [stem.toLowerCase(), stem]));
  for (const [path, text] of [...texts]) {
    if (imported.has(stemOf(path)) || fixed.includes(path)) continue;
    const first = path.replace(COPY_NUMBER, "");
    const stem = spellings.get(stemOf(first).toLowerCase());
    const meant = stem && stem + first.slice(stemOf(first).length);
    if (!meant || texts.has(meant)) continue;
    texts.delete(path);
    texts.set(meant, text);
  }
}

/** The handouts call the folder of lab2-watchdog "lab2", and a student may well type "Lab 2". */
function isNamedFor(folder: string, lab: string): boolean {
  const plain = (name = "") => name.toLowerCase().replace(/\.zip$|[\s_-]/g, "");
  return [lab, lab.split("-")[0]].map(plain).includes(plain(folder));
}

/** Narrows `paths` by each test that any of them passes, and then to the least deep. */
function likeliest(paths: string[], tests: ((path: string) => boolean)[]): string[] {
  const left = tests.reduce((kept, test) => (kept.some(test) ? kept.filter(test) : kept), paths);
  const depthOf = (path: string): number => path.split("/").length;
  const least = Math.min(...left.map(depthOf));
  return left.filter((path) => depthOf(path) === least).sort();
}

function nothingIn(files: Map<string, Entry>, mainName: string) {
  const names = [...files].map(([path, { kind }]) => (kind === "link" ? `${path} (a link)` : path));
  return {
    cause: names.length > 0 ? `There is no firmware among ${listed(names)}.` : "It is empty.",
    remedy: `Hand in ${mainName}, with the files that it imports.`,
  };
}
