import { MessageChannel, type ResourceLimits, Worker } from "node:worker_threads";
import {
  type Channel,
  type FromWorker,
  type Passed,
  Shared,
  type WorkerSetup,
} from "../../../host/channel.js";
import { packagePath } from "../package-path.js";

const isRestricted = "permission" in process;

/** Calls `delivered` once it is ready for more, which is what holds back an engine that runs ahead. */
export type Deliver = (message: FromWorker, delivered: () => void) => void;

/** An engine's thread, as seen from the one that watches it. */
export class Thread implements Channel {
  private readonly shared = new Int32Array(new SharedArrayBuffer(4 * Shared.Length));
  private readonly mail = new MessageChannel();
  private readonly worker: Worker;
  private beats = 0;
  closed = false;

  /** `script` is a file in dist/, which finds `setup` in its `workerData`. */
  constructor(
    script: string,
    setup: object,
    resourceLimits: ResourceLimits,
    private readonly deliver: Deliver,
  ) {
    const { shared } = this;
    const inbox = this.mail.port2;
    this.worker = new Worker(packagePath("dist", script), {
      workerData: { ...setup, inbox, shared } satisfies WorkerSetup,
      transferList: [inbox],
      resourceLimits,
      // Options of its own would free a thread from the permissions of its process.
      execArgv: isRestricted ? undefined : [],
      env: {},
    });
    this.worker.on("message", (message: FromWorker) =>
      deliver(message, () => {
        Atomics.sub(shared, Shared.Unsent, 1);
        Atomics.notify(shared, Shared.Unsent);
      }),
    );
    this.worker.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "ERR_WORKER_OUT_OF_MEMORY") this.kill("memory");
      else this.end({ kind: "crashed", error: String(error.stack ?? error) });
    });
  }

  read(word: Shared): number {
    return Atomics.load(this.shared, word);
  }

  /** Whether it has given a sign of life since the last call, or is waiting on purpose. */
  isAlive(): boolean {
    const before = this.beats;
    this.beats = this.read(Shared.Beats);
    return this.beats !== before || this.read(Shared.Waiting) === 1;
  }

  send: Channel["send"] = (message) => {
    this.mail.port1.postMessage(message);
    Atomics.add(this.shared, Shared.Mail, 1);
    Atomics.notify(this.shared, Shared.Mail);
  };

  kill(limit: Passed): void {
    this.end({ kind: "killed", limit, point: this.read(Shared.Point) });
  }

  close(): void {
    this.closed = true;
    this.mail.port1.close();
    void this.worker.terminate();
  }

  private end(message: FromWorker): void {
    this.close();
    this.deliver(message, () => {});
  }
}
