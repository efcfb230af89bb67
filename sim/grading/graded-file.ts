// The one rule for which of a student's files is judged. `irqlab grade` and a class's wall share it.

import { posix } from "#path";
import { anyCase } from "../files/paths.js";
import { groupBy } from "../lab/group-by.js";
import { hasMain, isFirmware, rootsOf, type Texts } from "../lab/imports.js";
import { message } from "../messages/message.js";
import { type CodedProblem, InputError, type Problem } from "../problem.js";
import { isMapping } from "../scenario/field.js";
import { SCENARIO_FILE } from "../scenario/locate.js";
import { readSource } from "../scenario/source.js";
import { listed, spelt } from "../spelling.js";
import { isCode, isSource } from "../toolchain/extensions.js";

export const DEFAULT_MAIN = "main.ts";
export const isScenario = (path: string): boolean => isSource(path) && !isCode(path);

/** A file that could start the firmware. */
interface Candidate {
  path: string;
  /** That of the scenario that starts it, or else its own. */
  folder: string;
  hasScenario: boolean;
}

/**
 * The path of the file that starts a student's firmware. `texts` are their sources and scenarios,
 * `mainName` is what the teacher calls that file, and `labs` are the bundled labs being judged.
 * Throws `InputError` if several files could be it, and with `ifNone` if none could.
 */
export function gradedFile(
  texts: Texts,
  mainName: string,
  labs: readonly string[],
  ifNone: CodedProblem | Problem[] = { cause: message("grading.noMain", { mainName }) },
): string {
  const name = posix.basename(mainName);
  const top = commonFolder([...texts.keys()]);
  const named = [...texts.keys()].filter((path) => anyCase(posix.basename(path)) === anyCase(name));
  const roots = named.length > 0 ? [] : rootsOf(texts);
  const starters = roots.filter((path) => hasMain(path, texts.get(path)));
  const files = [...named, ...(starters.length > 0 ? starters : roots)];

  const byFolder = groupBy(texts.keys(), posix.dirname);
  const bySpelling = groupBy(texts.keys(), anyCase);
  const find = (path: string) => (texts.has(path) ? path : bySpelling.get(anyCase(path))?.[0]);
  const filesByFolder = groupBy(files, posix.dirname);
  const folders = new Set([top, ...filesByFolder.keys()]);
  const candidates = [...folders].flatMap((folder): Candidate[] => {
    const started = startedIn(byFolder.get(folder) ?? [], texts, name, (typed) =>
      find(posix.join(folder, typed.replaceAll("\\", "/"))),
    );
    if (started !== undefined) return [{ path: started, folder, hasScenario: true }];
    const inFolder = filesByFolder.get(folder) ?? [];
    return inFolder.map((path) => ({ path, folder, hasScenario: false }));
  });

  const isTheLab = ({ folder }: Candidate): boolean =>
    labs.some((lab) => isNamedFor(posix.basename(folder), lab));
  const [main, ...others] = likeliest(candidates, [
    (each) => each.hasScenario && isTheLab(each),
    (each) => each.hasScenario && each.folder === top,
    isTheLab,
  ]);
  if (main === undefined) throw new InputError(ifNone);
  if (others.length === 0) return main;
  throw new InputError({
    cause: message("grading.unclearMain", { main: listed([main, ...others]) }),
    remedy: message("grading.unclearMainRemedy", { name }),
  });
}

/**
 * What the student runs in this folder, if it has a scenario. A teacher who asks for a file by
 * another name than main.ts means that file, whatever the scenario starts.
 */
function startedIn(
  folder: string[],
  texts: Texts,
  mainName: string,
  find: (fromFolder: string) => string | undefined,
): string | undefined {
  const usual = find(SCENARIO_FILE);
  const scenarios = usual ? [usual] : folder.filter(isScenario);
  const written = new Set(scenarios.flatMap((path) => firmwareOf(texts.get(path) ?? "") ?? []));
  if (usual === undefined && written.size === 0) return undefined;

  const asked = find(mainName);
  if (asked !== undefined && mainName !== DEFAULT_MAIN) return asked;
  const [only] = written.size === 1 ? [...written].map(find) : [];
  return only !== undefined && isFirmware(only) ? only : asked;
}

/** Nothing else of a student's scenario is used, so nothing else in it needs to be right. */
export function firmwareOf(scenario: string): string | undefined {
  if (!/firmware/i.test(scenario)) return undefined;
  try {
    const { value } = readSource(scenario);
    const entries = isMapping(value) ? Object.entries(value) : [];
    const [, firmware] = entries.find(([key]) => spelt(key, ["firmware"])) ?? [];
    return typeof firmware === "string" ? firmware : undefined;
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

/** The folder that holds all of `paths`, which is "." unless the work was wrapped in another. */
function commonFolder(paths: readonly string[]): string {
  let folder = posix.dirname(paths[0] ?? "");
  while (folder !== "." && !paths.every((path) => path.startsWith(`${folder}/`))) {
    folder = posix.dirname(folder);
  }
  return folder;
}

/** The handouts call the folder of lab2-watchdog "lab2", and a student may well type "Lab 2". */
function isNamedFor(folder: string, lab: string): boolean {
  const plain = (name = ""): string => name.toLowerCase().replace(/\.zip$|[\s_-]/g, "");
  const [family = ""] = lab.split("/");
  return [family, family.split("-")[0]].map(plain).includes(plain(folder));
}

/** Narrows `candidates` by each test that any of them passes, and then to the least deep. */
function likeliest(candidates: Candidate[], tests: ((each: Candidate) => boolean)[]): string[] {
  const left = tests.reduce(
    (kept, test) => (kept.some(test) ? kept.filter(test) : kept),
    candidates,
  );
  const depthOf = ({ folder }: Candidate): number =>
    folder === "." ? 0 : folder.split("/").length;
  const least = Math.min(...left.map(depthOf));
  return [
    ...new Set(left.filter((each) => depthOf(each) === least).map(({ path }) => path)),
  ].sort();
}
