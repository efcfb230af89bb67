// The lab's files that a submission is built with: all of provided/, and those of the starter that
// it lacks. A student who changed only the main file hands in only that.
import { basename, posix } from "#path";
import { importedBy, neededBy, stemOf, type Texts } from "../lab/imports.js";
import { InputError } from "../problem.js";
import { isTab } from "../toolchain/c/language.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import type { Rubric } from "./rubric.js";
import type { Sources } from "./sources.js";

/** Paths are those of the submission. */
export interface Completed {
  /** The file that starts the firmware. */
  start: string;
  /** The student's and the lab's. */
  texts: Texts;
  /** The starter's files that it imports and does not have. */
  helpers: string[];
  /** The files that the student changed in provided/, or added to it. */
  changedProvided: string[];
}

export async function withLabFiles(
  toolchain: Toolchain,
  rubric: Rubric,
  { main, texts, ignored }: Sources,
): Promise<Completed> {
  const placed = (name: string): string => posix.join(posix.dirname(main), name);
  const { provided, start: providedStart } = rubric.labSources;
  const start = providedStart === undefined ? main : placed(providedStart);
  const given = new Map([...provided].map(([name, text]) => [placed(name), text]));
  const own = new Map([...texts, ...given, ...otherSpellings(given, texts)]);

  const stems = new Set([...own.keys()].map(stemOf));
  // Nothing in a sketch names its tabs.
  const lacksSome = isTab(start) || [...neededBy(start, own)].some((stem) => !stems.has(stem));
  const offered = (lacksSome ? await starterFiles(toolchain, rubric) : [])
    .map(([name, text]): [string, string] => [placed(name), text])
    .filter(([path]) => !stems.has(stemOf(path)));
  const needed = neededBy(start, new Map([...own, ...offered]));
  const helpers = offered.filter(([path]) => needed.has(stemOf(path)));

  const plain = (text = ""): string => text.replace(/\s+/g, " ").trim();
  return {
    start,
    texts: new Map([...own, ...helpers]),
    helpers: helpers.map(([path]) => path),
    changedProvided: [...ignored]
      .filter(([path, text]) => plain(text) !== plain(own.get(path)))
      .map(([path]) => path),
  };
}

/** A student whose disk ignores letter case may have imported "./Provided/Lights.js". */
function otherSpellings(provided: Texts, student: Texts): [string, string][] {
  const imported = [...importedBy(student)];
  return [...provided].flatMap(([path, text]) => {
    const stem = stemOf(path);
    return imported
      .filter((typed) => typed !== stem && typed.toLowerCase() === stem.toLowerCase())
      .map((typed): [string, string] => [typed + path.slice(stem.length), text]);
  });
}

async function starterFiles(
  toolchain: Toolchain,
  { criteria, labSources }: Rubric,
): Promise<[string, string][]> {
  if (labSources.starter) return [...labSources.starter];
  const found: [string, string][] = [];
  for (const firmware of new Set(criteria.flatMap(({ labFirmware }) => labFirmware ?? []))) {
    found.push(...(await helpersOf(toolchain, firmware)));
  }
  return found;
}

/** Only what it imports, since a solution may lie beside it. None if it is missing or does not compile. */
async function helpersOf(toolchain: Toolchain, main: string): Promise<[string, string][]> {
  try {
    const { sources } = await toolchain.compile({ main, timing: "realistic", untrusted: true });
    return Object.entries(sources).filter(([name]) => name !== basename(main));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
