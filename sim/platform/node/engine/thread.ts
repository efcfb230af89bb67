import { type ResourceLimits, Worker } from "node:worker_threads";
import type { FromWorker } from "../../../host/channel.js";
import { EngineThread } from "../../../host/engine-thread.js";
import { packagePath } from "../package-path.js";

const isRestricted = "permission" in process;

/** An engine in one of Node's worker threads. */
export class Thread extends EngineThread {
  private readonly worker: Worker;

  /** `script` is a file in dist/, which finds `data` in its `workerData`. */
  constructor(
    script: string,
    data: object,
    resourceLimits: ResourceLimits,
    deliver: (message: FromWorker) => unknown,
  ) {
    super(deliver);
    this.worker = new Worker(packagePath("dist", script), {
      workerData: { ...data, ...this.setup },
      resourceLimits,
      // Options of its own would free a thread from the permissions of its process.
      execArgv: isRestricted ? undefined : [],
      env: {},
    });
    this.worker.on("message", this.receive);
    this.worker.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "ERR_WORKER_OUT_OF_MEMORY") this.kill("memory");
      else this.end({ kind: "crashed", error: String(error.stack ?? error) });
    });
  }

  protected terminate(): void {
    void this.worker.terminate();
  }
}
