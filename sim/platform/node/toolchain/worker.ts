// The thread behind `compileInThread`.
import { parentPort } from "node:worker_threads";
import { InputError } from "../../../problem.js";
import { createToolchain } from "../../../toolchain/registry.js";
import type { CompileOptions } from "../../../toolchain/toolchain.js";
import { disk } from "../disk.js";
import type { Answer } from "./compiler-threads.js";
import { esbuild } from "./esbuild-process.js";

const toolchain = createToolchain({ files: disk, esbuild });
const answer = (message: Answer): void => parentPort?.postMessage(message);

parentPort?.on("message", async (options: CompileOptions) => {
  try {
    answer({ compiled: await toolchain.compile(options) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answer({ problems: error.problems });
  }
});
