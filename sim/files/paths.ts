import { basename, dirname, isAbsolute, join, relative, sep } from "#path";
import { message } from "../messages/message.js";
import type { FileStore } from "./file-store.js";

/** The remedy for a file that lies outside the folders that may be read. */
export const WIDEN_ROOT = message("files.widenRoot");

/** Whether `path` is `folder` or below it, going by their names alone. */
export function isNamedWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** Whether `path` really lies in `folder`, wherever symbolic links lead. Neither has to exist. */
export function isWithin(files: FileStore, folder: string, path: string): boolean {
  return isNamedWithin(resolved(files, folder), resolved(files, path));
}

/** The path with symbolic links resolved, as far as it exists. */
export function resolved(files: FileStore, path: string): string {
  if (files.stat(path) || dirname(path) === path) return files.realPath(path);
  return join(resolved(files, dirname(path)), basename(path));
}

/** The path from `folder`, with forward slashes on every system. */
export const nameIn = (folder: string, path: string): string =>
  relative(folder, path).split(sep).join("/");

/** The same for two names that Windows and macOS take for one. */
export const anyCase = (name: string): string => name.normalize().toLowerCase();
