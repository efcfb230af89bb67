// From what the user typed, a file, a folder or a lab's name, to a scenario's text.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { packagePath } from "../files/paths.js";
import { decodeUtf8 } from "../files/text.js";
import { InputError } from "../problem.js";
import { FEWER_STEPS, LIMITS } from "./limits.js";
import { nearMiss, spelt } from "./spelling.js";

const LABS_FOLDER = packagePath("firmware", "labs");
export const SCENARIO_FILE = "scenario.yaml";

/** Every bundled scenario's file, by name: "boiler", or "boiler/other" for a further one. */
export function labFiles(): Map<string, string> {
  const files = new Map<string, string>();
  for (const lab of namesIn(LABS_FOLDER)) {
    const scenarios = namesIn(join(LABS_FOLDER, lab)).filter((name) => name.endsWith(".yaml"));
    if (!scenarios.includes(SCENARIO_FILE)) continue;
    files.set(lab, join(LABS_FOLDER, lab, SCENARIO_FILE));
    for (const other of scenarios.filter((name) => name !== SCENARIO_FILE)) {
      files.set(`${lab}/${basename(other, ".yaml")}`, join(LABS_FOLDER, lab, other));
    }
  }
  return files;
}

/** The user's own file or folder comes before a bundled lab of the same name. */
export function locateScenario(typed: string): { file: string; lab?: string } {
  const own = [typed, join(typed, SCENARIO_FILE)].map(onDisk).find(isFile);
  if (own !== undefined && /^\.[cm]?[jt]s$/i.test(extname(own))) {
    throw new InputError({
      file: own,
      cause: "This is firmware, not a scenario.",
      remedy: `Give a scenario instead: a .yaml file with the line "firmware: ${basename(own)}".`,
    });
  }
  if (own !== undefined) return { file: own };
  const labs = labFiles();
  const lab = spelt(typed, [...labs.keys()]);
  const file = lab === undefined ? undefined : labs.get(lab);
  if (file !== undefined) return { file, lab };

  const meant = nearMiss(typed, [...labs.keys()]) ?? nearFile(typed) ?? nearFile(`${typed}.yaml`);
  throw new InputError({
    file: typed,
    cause: existsSync(typed)
      ? `This is neither a file nor a folder with a ${SCENARIO_FILE}.`
      : "There is no such scenario file or lab.",
    remedy: meant ? `Did you mean "${meant}"?` : '"irqlab labs" lists the labs.',
  });
}

/** Throws `InputError`. */
export function readScenarioText(file: string): string {
  try {
    checkSize(statSync(file).size, file);
    return decodeUtf8(readFileSync(file), file);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError({ file, cause: `It cannot be read (${error.code}).` });
  }
}

export function checkSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError({
    file,
    cause: `The scenario is over the size limit of ${LIMITS.fileBytes / 2 ** 20} MB.`,
    remedy: FEWER_STEPS,
  });
}

/** The path as the disk spells its accents: a file that came from a Mac has them decomposed. */
export function onDisk(path: string): string {
  if (existsSync(path) || dirname(path) === path) return path;
  const folder = onDisk(dirname(path));
  const name = namesIn(folder).find((each) => each.normalize() === basename(path).normalize());
  return name === undefined ? path : join(folder, name);
}

export function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

/** The file beside `path` for which `path` is most likely a slip. */
export function nearFile(path: string): string | undefined {
  const folder = dirname(path);
  const meant = nearMiss(basename(path), namesIn(folder));
  return meant === undefined || !isFile(join(folder, meant)) ? undefined : join(folder, meant);
}

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder).sort();
  } catch {
    return [];
  }
}
