// From whatever a student handed in to the texts of one firmware.
import { posix } from "node:path";
import { MAX_SOURCE_BYTES, TOO_LARGE } from "../compiler/limits.js";
import { InputError } from "../problem.js";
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

/** Every file and link, by path. A zip is opened, but not a further zip inside it. */
export function filesIn(entries: readonly Entry[]): Map<string, Entry> {
  const files = new Map<string, Entry>();
  let count = 0;
  const walk = (entry: Entry, steps: string[], zipped: boolean): void => {
    if (++count > MOST_ENTRIES) {
      throw new InputError({ cause: `The submission has over ${MOST_ENTRIES} files.` });
    }
    if (entry.kind === "file" || entry.kind === "link" || (entry.kind === "zip" && zipped)) {
      files.set(steps.join("/"), entry);
    } else if (steps.length < MOST_LEVELS) {
      for (const child of entry.children()) {
        walk(child, [...steps, child.name], zipped || entry.kind === "zip");
      }
    }
  };
  for (const entry of entries) walk(entry, [entry.name], false);
  return files;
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
 * `mainName` is what the rubric calls the main file. Of several, one in a folder named for one of
 * `labs` comes first, and then the least deep. Throws `InputError`.
 */
export function sourcesIn(entries: readonly Entry[], mainName: string, labs: string[]): Sources {
  const files = filesIn(entries);
  const texts = new Map<string, string>();
  let bytes = 0;
  for (const [path, file] of files) {
    if (file.kind !== "file" || !(CODE.test(path) || DATA.test(path))) continue;
    if (file.bytes <= MAX_SOURCE_BYTES) bytes += file.bytes;
    else if (CODE.test(path)) throw new InputError({ file: path, ...TOO_LARGE });
    else continue;
    if (bytes > MOST_BYTES) throw new InputError(TOO_LARGE);
    texts.set(path, textOf(file));
  }
  const imported = importedBy(texts);
  for (const [path, text] of [...texts]) {
    const first = path.replace(COPY_NUMBER, "");
    if (texts.has(first) || !imported.has(stemOf(first)) || imported.has(stemOf(path))) continue;
    texts.delete(path);
    texts.set(first, text);
  }

  const named = [...texts.keys()].filter(
    (path) => posix.basename(path).toLowerCase() === mainName.toLowerCase(),
  );
  let mains = named.length > 0 ? named : rootsOf(texts);
  const prefer = (test: (path: string) => boolean): void => {
    if (mains.some(test)) mains = mains.filter(test);
  };
  const depthOf = (path: string): number => path.split("/").length;
  if (named.length === 0) prefer((path) => /\bexport\s+default\b/.test(texts.get(path) ?? ""));
  prefer((path) => labs.includes(posix.basename(posix.dirname(path))));
  const least = Math.min(...mains.map(depthOf));
  prefer((path) => depthOf(path) === least);

  const [main, rival] = mains.sort();
  if (main === undefined) throw new InputError(nothingIn(files, mainName));
  if (rival !== undefined) {
    throw new InputError({
      cause: `It is not clear which file is the firmware: ${listed(mains)}.`,
      remedy: `Hand in one ${mainName}, with the files that it imports.`,
    });
  }
  if (texts.get(main)?.trim() === "")
    throw new InputError({ file: main, cause: "The file is empty." });
  return { main, texts };
}

function nothingIn(files: Map<string, Entry>, mainName: string) {
  const names = [...files].map(([path, { kind }]) => (kind === "link" ? `${path} (a link)` : path));
  return {
    cause: names.length > 0 ? `There is no firmware among ${listed(names)}.` : "It is empty.",
    remedy: `Hand in ${mainName}, with the files that it imports.`,
  };
}
