import type { Compiled } from "../../../toolchain/toolchain.js";
import { type Assets, assetUrl, cacheName } from "../assets.js";
import type { ProgramCache } from "./toolchain.js";

/** Each pause in typing compiles a program, so only the latest are kept. */
const MOST_STORED = 40;

/**
 * The programs that came with the site, and those that this browser compiled last. With those, a
 * student's own firmware starts as quickly as a lab's. Losing them costs only time.
 */
export function storedPrograms(assets: Assets, published: Record<string, Compiled>): ProgramCache {
  const open = (): Promise<Cache> => caches.open(`${cacheName(assets.siteUrl)} programs`);
  // The compiler's address changes with its code, so a new version takes no program of an old one.
  const urlOf = (key: string): string => `${assetUrl(assets, "compiler-worker.js")}?${key}`;
  const read = async (key: string): Promise<Compiled | undefined> =>
    (await (await open()).match(urlOf(key)))?.json();
  const write = async (key: string, compiled: Compiled): Promise<void> => {
    const cache = await open();
    await cache.put(urlOf(key), Response.json(compiled));
    for (const oldest of (await cache.keys()).slice(0, -MOST_STORED)) await cache.delete(oldest);
  };
  return {
    get: (key) => published[key] ?? read(key).catch(() => undefined),
    set: (key, compiled) => void write(key, compiled).catch(() => {}),
  };
}
