// What the files of a lab or a submission seem to import, read from their text. The compiler may find otherwise.
import { posix } from "#path";
import { isHeader } from "../toolchain/c/language.js";
import { isCode, syntaxOf } from "../toolchain/extensions.js";
import { groupBy } from "./group-by.js";

/** Code, but not declarations, tests or a tool's settings. */
export const isFirmware = (path: string): boolean =>
  isCode(path) && !/\.(d|test|spec|config)\.\w+$/i.test(path);

/** By path, with forward slashes. */
export type Texts = ReadonlyMap<string, string>;

/** A path as an import names it, with no extension. A header keeps its own, as queue.h is not queue.c. */
export const stemOf = (path: string): string =>
  isCode(path) && !isHeader(path) ? path.replace(/(\/index)?\.\w+$/i, "") : path;

export const hasMain = (path: string, text = ""): boolean => syntaxOf(path).hasMain(text);

/** The stems that these files import. */
export function importedBy(texts: Iterable<readonly [string, string]>): Set<string> {
  return new Set(
    [...texts].flatMap(([path, text]) =>
      syntaxOf(path)
        .importsIn(text)
        .map((to) => stemOf(posix.join(posix.dirname(path), to.normalize()))),
    ),
  );
}

/** The stems of `main` and of all that it imports, directly or not. */
export function neededBy(main: string, texts: Texts): Set<string> {
  const byStem = groupBy(texts, ([path]) => stemOf(path));
  const needed = new Set([stemOf(main)]);
  for (const stem of needed)
    for (const next of importedBy(byStem.get(stem) ?? [])) needed.add(next);
  return needed;
}

/** The code files that no other imports, each of which could start a firmware. */
export function rootsOf(texts: Texts): string[] {
  const imported = importedBy(texts);
  return [...texts.keys()].filter(
    (path) => isFirmware(path) && !isHeader(path) && !imported.has(stemOf(path)),
  );
}
