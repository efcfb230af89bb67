// The thread behind `compileInThread`.
import { parentPort } from "node:worker_threads";
import { InputError } from "../../../problem.js";
import { type CompileOptions, compileHere } from "../../../toolchain/typescript/compile.js";
import type { Answer } from "./compiler-threads.js";

const answer = (message: Answer): void => parentPort?.postMessage(message);

parentPort?.on("message", async (options: CompileOptions) => {
  try {
    answer({ compiled: await compileHere(options) });
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    answer({ problems: error.problems });
  }
});
