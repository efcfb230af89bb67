// The thread behind `compileInThread`.
import { parentPort } from "node:worker_threads";
import { InputError } from "../../../problem.js";
import type { CompileOptions } from "../../../toolchain/toolchain.js";
import type { CompileResult } from "./compiler-threads.js";
import { inThisThread } from "./toolchain.js";

const post = (message: CompileResult): void => parentPort?.postMessage(message);

parentPort?.on("message", async (options: CompileOptions) => {
  try {
    post({ compiled: await inThisThread.compile(options) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    post({ problems: error.problems });
  }
});
