import { dirname, join, resolve, sep } from "#path";
import type { FileStats, FileStore, FolderEntry } from "../../files/file-store.js";
import { revisionOf } from "../../files/revision.js";
import { openMemorySpool } from "../../files/spool.js";
import { encodeUtf8 } from "../../files/text.js";
import { LABS_FOLDER } from "./folders.js";

interface StoredFile {
  bytes: Uint8Array;
  version: string;
}

/** Files that last as long as this object. A folder exists while a file lies in it. */
export class MemoryStore implements FileStore {
  readonly labsFolder = LABS_FOLDER;
  readonly openSpool = openMemorySpool;
  private readonly files = new Map<string, StoredFile>();
  private changes = 0;

  /** By absolute path. */
  constructor(files: Iterable<readonly [string, Uint8Array]> = []) {
    for (const [path, bytes] of files) this.put(path, bytes);
  }

  stat(path: string): FileStats | undefined {
    const file = this.files.get(resolve(path));
    if (file) return { kind: "file", size: file.bytes.length, version: file.version };
    const names = this.list(path).map(({ name }) => name);
    if (names.length === 0 && dirname(path) !== path) return undefined;
    return { kind: "folder", size: 0, version: revisionOf(names.join("/")) };
  }

  read(path: string): Uint8Array {
    const file = this.files.get(resolve(path));
    if (file) return file.bytes;
    throw Object.assign(new Error(`There is no file ${path}`), { code: "ENOENT" });
  }

  list(path: string): FolderEntry[] {
    const folder = resolve(path);
    const prefix = folder.endsWith(sep) ? folder : folder + sep;
    const kinds = new Map<string, FolderEntry["kind"]>();
    for (const each of this.files.keys()) {
      if (!each.startsWith(prefix)) continue;
      const [name = "", below] = each.slice(prefix.length).split(sep);
      kinds.set(name, below === undefined ? "file" : "folder");
    }
    return [...kinds].map(([name, kind]) => ({ name, kind }));
  }

  realPath(path: string): string {
    return resolve(path);
  }

  write(path: string, text: string): void {
    this.put(path, encodeUtf8(text));
  }

  remove(path: string): void {
    this.files.delete(resolve(path));
  }

  copyFolder(from: string, to: string, names: readonly string[]): void {
    const copies = names.map((name) => [join(to, name), this.read(join(from, name))] as const);
    for (const [path, bytes] of copies) this.put(path, bytes);
  }

  async commit(): Promise<void> {}

  private put(path: string, bytes: Uint8Array): void {
    this.files.set(resolve(path), { bytes, version: String(++this.changes) });
  }
}
