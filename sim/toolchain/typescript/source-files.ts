import { readFileSync, statSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { isNamedWithin, isWithin, resolved } from "../../files/paths.js";
import { decodeUtf8 } from "../../files/text.js";
import { InputError } from "../../problem.js";
import { MAX_FILES, MAX_SOURCE_BYTES, TOO_LARGE } from "./limits.js";

const IMPORTABLE = /\.(m?[jt]s|json)$/i;

/**
 * The files that one firmware is made of. This is the compiler's only way to the disk: esbuild is
 * handed texts, so no tsconfig.json, package.json or source map lying around is ever opened.
 */
export class SourceFiles {
  readonly #home: string;
  readonly #roots: string[];
  readonly #overlay: Map<string, string>;
  /** By a file's real path, the path by which it was first found. */
  readonly #firstPaths = new Map<string, string>();
  #bytes = 0;
  #files = 0;

  constructor(main: string, roots: string[], overlay: Record<string, string>) {
    this.#home = dirname(main);
    this.#roots = roots;
    this.#overlay = new Map(Object.entries(overlay).map(([path, text]) => [resolve(path), text]));
  }

  /** What points and messages call the file. */
  nameOf(path: string): string {
    return relative(this.#home, path).replaceAll(sep, "/");
  }

  /** The file that a relative import means. */
  find(specifier: string, importer: string): string | undefined {
    const found = candidatesFor(specifier, importer).find((candidate) => this.has(candidate));
    return found && this.pathFor(found);
  }

  /** Whether an import that `find` did not find leaves the roots, by its name or by a link. */
  leadsOutside(specifier: string, importer: string): boolean {
    const isLinkOut = (path: string): boolean => this.#isNamedInside(path) && !this.#isInside(path);
    return (
      !this.#isNamedInside(resolve(dirname(importer), specifier)) ||
      candidatesFor(specifier, importer).some(isLinkOut)
    );
  }

  /**
   * One path for each file, or its variables would exist twice. On Windows and macOS, "./Pins" and
   * "./pins" both lead to it.
   */
  pathFor(path: string): string {
    if (this.#overlay.has(path)) return path;
    const real = resolved(path);
    if (!this.#firstPaths.has(real)) this.#firstPaths.set(real, path);
    return this.#firstPaths.get(real) ?? path;
  }

  /** A file outside the roots is indistinguishable from one that is not there. */
  has(path: string): boolean {
    if (this.#overlay.has(path)) return this.#isNamedInside(path);
    try {
      return this.#isInside(path) && statSync(path).isFile();
    } catch {
      return false;
    }
  }

  /** The text of a file that `has` found, with no byte order mark. */
  read(path: string): string {
    const file = this.nameOf(path);
    const given = this.#overlay.get(path);
    this.#bytes += given === undefined ? statSync(path).size : Buffer.byteLength(given);
    if (this.#bytes > MAX_SOURCE_BYTES || ++this.#files > MAX_FILES) {
      throw new InputError({ file, ...TOO_LARGE });
    }
    return decodeUtf8(given === undefined ? readBytes(path, file) : Buffer.from(given), file);
  }

  #isNamedInside(path: string): boolean {
    return this.#roots.some((root) => isNamedWithin(root, path));
  }

  #isInside(path: string): boolean {
    return this.#roots.some((root) => isWithin(root, path));
  }
}

/** What a relative import may mean, by TypeScript's rules. A Mac decomposes a name's accents. */
function candidatesFor(specifier: string, importer: string): string[] {
  const spellings = new Set([specifier, specifier.normalize("NFC"), specifier.normalize("NFD")]);
  return [...spellings]
    .flatMap((spelling) => {
      const path = resolve(dirname(importer), spelling);
      const endings = [".ts", ".js"].flatMap((end) => [path + end, join(path, `index${end}`)]);
      return [path.replace(/\.(m?)js$/, ".$1ts"), path, ...endings];
    })
    .filter((candidate) => IMPORTABLE.test(candidate));
}

function readBytes(path: string, file: string): Uint8Array {
  try {
    return readFileSync(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new InputError({ file, cause: `This file cannot be read (${code}).` });
  }
}
