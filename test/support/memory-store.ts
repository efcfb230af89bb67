import { dirname, relative, resolve, sep } from "node:path";
import { openMemorySpool } from "../../sim/files/spool.js";

/** No such folder exists, so whatever goes to the disk in place of the store fails or shows. */
export const ROOT = resolve("/irqlab-in-memory");

/**
 * A FileStore as a browser would have it: changes show at once, and reach `committed` only when
 * `beforeCommit` resolves. A test replaces that to make a commit slow, or to make it fail.
 */
export function memoryStore(initial) {
  const files = new Map(Object.entries(initial).map(([name, text]) => [resolve(ROOT, name), text]));
  const below = (folder) => [...files.keys()].filter((path) => path.startsWith(folder + sep));
  const store = {
    committed: { ...initial },
    beforeCommit: async () => {},

    labsFolder: resolve(ROOT, "bundled/labs"),
    stat(path) {
      const text = files.get(path);
      if (text !== undefined) return { kind: "file", size: Buffer.byteLength(text), version: text };
      if (below(path).length === 0 && dirname(path) !== path) return undefined;
      return { kind: "folder", size: 0, version: below(path).join() };
    },
    read(path) {
      if (files.has(path)) return new TextEncoder().encode(files.get(path));
      throw Object.assign(new Error(path), { code: "ENOENT" });
    },
    list(folder) {
      const names = new Set(below(folder).map((path) => relative(folder, path).split(sep)[0]));
      return [...names].map((name) => ({ name, kind: store.stat(resolve(folder, name)).kind }));
    },
    realPath: (path) => resolve(path),
    write: (path, text) => void files.set(path, text),
    remove: (path) => void files.delete(path),
    copyFolder(from, to, names) {
      for (const name of names) files.set(resolve(to, name), files.get(resolve(from, name)));
    },
    async commit() {
      const nameOf = (path) => relative(ROOT, path).replaceAll(sep, "/");
      const snapshot = Object.fromEntries([...files].map(([path, text]) => [nameOf(path), text]));
      await store.beforeCommit();
      store.committed = snapshot;
    },
    openSpool: openMemorySpool,
  };
  return store;
}
