import { type FromWorker, Shared, type WorkerSetup } from "../../../host/channel.js";
import { EngineThread } from "../../../host/engine-thread.js";
import { STUCK_SECONDS } from "../../../host/limits.js";
import type { SandboxSetup } from "../../../host/sandbox/quickjs.js";
import { PageWorker } from "../page-worker.js";

const CHECK_EVERY_MS = 100;

/** What every engine of a site is started from. */
export interface EngineCode extends Pick<SandboxSetup, "wasmModule" | "boardSource"> {
  workerUrl: string;
}

/** The only message that the worker gets. All later ones go through its mailbox. */
export type EngineStart = EngineCode & WorkerSetup & Pick<SandboxSetup, "memoryMb">;

/**
 * An engine in a Web Worker. A browser does not tell a thread's processor time, so the limits count
 * the checks that find it working. Unlike the wall clock, those stop while the computer sleeps.
 */
export class WorkerThread extends EngineThread {
  private readonly worker: PageWorker;
  private readonly timer = setInterval(() => this.check(), CHECK_EVERY_MS);
  private silentMs = 0;
  private leftMs = Number.POSITIVE_INFINITY;

  constructor(code: EngineCode, memoryMb: number, deliver: (message: FromWorker) => unknown) {
    super(deliver);
    this.worker = new PageWorker(code.workerUrl);
    this.worker.port.onmessage = ({ data }) => this.receive(data);
    this.worker.onError = (error = "its script could not be loaded") =>
      this.end({ kind: "crashed", error });
    this.worker.port.postMessage({ ...code, ...this.setup, memoryMb } satisfies EngineStart);
  }

  limitTime(seconds: number): void {
    this.leftMs = 1000 * seconds;
  }

  protected terminate(): void {
    clearInterval(this.timer);
    this.worker.terminate();
  }

  private check(): void {
    // Before its first beat the worker is still loading, which takes as long as the network does.
    if (this.read(Shared.Beats) === 0) return;
    this.silentMs = this.isAlive() ? 0 : this.silentMs + CHECK_EVERY_MS;
    if (!this.read(Shared.Waiting)) this.leftMs -= CHECK_EVERY_MS;
    if (this.silentMs > 1000 * STUCK_SECONDS) this.kill("stuck");
    else if (this.leftMs < 0) this.kill("time");
  }
}
