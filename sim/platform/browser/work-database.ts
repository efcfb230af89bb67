import { type IDBPDatabase, openDB } from "idb";
import type { WorkDatabase } from "../../session/work/stored-work.js";

const STORE = "work";

/** IndexedDB. `siteId` keeps apart the sites that share an origin, as those on GitHub Pages do. */
export function workDatabase(siteId: string): WorkDatabase {
  const name = `irqlab ${siteId}`;
  const tabs = new BroadcastChannel(name);

  /** A connection that stayed open could be closed by the browser, or hold up a newer version's upgrade. */
  async function connected<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
    const database = await openDB(name, 1, { upgrade: (empty) => empty.createObjectStore(STORE) });
    return use(database).finally(() => database.close());
  }

  return {
    read: () =>
      connected(async (database) => {
        const { store, done } = database.transaction(STORE);
        const [paths, texts] = await Promise.all([store.getAllKeys(), store.getAll(), done]);
        return new Map(paths.map((path, index) => [String(path), String(texts[index])]));
      }),
    write: (changes) =>
      connected(async (database) => {
        // "strict" waits for the disk, so that the work outlives a power cut too.
        const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
        const requests = [...changes].map(([path, text]) =>
          text === null ? store.delete(path) : store.put(text, path),
        );
        await Promise.all([...requests, done]);
        tabs.postMessage(null);
      }),
    lock: async (task) => navigator.locks.request(name, task),
    onWritten: (listener) => tabs.addEventListener("message", listener),
  };
}
