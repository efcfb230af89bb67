import type { OpenSpool } from "./spool.js";

export interface FileStats {
  /** "other" is a device, a pipe or the like. */
  kind: "file" | "folder" | "other";
  size: number;
  /** Changes whenever the file does, also when an editor saves by renaming another over it. */
  version: string;
}

export interface FolderEntry {
  name: string;
  /** A link is "other". */
  kind: FileStats["kind"];
}

/**
 * Where scenarios, firmware and drafts are kept. Reads are synchronous, and see every change at
 * once. Storing a change for good may take longer, as in IndexedDB: `commit` waits for that.
 */
export interface FileStore {
  /** The folder of the bundled labs, which is never written to. */
  readonly labsFolder: string;
  /** Follows links. Undefined if nothing is there. */
  stat(path: string): FileStats | undefined;
  /** Throws an error with a `code`, such as "ENOENT", if it cannot. */
  read(path: string): Uint8Array;
  /** Empty if `path` is not a folder that can be read. */
  list(path: string): FolderEntry[];
  /** The absolute path with links resolved. Something must exist at `path`. */
  realPath(path: string): string;

  // Each of these happens whole or not at all, makes folders as needed, and throws `InputError`.
  write(path: string, text: string): void;
  remove(path: string): void;
  /** Makes `to`, which must not exist, with the files of `from` that have these names. */
  copyFolder(from: string, to: string, names: readonly string[]): void;
  /**
   * Resolves once all changes so far are stored for good. If they cannot be, it rejects with an
   * `InputError`, unless the store keeps them and has its own way to tell the user.
   */
  commit(): Promise<void>;

  /** Temporary room for one export, which may be larger than memory if the store has a disk. */
  openSpool: OpenSpool;
}
