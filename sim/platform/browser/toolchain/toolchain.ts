import { dirname, resolve } from "#path";
import type { FileStore } from "../../../files/file-store.js";
import { nameIn } from "../../../files/paths.js";
import type { Compiled, OnDownload, Toolchain } from "../../../toolchain/toolchain.js";
import { type CompileRequest, compileRequest, keyOf } from "./compile-request.js";

/** By the key of its request, with its `paths` counted from the main file's folder. */
export interface ProgramCache {
  get(key: string): Compiled | undefined | Promise<Compiled | undefined>;
  set(key: string, compiled: Compiled): void;
}

/**
 * Compiles only what `programs` lacks. `irqlab site` fills a cache in this way, and a browser
 * starts from that one, so that a lab runs before its compiler has been downloaded.
 */
export function cachingToolchain(
  files: FileStore,
  programs: ProgramCache,
  compile: (request: CompileRequest, onDownload?: OnDownload) => Promise<Compiled>,
): Toolchain {
  return {
    async compile(options, onDownload) {
      const folder = dirname(options.main);
      const request = compileRequest(files, options);
      const key = keyOf(request);
      const known = await programs.get(key);
      if (known) return { ...known, paths: known.paths.map((name) => resolve(folder, name)) };
      const compiled = await compile(request, onDownload);
      programs.set(key, { ...compiled, paths: compiled.paths.map((path) => nameIn(folder, path)) });
      return compiled;
    },
  };
}
