// Source that is not trusted is compiled in another thread. Within the size limits it can still take
// seconds, during which a server must go on serving.
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { InputError, type Problem } from "../../../problem.js";
import type { Compiled, CompileOptions } from "../../../toolchain/toolchain.js";
import { MAX_COMPILE_MB, MAX_COMPILE_SECONDS } from "../../../toolchain/typescript/limits.js";
import { packagePath } from "../package-path.js";

export type Answer = { compiled: Compiled } | { problems: Problem[] };

/** Two threads, so that one slow source delays nobody else. */
const limit = pLimit(2);
const idle: Worker[] = [];

export async function compileInThread(options: CompileOptions): Promise<Compiled> {
  const answer = await limit(() => ask(idle.pop() ?? start(), options));
  if ("problems" in answer) throw new InputError(answer.problems);
  return answer.compiled;
}

function start(): Worker {
  return new Worker(packagePath("dist", "compiler.js"), {
    resourceLimits: { maxOldGenerationSizeMb: MAX_COMPILE_MB },
    execArgv: [],
  });
}

async function ask(worker: Worker, options: CompileOptions): Promise<Answer> {
  worker.ref();
  worker.postMessage(options);
  try {
    const signal = AbortSignal.timeout(MAX_COMPILE_SECONDS * 1000);
    const [answer] = await once(worker, "message", { signal });
    worker.unref();
    idle.push(worker);
    return answer;
  } catch (error) {
    void worker.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new InputError({
      cause: `The firmware is too intricate to compile in ${MAX_COMPILE_SECONDS} seconds and ${MAX_COMPILE_MB} MB.`,
      remedy: "Break up its most deeply nested code.",
    });
  }
}
