import { batch, type Signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import { persistedSignal } from "./persisted-signal.js";

const STORE = "signals";

interface Copy<T> {
  /** Counts the changes that all tabs have made. */
  version: number;
  value: T;
}

const connect = async (): Promise<IDBPDatabase> =>
  openDB("irqlab.v1", 1, { upgrade: (empty) => empty.createObjectStore(STORE) });
/** A browser may deny storage or run out of it. The signal is then no more than a persisted one. */
const database = connect().catch(() => undefined);
const restoring: Promise<unknown>[] = [];

/**
 * A `persistedSignal` that also outlives a crash of the browser. Neither storage would do alone.
 * `localStorage` reaches the disk many seconds late, so a crash can bring back an old value. A write
 * to IndexedDB is prompt, but closing the page can cut it off. So both get each value, and the next
 * page takes the later one. Use it only once `durableSignalsRestored` has resolved.
 */
export function durableSignal<T>(key: string, initial: T): Pick<Signal<T>, "value" | "peek"> {
  const value = persistedSignal(key, initial);
  const version = persistedSignal(`${key}.version`, 0);
  const take = (copy: Copy<T>): void =>
    batch(() => {
      value.value = copy.value;
      version.value = copy.version;
    });
  const restore = async (): Promise<void> => {
    const copy: Copy<T> | undefined = await (await database)?.get(STORE, key);
    if (copy && copy.version > version.peek()) take(copy);
  };
  const store = async (copy: Copy<T>): Promise<unknown> => {
    // "strict" waits for the disk, as a site's session does. This copy must never be the older one.
    const writing = (await database)?.transaction(STORE, "readwrite", { durability: "strict" });
    const written = Promise.all([writing?.store.put(copy, key), writing?.done]);
    // Without this, the browser commits only after a reply to the page, which may be gone by then.
    writing?.commit();
    return written;
  };
  restoring.push(restore().catch(() => {}));
  return {
    peek: () => value.peek(),
    get value() {
      return value.value;
    },
    set value(given: T) {
      const copy = { version: version.peek() + 1, value: given };
      // First, since an effect of this change may make another.
      store(copy).catch(() => {});
      take(copy);
    },
  };
}

export const durableSignalsRestored = (): Promise<unknown> => Promise.all(restoring);
