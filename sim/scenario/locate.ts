// From what the user typed, a file, a folder or a lab's name, to a scenario's text.

import { basename, dirname, join } from "#path";
import type { FileStore } from "../files/file-store.js";
import { decodeUtf8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { nearMiss, spelt } from "../spelling.js";
import { isCode } from "../toolchain/extensions.js";
import { FEWER_STEPS, LIMITS } from "./limits.js";

export const SCENARIO_FILE = "scenario.yaml";

/** Every bundled scenario's file, by name: "boiler", or "boiler/other" for a further one. */
export function labFiles(files: FileStore): Map<string, string> {
  const { labsFolder } = files;
  const labs = new Map<string, string>();
  for (const lab of namesIn(files, labsFolder)) {
    const scenarios = namesIn(files, join(labsFolder, lab)).filter((name) =>
      name.endsWith(".yaml"),
    );
    if (!scenarios.includes(SCENARIO_FILE)) continue;
    labs.set(lab, join(labsFolder, lab, SCENARIO_FILE));
    for (const other of scenarios.filter((name) => name !== SCENARIO_FILE)) {
      labs.set(`${lab}/${basename(other, ".yaml")}`, join(labsFolder, lab, other));
    }
  }
  return labs;
}

/** The user's own file or folder comes before a bundled lab of the same name. */
export function locateScenario(files: FileStore, typed: string): { file: string; lab?: string } {
  const own = [typed, join(typed, SCENARIO_FILE)]
    .map((path) => onDisk(files, path))
    .find((path) => isFile(files, path));
  if (own !== undefined && isCode(own)) {
    throw new InputError({
      file: own,
      cause: message("scenario.firmwareAsScenario"),
      remedy: message("scenario.firmwareAsScenarioRemedy", { own: basename(own) }),
    });
  }
  if (own !== undefined) return { file: own };
  const labs = labFiles(files);
  const lab = spelt(typed, [...labs.keys()]);
  const file = lab === undefined ? undefined : labs.get(lab);
  if (file !== undefined) return { file, lab };

  const meant =
    nearMiss(typed, [...labs.keys()]) ?? nearFile(files, typed) ?? nearFile(files, `${typed}.yaml`);
  throw new InputError({
    file: typed,
    cause: files.stat(typed)
      ? message("scenario.noScenarioInFolder", { scenarioFile: SCENARIO_FILE })
      : message("scenario.notFound"),
    remedy: meant ? message("common.didYouMean", { meant }) : message("scenario.notFoundRemedy"),
  });
}

/** Throws `InputError`. */
export function readScenarioText(files: FileStore, file: string): string {
  try {
    checkSize(files.stat(file)?.size ?? 0, file);
    return decodeUtf8(files.read(file), file);
  } catch (error) {
    if (!(error instanceof Error && "code" in error)) throw error;
    throw new InputError({
      file,
      cause: message("scenario.unreadable", { code: String(error.code) }),
    });
  }
}

export function checkSize(bytes: number, file: string): void {
  if (bytes <= LIMITS.fileBytes) return;
  throw new InputError({
    file,
    cause: message("scenario.tooLarge", { megabytes: LIMITS.fileBytes / 2 ** 20 }),
    remedy: FEWER_STEPS,
  });
}

/** The path as the disk spells its accents: a file that came from a Mac has them decomposed. */
export function onDisk(files: FileStore, path: string): string {
  if (files.stat(path) || dirname(path) === path) return path;
  const folder = onDisk(files, dirname(path));
  const name = namesIn(files, folder).find(
    (each) => each.normalize() === basename(path).normalize(),
  );
  return name === undefined ? path : join(folder, name);
}

export function isFile(files: FileStore, path: string): boolean {
  return files.stat(path)?.kind === "file";
}

/** The file beside `path` for which `path` is most likely a typo. */
export function nearFile(files: FileStore, path: string): string | undefined {
  const folder = dirname(path);
  const meant = nearMiss(basename(path), namesIn(files, folder));
  return meant === undefined || !isFile(files, join(folder, meant))
    ? undefined
    : join(folder, meant);
}

export function namesIn(files: FileStore, folder: string): string[] {
  return files
    .list(folder)
    .map(({ name }) => name)
    .sort();
}
