// The Web Worker behind `CompilerThread`.
import { InputError } from "../../../problem.js";
import { MAX_COMPILE_SECONDS } from "../../../toolchain/limits.js";
import { createToolchain } from "../../../toolchain/registry.js";
import { type Esbuild, MAX_STRIP_SECONDS } from "../../../toolchain/typescript/esbuild.js";
import { type Assets, compileAsset, DownloadError } from "../assets.js";
import { MemoryStore } from "../memory-store.js";
import { onSessionMessage } from "../page-worker.js";
import { siteCTools } from "./c-tools.js";
import { hasClang } from "./clang-assets.js";
import { type FromCompiler, NO_COMPILER, type ToCompiler } from "./compiler-thread.js";
import { startEsbuild } from "./esbuild-wasm.js";

/** As WebAssembly, esbuild is several times slower than the program. */
const STRIP_SECONDS = 3 * MAX_STRIP_SECONDS;

let session: MessagePort;
const post = (message: FromCompiler): void => session.postMessage(message);

/** Gives `work` a time limit of its own. That of the compilation then starts again. */
async function withLimit<T>(seconds: number | null, work: () => Promise<T>): Promise<T> {
  post({ kind: "limit", seconds });
  const result = await work();
  post({ kind: "limit", seconds: MAX_COMPILE_SECONDS });
  return result;
}

let started: Esbuild | undefined;

/** It is downloaded when a file first needs it. */
function lazyEsbuild(assets: Assets): Esbuild {
  const start = async (): Promise<Esbuild> => {
    started ??= await withLimit<Esbuild>(null, () =>
      compileAsset(assets, "esbuild").then(startEsbuild),
    );
    return started;
  };
  return {
    async transform(flags, input) {
      const esbuild = await start();
      return withLimit(STRIP_SECONDS, () => esbuild.transform(flags, input));
    },
    build: async (options) => (await start()).build(options),
  };
}

onSessionMessage(async ({ assets, files, options }: ToCompiler, port) => {
  session = port;
  const c = () =>
    siteCTools(
      assets,
      (work) => withLimit(null, work),
      (fraction) => post({ kind: "download", fraction }),
    );
  const tools = {
    files: new MemoryStore(files),
    esbuild: lazyEsbuild(assets),
    c: hasClang(assets) ? c : undefined,
  };
  post({ kind: "limit", seconds: MAX_COMPILE_SECONDS });
  try {
    post({ kind: "compiled", compiled: await createToolchain(tools).compile(options) });
  } catch (thrown) {
    const error = thrown instanceof DownloadError ? new InputError(NO_COMPILER) : thrown;
    if (error instanceof InputError) post({ kind: "refused", problems: error.problems });
    else reportError(error);
  }
});
