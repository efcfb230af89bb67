import * as fs from "node:fs";
import type { FileStats, FileStore } from "../../files/file-store.js";
import { InputError } from "../../problem.js";
import { copyFolder, writeAtomically } from "./atomic-write.js";
import { openDiskSpool } from "./disk-spool.js";
import { packagePath } from "./package-path.js";
import { writeProblem } from "./system-error.js";

const kindOf = (entry: fs.Stats | fs.Dirent): FileStats["kind"] =>
  entry.isFile() ? "file" : entry.isDirectory() ? "folder" : "other";

/** This computer's files. Each change is on the disk when its call returns. */
export const disk: FileStore = {
  labsFolder: packagePath("firmware", "labs"),
  stat(path) {
    try {
      const stats = fs.statSync(path, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const { ino, size, mtimeMs, ctimeMs } = stats;
      return { kind: kindOf(stats), size, version: `${ino} ${size} ${mtimeMs} ${ctimeMs}` };
    } catch {
      return undefined;
    }
  },
  read: (path) => fs.readFileSync(path),
  list(path) {
    try {
      const entries = fs.readdirSync(path, { withFileTypes: true });
      return entries.map((entry) => ({ name: entry.name, kind: kindOf(entry) }));
    } catch {
      return [];
    }
  },
  realPath: (path) => fs.realpathSync.native(path),
  write: (path, text) => writeAtomically(path, text),
  remove(path) {
    try {
      fs.rmSync(path);
    } catch (error) {
      throw new InputError(writeProblem(path, error as Error));
    }
  },
  copyFolder,
  commit: () => Promise.resolve(),
  openSpool: openDiskSpool,
};
