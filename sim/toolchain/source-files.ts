import { basename, dirname, join, relative, resolve, sep } from "#path";
import type { FileStore } from "../files/file-store.js";
import { isInTeacherFolder, isReachable } from "../files/lab-paths.js";
import { anyCase, isNamedWithin, resolved } from "../files/paths.js";
import { decodeUtf8, encodeUtf8 } from "../files/text.js";
import { message } from "../messages/message.js";
import { InputError } from "../problem.js";
import { MAX_FILES, MAX_SOURCE_BYTES, TOO_LARGE } from "./limits.js";

/**
 * The files that one firmware is made of. A toolchain reads files only through this class, and
 * gives its compiler the texts, so that nothing else, such as a tsconfig.json, is ever opened.
 */
export class SourceFiles {
  readonly #store: FileStore;
  readonly #mainFolder: string;
  readonly #roots: string[];
  readonly #overlay: Map<string, string>;
  /** By a file's real path, the path by which it was first found. */
  readonly #firstPaths = new Map<string, string>();
  /** By folder, its paths under their `anyCase`. */
  readonly #spellings = new Map<string, Map<string, string>>();
  #bytes = 0;
  #files = 0;

  constructor(files: FileStore, main: string, roots: string[], overlay: Record<string, string>) {
    this.#store = files;
    this.#mainFolder = dirname(main);
    this.#roots = roots;
    this.#overlay = new Map(Object.entries(overlay).map(([path, text]) => [resolve(path), text]));
  }

  /** Throws `InputError` unless `has` finds it. An untrusted author is not told its whole path. */
  checkMain(main: string, untrusted: boolean): void {
    if (this.has(main)) return;
    throw new InputError({
      file: untrusted ? basename(main) : main,
      cause: message("compiler.noMainFile"),
      remedy: message("compiler.noMainFileRemedy"),
    });
  }

  /** What points and messages call the file. */
  nameOf(path: string): string {
    return relative(this.#mainFolder, path).replaceAll(sep, "/");
  }

  /** The first of these paths that is a file. */
  find(candidates: string[]): string | undefined {
    const found = candidates.find((candidate) => this.has(candidate));
    return found && this.pathFor(found);
  }

  /** Whether one of these paths lies in a lab's teacher/, whether or not a file is there. */
  entersTeacherFolder(candidates: string[]): boolean {
    return candidates.some((path) =>
      this.#roots.some((root) => isInTeacherFolder(this.#store, root, path)),
    );
  }

  /** Whether an import that `find` did not find leaves the roots, by its name or by a link. */
  leadsOutside(named: string, candidates: string[]): boolean {
    const isLinkOut = (path: string): boolean => this.#isNamedInside(path) && !this.#isInside(path);
    return !this.#isNamedInside(named) || candidates.some(isLinkOut);
  }

  /**
   * One path for each file, or its variables would exist twice. On Windows and macOS, "./Pins" and
   * "./pins" both lead to it.
   */
  pathFor(path: string): string {
    if (this.#overlay.has(path)) return path;
    const real = resolved(this.#store, path);
    if (!this.#firstPaths.has(real)) this.#firstPaths.set(real, path);
    return this.#firstPaths.get(real) ?? path;
  }

  /** A file outside the roots is indistinguishable from one that is not there. */
  has(path: string): boolean {
    if (this.#overlay.has(path)) return this.#isNamedInside(path);
    try {
      return this.#isInside(path) && this.#store.stat(path)?.kind === "file";
    } catch {
      return false;
    }
  }

  /** The files in the main file's folder, in the order of their names. */
  besideMain(): string[] {
    return [...new Set(this.#pathsIn(this.#mainFolder))]
      .filter((path) => this.has(path))
      .sort((a, b) => (anyCase(a) < anyCase(b) ? -1 : 1));
  }

  /** The file that `path` would name on a disk that ignores the letter case of a file's name. */
  inAnyCase(path: string): string | undefined {
    if (this.has(path)) return path;
    if (!this.#isNamedInside(path)) return undefined;
    const folder = dirname(path);
    const byName =
      this.#spellings.get(folder) ??
      new Map(this.#pathsIn(folder).map((each) => [anyCase(each), each]));
    this.#spellings.set(folder, byName);
    const found = byName.get(anyCase(path));
    return found !== undefined && this.has(found) ? found : undefined;
  }

  /** The start of a file that may turn out to be no part of this firmware. It counts towards no limit. */
  peek(path: string): string {
    const text = this.#overlay.get(path);
    if (text !== undefined) return text.slice(0, MAX_SOURCE_BYTES);
    const bytes = readBytes(this.#store, path, this.nameOf(path));
    return new TextDecoder().decode(bytes.subarray(0, MAX_SOURCE_BYTES));
  }

  /** The text of a file that `has` found, with no byte order mark. */
  read(path: string): string {
    const file = this.nameOf(path);
    const text = this.#overlay.get(path);
    const given = text === undefined ? undefined : encodeUtf8(text);
    this.#bytes += given?.length ?? this.#store.stat(path)?.size ?? 0;
    if (this.#bytes > MAX_SOURCE_BYTES || ++this.#files > MAX_FILES) {
      throw new InputError({ file, ...TOO_LARGE });
    }
    return decodeUtf8(given ?? readBytes(this.#store, path, file), file);
  }

  #pathsIn(folder: string): string[] {
    const stored = this.#store.list(folder).map(({ name }) => join(folder, name));
    return [...stored, ...[...this.#overlay.keys()].filter((path) => dirname(path) === folder)];
  }

  #isNamedInside(path: string): boolean {
    return this.#roots.some((root) => isNamedWithin(root, path));
  }

  #isInside(path: string): boolean {
    return this.#roots.some((root) => isReachable(this.#store, root, path));
  }
}

function readBytes(files: FileStore, path: string, file: string): Uint8Array {
  try {
    return files.read(path);
  } catch (error) {
    const { code } = error as { code: string };
    throw new InputError({ file, cause: message("files.unreadable", { code }) });
  }
}
