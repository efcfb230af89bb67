// The files of a lab that its firmware imports. A student who changed only the main file hands in
// only that.
import { basename, posix } from "#path";
import { InputError } from "../problem.js";
import type { Toolchain } from "../toolchain/toolchain.js";
import { neededBy, stemOf } from "./imports.js";
import type { Rubric } from "./rubric.js";
import type { Sources } from "./sources.js";

/** By their paths in the submission, the lab's helpers that it imports and does not have. */
export async function missingHelpers(
  toolchain: Toolchain,
  { criteria }: Rubric,
  { main, texts }: Sources,
): Promise<Map<string, string>> {
  const own = new Set([...texts.keys()].map(stemOf));
  if ([...neededBy(main, texts)].every((stem) => own.has(stem))) return new Map();

  const offered = new Map<string, string>();
  for (const firmware of new Set(criteria.flatMap(({ labFirmware }) => labFirmware ?? []))) {
    for (const [name, text] of await helpersOf(toolchain, firmware)) {
      const path = posix.join(posix.dirname(main), name);
      if (!own.has(stemOf(path))) offered.set(path, text);
    }
  }
  const needed = neededBy(main, new Map([...texts, ...offered]));
  return new Map([...offered].filter(([path]) => needed.has(stemOf(path))));
}

/** Only what it imports, since a solution may lie beside it. None if it is missing or does not compile. */
async function helpersOf(toolchain: Toolchain, main: string): Promise<[string, string][]> {
  try {
    const { sources } = await toolchain.compile({ main, timing: "ideal", untrusted: true });
    return Object.entries(sources).filter(([name]) => name !== basename(main));
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}
