import { dirname, extname, join } from "#path";
import type { FileStats, FileStore, FolderEntry } from "../../files/file-store.js";
import {
  isInTeacherFolder,
  isProvided,
  isReachable,
  OUT_OF_TEACHER_FOLDER,
} from "../../files/lab-paths.js";
import { isWithin, nameIn } from "../../files/paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { COPIES_FOLDER, holdsStudentRecords, listLabFiles } from "../../lab/lab-files.js";
import { message } from "../../messages/message.js";
import { InputError } from "../../problem.js";
import { LIMITS } from "../../scenario/limits.js";
import { isSource } from "../../toolchain/extensions.js";

/** No hidden or parent folder, and nothing that Windows would refuse or take for a device. */
const PART =
  /^(?!\.|node_modules$|(con|prn|aux|nul|com\d|lpt\d)(\.|$))[^\p{Cc}\\:*?"<>|]{1,100}$/iu;
/** A scenario may lie in a home folder, so only this much of a folder is listed. */
const LISTED = { files: 100, folders: 20 };

const isPlain = (name: string): boolean =>
  isSource(name) && name.length <= 200 && name.split("/").every((part) => PART.test(part));

/** The only place that a session writes to. Until its first write, a lab is read where it is bundled. */
export class Folder {
  /** `boundary` is the folder that the server was given, which `path` must not leave. */
  constructor(
    readonly files: FileStore,
    readonly path: string,
    readonly original: string | null = null,
    private readonly boundary = path,
  ) {}

  get bundled(): boolean {
    return this.original !== null && !this.files.stat(this.path);
  }

  /** Where files are read from now. */
  get source(): string {
    return this.original !== null && this.bundled ? this.original : this.path;
  }

  /** What the page calls it. */
  get label(): string {
    return this.path;
  }

  /** An error's text, as the page may see it. */
  censor(text: string): string {
    return text;
  }

  pathOf(name: string): string {
    return join(this.source, name);
  }

  nameOf(path: string): string {
    return nameIn(this.source, path);
  }

  /** Whether the page may open a file of that name. */
  allows(name: string): boolean {
    return isPlain(name) && isReachable(this.files, this.source, this.pathOf(name));
  }

  /** Throws unless it `allows` the name. */
  checkName(name: string): void {
    if (this.allows(name)) return;
    if (isPlain(name) && isInTeacherFolder(this.files, this.source, this.pathOf(name))) {
      throw new InputError({
        cause: message("requests.intoTeacher", { name: JSON.stringify(name) }),
        remedy: OUT_OF_TEACHER_FOLDER,
      });
    }
    throw new InputError({
      cause: message("requests.notSource", { name: JSON.stringify(name), label: this.label }),
      remedy: message("requests.notSourceRemedy"),
    });
  }

  isEditable(name: string): boolean {
    return this.allows(name) && !isProvided(name);
  }

  /** Throws unless the page may change a file of that name. */
  checkEditable(name: string): void {
    this.checkName(name);
    if (!isProvided(name)) return;
    throw new InputError({
      file: name,
      cause: message("requests.provided"),
      remedy: message("requests.providedRemedy"),
    });
  }

  /** Null if there is no such file. Throws `InputError` if it is there but is no source text. */
  text(name: string): string | null {
    const stats = this.stat(name);
    if (!stats) return null;
    const bytes = stats.kind === "file" && stats.size <= LIMITS.fileBytes && this.bytesOf(name);
    if (bytes) return decodeUtf8(bytes, name);
    throw new InputError({
      file: name,
      cause: message("requests.unreadable"),
    });
  }

  /** Null if there is no such file, or if `text` refuses it. */
  read(name: string): string | null {
    try {
      return this.text(name);
    } catch {
      return null;
    }
  }

  has(name: string): boolean {
    return this.stat(name) !== undefined;
  }

  /** Changes whenever the file does. */
  stamp(name: string): string {
    return this.stat(name)?.version ?? "none";
  }

  entries(name: string): FolderEntry[] {
    return this.files.list(this.pathOf(name));
  }

  /** The names of the sources in it, nearest first. */
  list(): string[] {
    const names: string[] = [];
    const folders = [""];
    for (const folder of folders) {
      for (const entry of this.entries(folder)) {
        if (!PART.test(entry.name) || entry.name === COPIES_FOLDER) continue;
        const name = folder + entry.name;
        if (entry.kind === "file" && isSource(name)) names.push(name);
        else if (entry.kind === "folder" && folders.length < LISTED.folders && this.lists(name))
          folders.push(`${name}/`);
      }
    }
    return names.slice(0, LISTED.files);
  }

  /** Whole or not at all, even if the server is killed meanwhile. */
  write(name: string, text: string): void {
    this.change(name, (path) => this.files.write(path, text));
  }

  remove(name: string): void {
    if (this.has(name)) this.change(name, (path) => this.files.remove(path));
  }

  /** Writes `text` beside the file `name`, under a name that is free, and returns that name. */
  keepBeside(name: string, text: string, why = "conflict"): string {
    const ending = extname(name);
    for (let number = 1; ; number++) {
      const free = `${name.slice(0, -ending.length)}.${why}-${number}${ending}`;
      if (this.has(free)) continue;
      this.write(free, text);
      return free;
    }
  }

  /** Neither teacher/ nor the work of a class is part of a lab. */
  private lists(subfolder: string): boolean {
    const path = this.pathOf(subfolder);
    return isReachable(this.files, this.source, path) && !holdsStudentRecords(this.files, path);
  }

  private bytesOf(name: string): Uint8Array | undefined {
    try {
      return this.files.read(this.pathOf(name));
    } catch {
      return undefined;
    }
  }

  private stat(name: string): FileStats | undefined {
    return this.files.stat(this.pathOf(name));
  }

  private change(name: string, make: (path: string) => void): void {
    const path = join(this.path, name);
    const { files } = this;
    if (!isWithin(files, this.boundary, path) || isWithin(files, dirname(files.labsFolder), path)) {
      throw new InputError({
        cause: message("requests.notWritable", { path, boundary: this.boundary }),
        remedy: message("requests.notWritableRemedy"),
      });
    }
    try {
      if (this.original !== null && this.bundled) {
        files.copyFolder(this.original, this.path, listLabFiles(files, this.original).names);
      }
      make(path);
    } catch (error) {
      // By the file's name in the folder, since a student must not learn the server's paths.
      if (!(error instanceof InputError)) throw error;
      throw new InputError(error.problems.map((problem) => ({ ...problem, file: name })));
    }
  }
}
