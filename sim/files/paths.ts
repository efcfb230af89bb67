import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath } from "node:url";

// This file and the bundles that include it both lie one folder below the package's root.
const PACKAGE_ROOT = fileURLToPath(new URL("..", import.meta.url));

/** The remedy for a file that lies outside the folders that may be read. */
export const WIDEN_ROOT =
  "Copy it into the folder: a link does not count. Or, if you trust these files, allow a wider folder with --root DIR (root in simulate).";

/** The absolute path of a file that ships with irqlab. */
export function packagePath(...parts: string[]): string {
  return join(PACKAGE_ROOT, ...parts);
}

/** Whether `path` is `folder` or below it, going by their names alone. */
export function isNamedWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Whether `path` really lies in `folder`, wherever symbolic links lead. Neither has to exist. */
export function isWithin(folder: string, path: string): boolean {
  return isNamedWithin(resolved(folder), resolved(path));
}

/** The path with symbolic links resolved, as far as it exists. */
export function resolved(path: string): string {
  if (existsSync(path) || dirname(path) === path) return realpathSync.native(path);
  return join(resolved(dirname(path)), basename(path));
}
