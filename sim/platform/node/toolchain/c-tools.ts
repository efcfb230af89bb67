import {
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { readFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { threadId } from "node:worker_threads";
import envPaths from "env-paths";
import { CLANG_FILES, Clang } from "../../../toolchain/c/clang.js";
import type { CTools } from "../../../toolchain/c/tools.js";
import { packagePath } from "../package-path.js";

const CACHE = join(envPaths("irqlab", { suffix: "" }).cache, "c");
/** Each program leaves three, of some 20 kB together. */
const MOST_CACHED_FILES = 1000;

let clang: Promise<Clang> | undefined;

export const cTools: CTools = {
  clang() {
    clang ??= loadClang();
    return clang;
  },
  async library() {
    const folder = packagePath("firmware", "c");
    const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) =>
      /\.(c|cpp|h)$/.test(name),
    );
    return Object.fromEntries(
      names.map((name) => [name.replaceAll("\\", "/"), readFileSync(join(folder, name), "utf8")]),
    );
  },
  // A cache that cannot be used only makes the next compile slower.
  store: {
    read(key) {
      try {
        const bytes = readFileSync(join(CACHE, key));
        utimesSync(join(CACHE, key), new Date(), new Date());
        return bytes.length > 0 ? bytes : undefined;
      } catch {
        return undefined;
      }
    },
    write(key, bytes) {
      try {
        mkdirSync(CACHE, { recursive: true, mode: 0o700 });
        // Renamed, so that another process never reads half of it.
        const unfinished = join(CACHE, `${key}.${process.pid}.${threadId}`);
        writeFileSync(unfinished, bytes);
        renameSync(unfinished, join(CACHE, key));
        removeOldest();
      } catch {}
    },
  },
};

export const clangPath = (name: string): string =>
  join(dirname(createRequire(import.meta.url).resolve("@yowasp/clang")), name);

async function loadClang(): Promise<Clang> {
  const read = (name: string): Promise<Uint8Array<ArrayBuffer>> => readFile(clangPath(name));
  return Clang.load(await read(CLANG_FILES.program), await read(CLANG_FILES.resources));
}

function removeOldest(): void {
  const paths = readdirSync(CACHE).map((name) => join(CACHE, name));
  if (paths.length <= MOST_CACHED_FILES) return;
  const byAge = paths
    .map((path) => ({ path, usedAt: statSync(path).mtimeMs }))
    .sort((a, b) => a.usedAt - b.usedAt);
  for (const { path } of byAge.slice(0, MOST_CACHED_FILES / 2)) rmSync(path, { force: true });
}
