// The inside of an engine's thread. Every wait here blocks, because firmware never returns to an
// event loop. The wall clock is read here too, since the engine has none.
import type { EngineJob } from "../engine/jobs.js";
import type { CallModel } from "../engine/models/protocol.js";
import type { Engine, Port } from "../engine/port.js";
import {
  type FromWorker,
  type Posted,
  type RunCommand,
  Shared,
  type ToWorker,
  type WorkerSetup,
} from "./channel.js";
import type { Limit } from "./limits.js";
import { MailboxReader } from "./mailbox.js";

/** Prepares a place for the models of custom devices. `beat` gets the point that one has reached. */
export type OpenModels = (code: string, beat: (point: number) => void) => Promise<CallModel>;

/** The JavaScript engine in this thread: the platform's own, or QuickJS. */
export interface Backend {
  sandboxed: boolean;
  engineFor(job: EngineJob): Engine | Promise<Engine>;
  openModels: OpenModels;
  memoryBytes(): number;
}

/** The part of the engine's port that depends on the kind of job. */
type Driver = Pick<Port, "poll" | "send">;

const MAX_UNSENT = 16;
/** Wall time that an advance may take before it must answer, which bounds the wait of an input. */
const SLICE_MS = 12;
/** Each answer holds a snapshot, which in the sandbox would take a quarter of so short a slice. */
const SANDBOX_SLICE_MS = 40;
const PROGRESS_EVERY_MS = 100;
const READ_MAILBOX_EVERY_MS = 5;
/** A throttled run sleeps this many times as long as it has worked, up to `MAX_SLEEP_MS`. */
const SLEEP_RATIO = 15;
const MAX_SLEEP_MS = 1000;

export class EngineLoop {
  private readonly shared: Int32Array;
  private readonly mailbox: MailboxReader<ToWorker>;
  /** The last that a model has told of. */
  private modelPoint = 0;

  /** `post` is the thread's `postMessage`. */
  constructor(
    { mailbox, shared }: WorkerSetup,
    private readonly post: (message: Posted) => void,
  ) {
    this.shared = shared;
    this.mailbox = new MailboxReader(mailbox, () => post({ kind: "room" }));
  }

  /** Runs one job after another, for as long as the thread lives. */
  async run({ sandboxed, engineFor, openModels, memoryBytes }: Backend): Promise<never> {
    const { shared } = this;
    const beat = (point: number): void => {
      Atomics.store(shared, Shared.Point, point);
      Atomics.add(shared, Shared.Beats, 1);
    };
    for (;;) {
      // Messages for a job that has ended are dropped here.
      const received = this.whileWaiting(() => this.mailbox.receive(Number.POSITIVE_INFINITY));
      if (received?.kind !== "job") continue;
      const { job } = received;
      Atomics.store(shared, Shared.Point, -1);
      const engine = await engineFor(job);
      const model = await this.modelsOf(job, openModels);
      const driver = job.kind === "live" ? this.liveDriver(sandboxed) : this.runDriver();
      const json = engine(JSON.stringify(job), { ...driver, beat, model, memoryBytes });
      this.send({ kind: "done", json });
    }
  }

  /** Reports a limit after which the engine cannot continue. The caller must end the thread. */
  reportLimit(limit: Limit): void {
    const { shared } = this;
    const point = Atomics.load(shared, Shared.ModelPoint) || Atomics.load(shared, Shared.Point);
    this.send({ kind: "killed", limit, point });
  }

  /** Lets the watching thread see when a model is running, so that it blames the right code. */
  private async modelsOf({ program }: EngineJob, openModels: OpenModels): Promise<CallModel> {
    const { shared } = this;
    if (!program.models) return () => "[]";
    const beat = (point: number): void => {
      this.modelPoint = point;
      Atomics.store(shared, Shared.ModelPoint, point);
      Atomics.add(shared, Shared.Beats, 1);
    };
    const callModel = await openModels(program.models.map(({ code }) => code).join(), beat);
    return (callJson) => {
      beat(this.modelPoint);
      const reply = callModel(callJson);
      Atomics.store(shared, Shared.ModelPoint, 0);
      return reply;
    };
  }

  /** Sleeps until a command comes, and gives the engine one time slice to answer it. */
  private liveDriver(sandboxed: boolean): Driver {
    /** Undefined while no command is waiting for its answer. */
    let answerBy: number | undefined;
    return {
      poll: () => {
        if (answerBy !== undefined) return performance.now() < answerBy ? "" : "yield";
        const command = this.receive(Number.POSITIVE_INFINITY) as string;
        answerBy = performance.now() + (sandboxed ? SANDBOX_SLICE_MS : SLICE_MS);
        return command;
      },
      send: (message) => {
        answerBy = undefined;
        this.send({ kind: "message", message });
      },
    };
  }

  /** Runs at full speed unless it is throttled, and sends each `RunMessage`. */
  private runDriver(): Driver {
    let reportedAt = performance.now();
    let readAt = reportedAt;
    let throttled = false;
    return {
      poll: (atMs) => {
        const workedMs = performance.now() - readAt;
        if (workedMs >= READ_MAILBOX_EVERY_MS) {
          const sleepMs = throttled ? Math.min(SLEEP_RATIO * workedMs, MAX_SLEEP_MS) : 0;
          throttled = (this.receive(sleepMs) as RunCommand | undefined)?.throttled ?? throttled;
          readAt = performance.now();
        }
        if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
          reportedAt = performance.now();
          this.send({ kind: "message", message: { atMs } });
        }
        return "";
      },
      send: (factsJson) => this.send({ kind: "message", message: { factsJson } }),
    };
  }

  /** The next message for the job that is running, or undefined if none comes within `waitMs`. */
  private receive(waitMs: number): unknown {
    const received = this.whileWaiting(() => this.mailbox.receive(waitMs));
    return received?.kind === "message" ? received.message : undefined;
  }

  /** Waits first if the other end has fallen far behind, so that messages cannot fill its memory. */
  private send(message: FromWorker): void {
    while (Atomics.load(this.shared, Shared.Unsent) >= MAX_UNSENT) {
      this.whileWaiting(() => Atomics.wait(this.shared, Shared.Unsent, MAX_UNSENT));
    }
    Atomics.add(this.shared, Shared.Unsent, 1);
    this.post(message);
  }

  /** Tells the watching thread that this one is idle, not stuck. */
  private whileWaiting<Result>(wait: () => Result): Result {
    Atomics.store(this.shared, Shared.Waiting, 1);
    const result = wait();
    Atomics.add(this.shared, Shared.Beats, 1);
    Atomics.store(this.shared, Shared.Waiting, 0);
    return result;
  }
}
