// Writes that are whole or do not happen. Each goes to a temporary name and is then renamed.
// Node's writeFileSync does the writing, because it goes on after a short write until the system
// says what is wrong. The packages write-file-atomic and atomically call a short write a success.
import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import stubborn from "stubborn-fs";
import { InputError } from "../../problem.js";
import { writeProblem } from "./system-error.js";

/** Text or bytes, or a file too large for memory in pieces. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array>;

export interface WriteOptions {
  /** Permissions. Without it, a file that is replaced keeps its own. */
  mode?: number;
}

/** On Windows, a virus scanner or the indexer holds a new file for a moment. */
const renameWithRetries = stubborn.retry.renameSync({ timeout: 1000 });

/**
 * Makes or replaces a file, and makes its folder if need be. A link is followed. On failure the
 * old file stays as it was, and the `InputError` names it.
 */
export function writeAtomically(path: string, content: Content, options: WriteOptions = {}): void {
  orInputError(path, () => {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    // A device or a pipe, such as /dev/null, has nothing to keep and must not be replaced.
    if (old && !old.isFile()) return writePieces(path, content, "w");
    const target = old ? fs.realpathSync(path) : path;
    replace(target, (temporary) => writeLike(temporary, content, old, options.mode));
  });
}

/**
 * Writes all of these files or changes none, and removes those whose content is null. Every one is
 * on the disk before the first takes its place, and they take their places in the order given.
 */
export function writeTogether(files: Iterable<readonly [string, Content | null]>): void {
  const undo: (() => void)[] = [];
  const replaced: string[] = [];
  const remove = (path: string): void => fs.rmSync(path, { recursive: true, force: true });

  const stage = (path: string, content: Content): string => {
    const madeFolder = fs.mkdirSync(dirname(path), { recursive: true });
    const temporary = temporaryBeside(path);
    undo.push(() => remove(madeFolder ?? temporary));
    writeLike(temporary, content, fs.statSync(path, { throwIfNoEntry: false }));
    return temporary;
  };
  const publish = (path: string, temporary: string | null): void => {
    if (fs.existsSync(path)) {
      const aside = temporaryBeside(path);
      renameWithRetries(path, aside);
      replaced.push(aside);
      undo.push(() => renameWithRetries(aside, path));
    }
    if (temporary === null) return;
    renameWithRetries(temporary, path);
    undo.push(() => remove(path));
  };

  try {
    const staged = [...files].map(
      ([path, content]) =>
        [path, content === null ? null : orInputError(path, () => stage(path, content))] as const,
    );
    for (const [path, temporary] of staged) orInputError(path, () => publish(path, temporary));
  } catch (error) {
    for (const step of undo.reverse()) step();
    throw error;
  }
  for (const path of replaced) fs.unlinkSync(path);
}

/** As `writeFolder`, with the files of `from` that have these names. Links are followed. */
export function copyFolder(from: string, to: string, names: readonly string[]): void {
  const read = (name: string) => [name, fs.readFileSync(join(from, name))] as const;
  orInputError(to, () => writeFolder(to, names.map(read)));
}

/** Makes the folder `to`, which must not exist, with all of these files or not at all. */
export function writeFolder(to: string, files: Iterable<readonly [string, Content]>): void {
  orInputError(to, () =>
    replace(to, (temporary) => {
      fs.mkdirSync(temporary);
      for (const [name, content] of files) {
        fs.mkdirSync(dirname(join(temporary, name)), { recursive: true });
        orInputError(join(to, name), () => writePieces(join(temporary, name), content, "wx"));
      }
    }),
  );
}

/** Renames a file or a folder, and makes the folder that it moves into if need be. */
export function move(from: string, to: string): void {
  orInputError(to, () => {
    fs.mkdirSync(dirname(to), { recursive: true });
    renameWithRetries(from, to);
  });
}

/** Whether this is a name that a write uses for a moment. A crash can leave one behind. */
export function isTemporary(name: string): boolean {
  return /^\.irqlab-[\da-f]+\.tmp$/.test(name);
}

function temporaryBeside(path: string): string {
  return join(dirname(path), `.irqlab-${randomBytes(6).toString("hex")}.tmp`);
}

function replace(path: string, make: (temporary: string) => void): void {
  const temporary = temporaryBeside(path);
  fs.mkdirSync(dirname(path), { recursive: true });
  try {
    make(temporary);
    renameWithRetries(temporary, path);
  } catch (error) {
    fs.rmSync(temporary, { recursive: true, force: true });
    throw error;
  }
}

/** Makes a file with the permissions and the owner of the one that it is to replace. */
function writeLike(path: string, content: Content, old?: fs.Stats, mode = old?.mode): void {
  writePieces(path, content, "wx", mode);
  if (mode !== undefined) stubborn.attempt.chmodSync(path, mode);
  if (old) stubborn.attempt.chownSync(path, old.uid, old.gid);
}

function writePieces(path: string, content: Content, flag: "w" | "wx", mode?: number): void {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  const file = fs.openSync(path, flag, mode);
  try {
    for (const piece of pieces) fs.writeFileSync(file, piece);
    // A network disk may say only now that it is full.
    if (fs.fstatSync(file).isFile()) fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

function orInputError<T>(path: string, write: () => T): T {
  try {
    return write();
  } catch (error) {
    const fromSystem = error instanceof Error && "code" in error;
    throw fromSystem ? new InputError(writeProblem(path, error)) : error;
  }
}
