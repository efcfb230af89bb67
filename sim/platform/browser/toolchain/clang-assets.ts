// The C compiler in a site. It is cut into parts, so that its download can show its progress, and
// goes on after a failure with the part that failed.
import { concatBytes } from "@noble/hashes/utils.js";
import { type Assets, fetchAsset, notStored, unpackAsset } from "../assets.js";

const PREFIX = "clang-";

type File = "program" | "resources";
type OnProgress = (fraction: number) => void;

/** The asset "c-library": what `CTools` gives of irqlab's own library. */
export interface PublishedLibrary {
  texts: Record<string, string>;
  /** In base64, by their keys in the store. */
  compiled: Record<string, string>;
}

export const partName = (file: File, index: number): string => `${PREFIX}${file}-${index}`;

/** In order. A site with no lab in C has none. */
const partsOf = ({ files }: Assets, file: File | "" = ""): string[] =>
  Object.keys(files).filter((name) => name.startsWith(PREFIX + file));

export const hasClang = (assets: Assets): boolean => partsOf(assets).length > 0;

/** The parts that this browser has not stored. */
export const missingParts = (assets: Assets): Promise<string[]> =>
  notStored(assets, partsOf(assets));

/** Stores the compiler for later. Rejects with a `DownloadError`. */
export async function storeClang(assets: Assets, onProgress: OnProgress): Promise<void> {
  const missing = await missingParts(assets);
  const get = withProgress(assets, missing, onProgress, fetchAsset);
  for (const name of missing) await get(name);
}

/** `onProgress` is called only if something must be downloaded. Rejects with a `DownloadError`. */
export async function readClang(
  assets: Assets,
  onProgress: OnProgress,
): Promise<Record<File, Uint8Array<ArrayBuffer>>> {
  const get = withProgress(assets, await missingParts(assets), onProgress, unpackAsset);
  const read = async (file: File): Promise<Uint8Array<ArrayBuffer>> => {
    const parts: Uint8Array[] = [];
    for (const name of partsOf(assets, file))
      parts.push(new Uint8Array(await (await get(name)).arrayBuffer()));
    // Not through a Blob, which a browser may want to write to a full disk.
    return concatBytes(...parts);
  };
  return { resources: await read("resources"), program: await read("program") };
}

function withProgress(
  assets: Assets,
  toDownload: string[],
  onProgress: OnProgress,
  get: typeof fetchAsset,
): (name: string) => Promise<Response> {
  const missing = new Set(toDownload);
  const report = (): void => onProgress(1 - missing.size / partsOf(assets).length);
  if (missing.size > 0) report();
  return async (name) => {
    const response = await get(assets, name);
    if (missing.delete(name)) report();
    return response;
  };
}
