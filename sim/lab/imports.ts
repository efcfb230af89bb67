// What the files of a lab or a submission seem to import, read from their text. The compiler may find otherwise.
import { posix } from "#path";
import { isTabOf } from "../toolchain/c/arduino/sketch.js";
import { isHeader, isTab } from "../toolchain/c/language.js";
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

/** The other files of a sketch, which are built with it though nothing names them. */
function tabsOf(main: string, texts: Texts): string[] {
  if (!isTab(main)) return [];
  const belongs = isTabOf(texts.get(main) ?? "");
  const isBeside = (path: string): boolean =>
    path !== main && isTab(path) && posix.dirname(path) === posix.dirname(main);
  return [...texts].filter(([path, text]) => isBeside(path) && belongs(text)).map(([path]) => path);
}

/** The stems of `main` and of all that it imports, directly or not. */
export function neededBy(main: string, texts: Texts): Set<string> {
  const byStem = groupBy(texts, ([path]) => stemOf(path));
  const needed = new Set([main, ...tabsOf(main, texts)].map(stemOf));
  for (const stem of needed)
    for (const next of importedBy(byStem.get(stem) ?? [])) needed.add(next);
  return needed;
}

/** The code files that no other imports, each of which could start a firmware. */
export function rootsOf(texts: Texts): string[] {
  const imported = importedBy(texts);
  const sketches = [...texts.keys()].filter(
    (path) => isTab(path) && hasMain(path, texts.get(path)),
  );
  // Among several sketches, a file with no loop() may well be one more student's.
  for (const [only = "", ...others] of groupBy(sketches, posix.dirname).values()) {
    if (others.length === 0) for (const tab of tabsOf(only, texts)) imported.add(stemOf(tab));
  }
  return [...texts.keys()].filter(
    (path) => isFirmware(path) && !isHeader(path) && !imported.has(stemOf(path)),
  );
}
