import { fork } from "node:child_process";
import { availableParallelism } from "node:os";
import type { Report } from "../../../engine/report.js";
import type { Job } from "../../../engine/simulation.js";
import type { Channel, FromWorker } from "../../../host/channel.js";
import { EngineHost } from "../../../host/engine-host.js";
import type { SandboxLimits } from "../../../host/limits.js";
import { EnginePool, type PoolOptions } from "../../../host/pool.js";
import { type RunOptions, runJob } from "../../../host/run.js";
import { packagePath } from "../package-path.js";
import { restrictedProcess } from "./permissions.js";
import { startSandbox } from "./sandbox/start.js";

/** How V8 says, as it aborts a process, that memory ran out. */
const FATAL_MEMORY = /out of memory|invalid (array|table|size)|allocation failed/i;

/** Runs the sandbox in a thread, and V8 in a child process. */
export class NodeEngineHost extends EngineHost {
  protected openChannel(
    sandbox: SandboxLimits | undefined,
    receive: (message: FromWorker) => void,
  ): Channel {
    return sandbox ? startSandbox(sandbox, receive) : startChild(receive);
  }
}

/** Runs a job on an engine of its own. */
export async function runOnNewEngine(
  job: Job,
  options: Omit<RunOptions, "host"> = {},
): Promise<Report> {
  const host = new NodeEngineHost();
  try {
    return await runJob(job, { ...options, host });
  } finally {
    host.close();
  }
}

/** Gives `use` a pool, with one engine for each core by default, and closes it whatever happens. */
export async function withPool<Value>(
  use: (pool: EnginePool) => Promise<Value>,
  options: Partial<PoolOptions> = {},
): Promise<Value> {
  const { size = availableParallelism(), makeHost = () => new NodeEngineHost() } = options;
  const pool = new EnginePool({ size, makeHost });
  try {
    return await use(pool);
  } finally {
    pool.close();
  }
}

function startChild(receive: (message: FromWorker) => void): Channel {
  const child = fork(packagePath("dist", "child.js"), {
    ...restrictedProcess(),
    stdio: ["ignore", "ignore", "pipe", "ipc"],
  });
  let stderr = "";
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    if (stderr.length < 10_000) stderr += text;
  });
  child.on("message", receive);
  child.on("error", (error) => {
    // Once it has started, an error means that it has died, which "close" then explains.
    if (child.pid === undefined) receive({ kind: "crashed", error: error.message });
  });
  child.on("close", (code, signal) => {
    if (FATAL_MEMORY.test(stderr)) receive({ kind: "killed", limit: "memory", point: -1 });
    else receive({ kind: "crashed", error: `it ended with ${signal ?? code}\n${stderr}` });
  });
  return Object.assign(child, { close: () => child.kill("SIGKILL") });
}
