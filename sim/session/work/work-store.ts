// A student's changes, laid over the labs that a site publishes. Only what differs from the teacher's
// files is kept, so a new version of the site shows through wherever the student changed nothing.
import { join, resolve } from "#path";
import type { FileStats, FileStore, FolderEntry } from "../../files/file-store.js";
import { revisionOf } from "../../files/revision.js";
import { openMemorySpool } from "../../files/spool.js";
import { encodeUtf8 } from "../../files/text.js";
import { Folder } from "../files/folder.js";
import { type ChangedFile, noWork, type StoredWork } from "./stored-work.js";
import { ownPath, type WorkRecords } from "./work-records.js";

export type PublishedFiles = Pick<FileStore, "labsFolder" | "stat" | "read" | "list">;

/** A path inside one record's folder. `name` is "" for the folder itself. */
interface Location {
  folder: string;
  work: StoredWork;
  name: string;
  /** The same path in the published lab. */
  original: string;
}

export class WorkStore implements FileStore {
  readonly labsFolder: string;
  readonly openSpool = openMemorySpool;
  private readonly labs: Set<string>;
  private readonly stats = new WeakMap<ChangedFile, FileStats>();

  constructor(
    private readonly published: PublishedFiles,
    readonly records: WorkRecords,
  ) {
    this.labsFolder = published.labsFolder;
    this.labs = new Set(published.list(this.labsFolder).map(({ name }) => name));
  }

  /** The record whose folder is `path`. Every published lab has one, which may be empty. */
  workAt(path: string): StoredWork | undefined {
    const lab = path.slice(path.lastIndexOf("/") + 1);
    const isLab = path === ownPath(lab) && this.hasLab(lab);
    return this.records.get(path) ?? (isLab ? noWork(lab) : undefined);
  }

  hasLab(lab: string): boolean {
    return this.labs.has(lab);
  }

  /** The teacher's file as this version of the site has it, or null. */
  starterText(lab: string, name: string): string | null {
    return new Folder(this, join(this.labsFolder, lab)).read(name);
  }

  starterRevision(lab: string, name: string): string | null {
    const text = this.starterText(lab, name);
    return text === null ? null : revisionOf(text);
  }

  stat(path: string): FileStats | undefined {
    const at = this.locate(path);
    if (!at) return this.published.stat(path);
    const file = fileAt(at);
    if (file) return this.statsOf(file);
    const below = filesBelow(at);
    if (below.length === 0 && at.name !== "") return this.published.stat(at.original);
    const version = below.map(([name, each]) => `${name} ${this.statsOf(each).version}`).join();
    return { kind: "folder", size: 0, version };
  }

  read(path: string): Uint8Array {
    const at = this.locate(path);
    const file = at && fileAt(at);
    return file ? encodeUtf8(file.text) : this.published.read(at?.original ?? path);
  }

  list(path: string): FolderEntry[] {
    const at = this.locate(path);
    if (!at) return this.published.list(path);
    const entries = new Map(this.published.list(at.original).map((entry) => [entry.name, entry]));
    for (const [inner] of filesBelow(at)) {
      const [name = "", more] = inner.split("/");
      entries.set(name, { name, kind: more === undefined ? "file" : "folder" });
    }
    return [...entries.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  realPath(path: string): string {
    return resolve(path);
  }

  write(path: string, text: string): void {
    const at = this.writable(path);
    const { work, name } = at;
    const { starter } = fileAt(at) ?? { starter: this.starterRevision(work.lab, name) };
    this.change(at, text === this.starterText(work.lab, name) ? undefined : { text, starter });
  }

  /** The teacher's file of that name, if there is one, shows again. */
  remove(path: string): void {
    this.change(this.writable(path), undefined);
  }

  copyFolder(from: string, to: string, names: readonly string[]): void {
    for (const name of names) this.write(join(to, name), new Folder(this, from).text(name) ?? "");
  }

  /** It never rejects, so that the student can go on. `records.failure` tells the page. */
  commit(): Promise<void> {
    return this.records.commit();
  }

  private change({ folder, work, name }: Location, file: ChangedFile | undefined): void {
    const { [name]: _, ...others } = work.files;
    this.records.put(folder, { ...work, files: file ? { ...others, [name]: file } : others });
  }

  private locate(path: string): Location | undefined {
    const [, folder, name = ""] = /^(\/[^/]+\/[^/]+)(?:\/(.*))?$/s.exec(resolve(path)) ?? [];
    const work = folder === undefined ? undefined : this.workAt(folder);
    if (folder === undefined || !work) return undefined;
    return { folder, work, name, original: join(this.labsFolder, work.lab, name) };
  }

  private writable(path: string): Location {
    const at = this.locate(path);
    if (!at) throw new Error(`${path} is not in a folder of work`);
    return at;
  }

  private statsOf(file: ChangedFile): FileStats {
    const stats = this.stats.get(file) ?? {
      kind: "file",
      size: encodeUtf8(file.text).length,
      version: revisionOf(file.text),
    };
    this.stats.set(file, stats);
    return stats;
  }
}

function fileAt({ work, name }: Location): ChangedFile | undefined {
  return Object.hasOwn(work.files, name) ? work.files[name] : undefined;
}

/** Each by its name from there. */
function filesBelow({ work, name }: Location): [string, ChangedFile][] {
  const prefix = name === "" ? "" : `${name}/`;
  return Object.entries(work.files)
    .filter(([each]) => each.startsWith(prefix))
    .map(([each, file]) => [each.slice(prefix.length), file]);
}
