import pLimit from "p-limit";
import type { EngineJob } from "../../../sim/engine/jobs.js";
import type { Channel, FromWorker, RunCommand } from "../../../sim/host/channel.js";
import { EngineHost } from "../../../sim/host/engine-host.js";
import type { SandboxLimits } from "../../../sim/host/limits.js";
import { message } from "../../../sim/messages/message.js";
import { cpuAccounting } from "../../../sim/platform/node/engine/sandbox/cpu-accounting.js";
import { startSandbox } from "../../../sim/platform/node/engine/sandbox/start.js";
import { InputError } from "../../../sim/problem.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import type { CpuShare } from "./cpu-share.js";

type Listener<Message> = (message: Message) => void;

/** A sandboxed engine that works only when its bench's `CpuShare` lets it. */
export class ScheduledHost extends EngineHost {
  private readonly account = { usedMs: 0 };
  /** While a live job runs, queues a command for it. */
  private sendLive: ((command: unknown) => void) | undefined;
  private queued: AbortController | undefined;

  constructor(
    private readonly share: CpuShare,
    limits: Partial<SandboxLimits> = {},
  ) {
    super({ ...limits, sandboxAll: true });
  }

  override run<Result, Message>(job: EngineJob, onMessage: Listener<Message>): Promise<Result> {
    return job.kind === "live" ? this.runLive(job, onMessage) : this.runQueued(job, onMessage);
  }

  override send(command: unknown): void {
    this.sendLive?.(command);
  }

  override close(reason = new Error("The engine was closed")): void {
    super.close(reason);
    this.queued?.abort(reason);
  }

  protected openChannel(limits: SandboxLimits, receive: Listener<FromWorker>): Channel {
    return startSandbox(limits, receive, this.account);
  }

  /** A slice lasts from a command to its answer. The engine has only one command at a time. */
  private async runLive<Result, Message>(job: EngineJob, onMessage: Listener<Message>) {
    const { share, account } = this;
    const commands = pLimit(1);
    let endSlice = (): void => {};
    const slice = async (command: unknown): Promise<void> => {
      const answer = () =>
        new Promise<void>((answered) => {
          endSlice = answered;
          super.send(command);
        });
      share.cpuMs.spend(await cpuAccounting.measure(account, answer));
    };
    const isWanted = () => this.sendLive === send;
    const send = (command: unknown): void =>
      void commands(() => share.runSlice(() => slice(command), isWanted));
    this.sendLive = send;
    try {
      return await super.run<Result, Message>(job, (answer) => {
        share.characters.spend(String(answer).length);
        endSlice();
        onMessage(answer);
      });
    } finally {
      this.sendLive = undefined;
      endSlice();
    }
  }

  /** If the host is closed while the job is in the queue, it rejects at once and never starts. */
  private runQueued<Result, Message>(job: EngineJob, onMessage: Listener<Message>) {
    this.queued = new AbortController();
    const { signal } = this.queued;
    const start = async (): Promise<Result> => {
      signal.throwIfAborted();
      return super.run(job, limitFacts(onMessage));
    };
    const throttle = (throttled: boolean) => super.send({ throttled } satisfies RunCommand);
    return new Promise<Result>((resolve, reject) => {
      signal.addEventListener("abort", () => reject(signal.reason));
      this.share.runJob(start, throttle).then(resolve, reject);
    });
  }
}

/** An export is spooled to disk, which one run's facts must not fill. */
function limitFacts<Message>(onMessage: Listener<Message>): Listener<Message> {
  let bytesLeft: number = CLASS_LIMITS.exportedBytes;
  return (received) => {
    bytesLeft -= (received as { factsJson?: string }).factsJson?.length ?? 0;
    if (bytesLeft >= 0) return onMessage(received);
    throw new InputError({
      cause: message("server.exportTooLarge"),
      remedy: message("server.exportTooLargeRemedy"),
    });
  };
}
