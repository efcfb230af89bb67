// The thread in which a class's firmware is compiled, so that no bench waits for another's.
import { parentPort } from "node:worker_threads";
import { type Compiled, type CompileOptions, compileFirmware } from "../../sim/compiler/compile.js";
import { InputError, type Problem } from "../../sim/problem.js";

export type CompileAnswer = { compiled: Compiled } | { problems: Problem[] };

async function answer(options: CompileOptions): Promise<CompileAnswer> {
  try {
    return { compiled: await compileFirmware({ ...options, confined: true }) };
  } catch (error) {
    if (error instanceof InputError) return { problems: error.problems };
    throw error;
  }
}

parentPort?.on("message", async (options) => parentPort?.postMessage(await answer(options)));
