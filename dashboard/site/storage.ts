import { MemoryStore } from "../../sim/platform/browser/memory-store.js";
import type { SessionOptions } from "../../sim/session/options.js";

/** `published` has the labs' files by absolute path. `siteId` is the path of the site's folder. */
export async function openStorage(
  published: ReadonlyMap<string, Uint8Array>,
  _siteId: string,
  _firstLab: string,
): Promise<Pick<SessionOptions, "files"> & Partial<SessionOptions>> {
  return { files: new MemoryStore(published), soleWriter: true };
}
