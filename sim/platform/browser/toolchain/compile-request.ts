// All that one compilation depends on, as plain data.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { dirname, join } from "#path";
import type { FileStore } from "../../../files/file-store.js";
import { nameIn } from "../../../files/paths.js";
import { revisionOf } from "../../../files/revision.js";
import { encodeUtf8 } from "../../../files/text.js";
import { listLabFiles } from "../../../lab/lab-files.js";
import { isSource } from "../../../toolchain/extensions.js";
import type { CompileOptions } from "../../../toolchain/toolchain.js";

export interface CompileRequest {
  options: CompileOptions;
  /** By absolute path, every file that the firmware could import. */
  files: Map<string, Uint8Array>;
}

const isImportable = (path: string): boolean => isSource(path) && !/\.ya?ml$/i.test(path);

export function compileRequest(store: FileStore, options: CompileOptions): CompileRequest {
  const { main, roots = [dirname(main)] } = options;
  const paths = roots.flatMap((root) =>
    listLabFiles(store, root).names.map((name) => join(root, name)),
  );
  const files = new Map(paths.filter(isImportable).map((path) => [path, store.read(path)]));
  return { options, files };
}

/** The same for two requests that give the same program, such as a lab and its unchanged copy. */
export function keyOf({ options, files }: CompileRequest): string {
  const { main, roots: _, overlay = {}, ...settings } = options;
  const drafts = Object.entries(overlay)
    .filter(([path]) => isImportable(path))
    .map(([path, text]) => [path, encodeUtf8(text)] as const);
  const nameOf = (path: string): string => nameIn(dirname(main), path);
  const contents = [...new Map([...files, ...drafts])]
    .map(([path, bytes]) => `${nameOf(path)} ${bytesToHex(sha256(bytes))}`)
    .sort();
  return revisionOf(JSON.stringify([nameOf(main), settings, contents]));
}
