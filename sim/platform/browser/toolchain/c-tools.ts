import { decodeBase64 } from "../../../files/base64.js";
import { Clang } from "../../../toolchain/c/clang.js";
import type { CTools } from "../../../toolchain/c/tools.js";
import { type Assets, unpackAsset } from "../assets.js";
import { type PublishedLibrary, readClang } from "./clang-assets.js";

/** Runs work that waits for the network, and so does not count towards the time of a compilation. */
type Untimed = <T>(work: () => Promise<T>) => Promise<T>;

let published: PublishedLibrary | undefined;
let clang: Clang | undefined;

/** The library comes compiled with the site. The compiler is downloaded when it is first needed. */
export async function siteCTools(
  assets: Assets,
  untimed: Untimed,
  onDownload: (fraction: number) => void,
): Promise<CTools> {
  published ??= await untimed<PublishedLibrary>(async () =>
    (await unpackAsset(assets, "c-library")).json(),
  );
  const { texts, compiled } = published;
  return {
    async clang() {
      clang ??= await untimed<Clang>(async () => {
        const { program, resources } = await readClang(assets, onDownload);
        return Clang.load(program, resources);
      });
      return clang;
    },
    library: async () => texts,
    store: {
      read: (key) => (compiled[key] ? decodeBase64(compiled[key]) : undefined),
      write() {},
    },
  };
}
