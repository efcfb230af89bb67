import type { EngineJob } from "../../../sim/engine/entry.js";
import type { RunCommand } from "../../../sim/host/drivers.js";
import { NodeEngineHost } from "../../../sim/platform/node/engine/engine-host.js";
import { InputError } from "../../../sim/problem.js";
import { CLASS_LIMITS } from "../protocol/limits.js";

const LOOK_EVERY_MS = 1000;

/** The engine of one check, replay or export in a class. It starts only when its turn comes. */
export class JobHost extends NodeEngineHost {
  private withdraw: ((reason: unknown) => void) | undefined;

  constructor(
    private readonly inTurn: (work: () => Promise<unknown>) => Promise<unknown>,
    private readonly crowded: () => boolean,
  ) {
    super({ seconds: CLASS_LIMITS.jobSeconds, niceness: 14 });
  }

  override run<Result, Message>(
    job: EngineJob,
    onMessage: (message: Message) => void,
  ): Promise<Result> {
    return new Promise((resolve, reject) => {
      let wanted = true;
      this.withdraw = (reason) => {
        wanted = false;
        reject(reason);
      };
      const start = () => {
        const pacing = this.keepPace();
        return super
          .run<Result, Message>(job, bounded(onMessage))
          .finally(() => clearInterval(pacing));
      };
      void this.inTurn(async () => wanted && start().then(resolve, reject));
    });
  }

  override close(reason = new Error("The engine was closed")): void {
    super.close(reason);
    this.withdraw?.(reason);
  }

  /** Most jobs are over before the first look. A long one rests while the computer is crowded. */
  private keepPace(): NodeJS.Timeout {
    return setInterval(
      () => this.send({ sparing: this.crowded() } satisfies RunCommand),
      LOOK_EVERY_MS,
    );
  }
}

/** An export is spooled to disk, which a flood of facts must not fill. */
function bounded<Message>(onMessage: (message: Message) => void): (message: Message) => void {
  let room: number = CLASS_LIMITS.exportedBytes;
  return (message) => {
    room -= (message as { factsJson?: string }).factsJson?.length ?? 0;
    if (room >= 0) return onMessage(message);
    throw new InputError({
      cause: "in a class, a run with so much in it cannot be exported",
      remedy: "Rewind it, or restart it. The HTML report has no such limit.",
    });
  };
}
