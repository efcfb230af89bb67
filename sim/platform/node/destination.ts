// Where an export may be written. This is checked before the run, which may be long.
import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { InputError } from "../../problem.js";
import { isSource } from "../../toolchain/extensions.js";
import { mayReplace, type Signed } from "./signature.js";

/** JSON is left out, because a trace is JSON too. */
const isCodeOrYaml = (path: string): boolean => isSource(path) && !/\.json$/i.test(path);

/**
 * Throws an `InputError` unless each path, by its flag, can be written without harming another of
 * them, one of the run's `inputs`, or any file but an earlier export of the same kind.
 */
export function checkDestinations(
  paths: Partial<Record<Signed, string>>,
  inputs: readonly string[],
): void {
  const taken = new Map<string, string>();
  const precious = new Set(inputs.map(identity));
  for (const [flag, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    checkWritable(flag, path);
    const file = identity(path);
    // `run --csv mine.yaml`, with the export's name forgotten, must not cost the scenario.
    if (precious.has(file) || (existsSync(path) && isCodeOrYaml(path))) {
      refuse(flag, path, "That is a scenario or firmware, and an export never replaces one.");
    }
    if (!mayReplace(path, flag as Signed)) {
      const cause = `That file is not one that irqlab wrote with --${flag}, so it is not replaced.`;
      refuse(flag, path, cause, "Choose another name, or remove that file first.");
    }
    const rival = taken.get(file);
    if (rival) refuse(flag, path, `--${rival} writes to the same file.`);
    taken.set(file, flag);
  }
}

export function checkWritable(flag: string, path: string): void {
  const folder = dirname(path);
  if (path.trim() === "" || path.startsWith("-")) refuse(flag, path, "A file's name is missing.");
  if (/[\\/]$/.test(path) || isFolder(path)) refuse(flag, path, "That is a folder.");
  if (!isFolder(folder)) {
    refuse(flag, path, `There is no folder "${folder}".`, "Make the folder, or choose another.");
  }
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    accessSync(old ? path : folder, constants.W_OK);
    // The new file is made beside the old one, and then renamed.
    if (old?.isFile()) accessSync(dirname(realpathSync(path)), constants.W_OK);
  } catch (error) {
    refuse(flag, path, `It cannot be written (${(error as NodeJS.ErrnoException).code}).`);
  }
}

function refuse(flag: string, path: string, cause: string, remedy?: string): never {
  throw new InputError({
    cause: `--${flag} ${path}: ${cause}`,
    remedy: remedy ?? `Give --${flag} the name of a file of its own.`,
  });
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The same for every name of one file, through links and in any letter case that the disk allows. */
function identity(path: string): string {
  if (!existsSync(path)) return resolve(path);
  const { dev, ino } = statSync(path, { bigint: true });
  return `${dev}:${ino}`;
}
