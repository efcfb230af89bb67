// C, and any source that is not trusted, is compiled in another thread. Within the size limits it can
// still take seconds, during which a server must go on serving.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { message } from "../../../messages/message.js";
import { InputError, type Problem } from "../../../problem.js";
import { MAX_COMPILE_MB, MAX_COMPILE_SECONDS } from "../../../toolchain/limits.js";
import type { Compiled, CompileOptions } from "../../../toolchain/toolchain.js";
import { packagePath } from "../package-path.js";

export type CompileResult = { compiled: Compiled } | { problems: Problem[] };

/** Two compile at a time. One that proves slow goes on aside, so that it delays nobody else. */
const PLACES = 2;
const SLOW_MS = 4000;
const places = pLimit(PLACES);
const threads = pLimit(2 * PLACES);
const idle: Worker[] = [];
const CHECK_EVERY_MS = 500;

export async function compileInThread(options: CompileOptions): Promise<Compiled> {
  const result = await threads(() => compileInTurn(options));
  if ("problems" in result) throw new InputError(result.problems);
  return result.compiled;
}

function compileInTurn(options: CompileOptions): Promise<CompileResult> {
  return new Promise((resolve) => {
    void places(() => {
      const compiling = compileOnFreeThread(options);
      resolve(compiling);
      return Promise.race([compiling.catch(() => {}), sleep(SLOW_MS, null, { ref: false })]);
    });
  });
}

async function compileOnFreeThread(options: CompileOptions): Promise<CompileResult> {
  const resourceLimits = { maxOldGenerationSizeMb: MAX_COMPILE_MB };
  const worker =
    idle.pop() ?? new Worker(packagePath("dist", "compiler.js"), { resourceLimits, execArgv: [] });
  worker.ref();
  worker.postMessage(options);
  const deadline = startDeadline();
  try {
    const [result] = await once(worker, "message", { signal: deadline.signal });
    worker.unref();
    idle.push(worker);
    if (idle.length > PLACES) void idle.shift()?.terminate();
    return result;
  } catch (error) {
    void worker.terminate();
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "ABORT_ERR" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
    throw new InputError({
      cause: message("compiler.tooIntricate", {
        maxCompileSeconds: MAX_COMPILE_SECONDS,
        maxCompileMb: MAX_COMPILE_MB,
      }),
      remedy: message("compiler.tooIntricateRemedy"),
    });
  } finally {
    deadline.cancel();
  }
}

/** The process must have had that much processor time too, so that a busy computer fails no compile. */
function startDeadline(): { signal: AbortSignal; cancel(): void } {
  const controller = new AbortController();
  const [startedAt, usage] = [performance.now(), process.cpuUsage()];
  const timer = setInterval(() => {
    const { user, system } = process.cpuUsage(usage);
    const usedMs = Math.min(performance.now() - startedAt, (user + system) / 1000);
    if (usedMs >= MAX_COMPILE_SECONDS * 1000) controller.abort();
  }, CHECK_EVERY_MS);
  return { signal: controller.signal, cancel: () => clearInterval(timer) };
}
