// What a site needs in order to compile C: clang, and irqlab's own library already compiled.
import { readFileSync, statSync } from "node:fs";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import { encodeBase64 } from "../../../sim/files/base64.js";
import {
  type PublishedLibrary,
  partName,
} from "../../../sim/platform/browser/toolchain/clang-assets.js";
import { clangPath, cTools } from "../../../sim/platform/node/toolchain/c-tools.js";
import { CLANG_FILES, CLANG_VERSION } from "../../../sim/toolchain/c/clang.js";
import { openLibrary } from "../../../sim/toolchain/c/library.js";

/** Before gzip, which leaves about 1 MB. */
const PART_BYTES = 4 << 20;

/** By their assets' names, as gzip. That takes seconds, so the user's cache keeps them. */
export function clangParts(): Promise<[string, Uint8Array][]> {
  const parts = (["program", "resources"] as const).flatMap((file) => {
    const path = clangPath(CLANG_FILES[file]);
    let whole: Buffer | undefined;
    const length = Math.ceil(statSync(path).size / PART_BYTES);
    return Array.from({ length }, async (_, index): Promise<[string, Uint8Array]> => {
      const name = partName(file, index);
      const key = `site-${CLANG_VERSION}-${PART_BYTES}-${name}`;
      const known = cTools.store?.read(key);
      if (known) return [name, known];
      whole ??= readFileSync(path);
      const start = index * PART_BYTES;
      const bytes = await promisify(gzip)(whole.subarray(start, start + PART_BYTES));
      cTools.store?.write(key, bytes);
      return [name, bytes];
    });
  });
  return Promise.all(parts);
}

export async function publishedLibrary(): Promise<PublishedLibrary> {
  const compiled: PublishedLibrary["compiled"] = {};
  const onStored = (key: string, bytes: Uint8Array): void => {
    compiled[key] = encodeBase64(bytes);
  };
  await (await openLibrary({ ...cTools, onStored }, true)).objects();
  return { texts: await cTools.library(), compiled };
}
