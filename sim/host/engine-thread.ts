import {
  type Channel,
  type FromWorker,
  type Posted,
  Shared,
  type ToWorker,
  type WorkerSetup,
} from "./channel.js";
import type { Limit } from "./limits.js";
import { MailboxWriter } from "./mailbox.js";

/** An engine's thread, as seen from the one that watches it. Each platform starts and ends it. */
export abstract class EngineThread implements Channel {
  private readonly shared = new Int32Array(new SharedArrayBuffer(4 * Shared.Length));
  private readonly mailbox = new MailboxWriter<ToWorker>();
  /** For the worker's `EngineLoop`. */
  protected readonly setup: WorkerSetup = { mailbox: this.mailbox.buffer, shared: this.shared };
  private beats = 0;
  /** How many more of this job's looks found a model running than not, and where one last was. */
  private inModels = { lead: 0, point: 0 };
  closed = false;

  readonly send = (message: ToWorker): void => {
    if (message.kind === "job") this.inModels = { lead: 0, point: 0 };
    this.mailbox.send(message);
  };

  /** If `deliver` returns promises, the engine waits while too many of them are pending. */
  constructor(private readonly deliver: (message: FromWorker) => unknown) {}

  read(word: Shared): number {
    return Atomics.load(this.shared, word);
  }

  /** Whether it has given a heartbeat since the last call, or is waiting on purpose. */
  isAlive(): boolean {
    const before = this.beats;
    this.beats = this.read(Shared.Beats);
    if (this.read(Shared.Waiting) === 1) return true;
    const point = this.read(Shared.ModelPoint);
    this.inModels.lead += point ? 1 : -1;
    this.inModels.point = point || this.inModels.point;
    return this.beats !== before;
  }

  kill(limit: Limit): void {
    this.end({ kind: "killed", limit, point: this.modelToBlame(limit) || this.read(Shared.Point) });
  }

  /** Its point, or 0. Models have memory of their own, so the thread's is never theirs. */
  private modelToBlame(limit: Limit): number {
    if (limit === "stuck") return this.read(Shared.ModelPoint);
    return limit === "time" && this.inModels.lead > 0 ? this.inModels.point : 0;
  }

  readonly close = (): void => {
    this.closed = true;
    this.terminate();
  };

  protected abstract terminate(): void;

  /** The listener for the worker's messages. */
  protected readonly receive = async (message: Posted): Promise<void> => {
    if (message.kind === "room") return this.mailbox.flush();
    await this.deliver(message);
    Atomics.sub(this.shared, Shared.Unsent, 1);
    Atomics.notify(this.shared, Shared.Unsent);
  };

  protected end(message: FromWorker): void {
    this.close();
    this.deliver(message);
  }
}
