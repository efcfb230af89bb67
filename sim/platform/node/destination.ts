// Where an export may be written. This is checked before the run, which may be long.

import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { concat, type Message, message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { isSource } from "../../toolchain/extensions.js";
import { type FileKind, mayReplace } from "./signature.js";

/** JSON is left out, because a trace is JSON too. */
const isCodeOrYaml = (path: string): boolean => isSource(path) && !/\.json$/i.test(path);

/**
 * Throws an `InputError` unless each path, by its flag, can be written without harming another of
 * them, one of the run's `inputs`, or any file but an earlier export of the same kind.
 */
export function checkDestinations(
  paths: Partial<Record<FileKind, string>>,
  inputs: readonly string[],
): void {
  const taken = new Map<string, string>();
  const inputFiles = new Set(inputs.map(identity));
  for (const [flag, path] of Object.entries(paths)) {
    if (path === undefined) continue;
    checkWritable(flag, path);
    const file = identity(path);
    // `run --csv mine.yaml`, with the export's name forgotten, must not overwrite the scenario.
    if (inputFiles.has(file) || (existsSync(path) && isCodeOrYaml(path))) {
      fail(flag, path, message("destination.isInput"));
    }
    if (!mayReplace(path, flag as FileKind)) {
      const cause = message("destination.notOurs", { flag });
      fail(flag, path, cause, message("destination.notOursRemedy"));
    }
    const otherFlag = taken.get(file);
    if (otherFlag) fail(flag, path, message("destination.sameFile", { otherFlag }));
    taken.set(file, flag);
  }
}

export function checkWritable(flag: string, path: string): void {
  const folder = dirname(path);
  if (path.trim() === "" || path.startsWith("-"))
    fail(flag, path, message("destination.noFileName"));
  if (/[\\/]$/.test(path) || isFolder(path)) fail(flag, path, message("destination.isFolder"));
  if (!isFolder(folder)) {
    fail(
      flag,
      path,
      message("destination.noFolder", { folder }),
      message("destination.noFolderRemedy"),
    );
  }
  try {
    const old = statSync(path, { throwIfNoEntry: false });
    accessSync(old ? path : folder, constants.W_OK);
    // The new file is made beside the old one, and then renamed.
    if (old?.isFile()) accessSync(dirname(realpathSync(path)), constants.W_OK);
  } catch (error) {
    fail(
      flag,
      path,
      message("destination.notWritable", { code: (error as NodeJS.ErrnoException).code ?? "" }),
    );
  }
}

function fail(flag: string, path: string, cause: Message, remedy?: Message): never {
  throw new InputError({
    cause: concat(`--${flag} ${path}: `, cause),
    remedy: remedy ?? message("destination.ownFile", { flag }),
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
