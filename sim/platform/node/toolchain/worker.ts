// The thread behind `compileInThread`.
import { parentPort } from "node:worker_threads";
import { InputError } from "../../../problem.js";
import { createToolchain } from "../../../toolchain/registry.js";
import type { CompileOptions } from "../../../toolchain/toolchain.js";
import { disk } from "../disk.js";
import type { CompileResult } from "./compiler-threads.js";
import { esbuild } from "./esbuild-process.js";

const toolchain = createToolchain({ files: disk, esbuild });
const post = (message: CompileResult): void => parentPort?.postMessage(message);

parentPort?.on("message", async (options: CompileOptions) => {
  try {
    post({ compiled: await toolchain.compile(options) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    post({ problems: error.problems });
  }
});
