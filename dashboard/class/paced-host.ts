// How benches share the computer. Only Linux lets a thread's priority be lowered, so a bench that
// takes more than its share is held back here instead, between two of its engine's slices.
import { availableParallelism } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { Task } from "../../sim/engine/entry.js";
import { EngineHost } from "../../sim/host/engine-host.js";
import { Engines } from "../../sim/live/engines.js";
import { InputError } from "../../sim/problem.js";
import { Allowance } from "./allowance.js";
import { Lane } from "./lane.js";
import { CLASS_LIMITS } from "./limits.js";

/** The lanes that all benches of a class share. Each is half as wide as the computer. */
export class Processor {
  private readonly width = Math.ceil(availableParallelism() / 2);
  /** For the slices of live runs that have overdrawn their time. */
  private readonly hogs = new Lane({ width: this.width, patienceMs: 100 });
  /** For checks and replays, which run flat out and cannot be sliced. */
  private readonly jobs = new Lane({ width: this.width, patienceMs: 2000, most: this.width + 7 });

  /** All the engines that come from one call count as one bench. */
  engines(): Engines {
    const own = new Lane({ width: 1 });
    const share: Share = {
      workMs: new Allowance(100, 1000, 100),
      characters: new Allowance(1e6, 2e6),
      hogs: this.hogs,
      job: (work) => own.take(() => this.jobs.take(work)),
    };
    return new Engines({ newHost: () => new PacedHost(share) });
  }
}

interface Share {
  workMs: Allowance;
  /** Of answers, each of which the server's own thread has to parse and send on. */
  characters: Allowance;
  hogs: Lane;
  job<T>(work: () => Promise<T>): Promise<T>;
}

/** An export is spooled to disk, which a flood of facts must not fill. */
function bounded<Message>(onMessage: (message: Message) => void): (message: Message) => void {
  let room: number = CLASS_LIMITS.exportedBytes;
  return (message) => {
    room -= (message as { factsJson?: string }).factsJson?.length ?? 0;
    if (room >= 0) return onMessage(message);
    throw new InputError({
      cause: "in a class, a run with so much in it cannot be exported",
      remedy: "Rewind it, or restart it.",
    });
  };
}

/** The commands of one live task, of which only one is with the engine at a time. */
interface Exchange {
  commands: Lane;
  answered?(length: number): void;
}

class PacedHost extends EngineHost {
  private exchange: Exchange | undefined;
  private cancel: ((reason: unknown) => void) | undefined;

  constructor(private readonly share: Share) {
    super({ seconds: CLASS_LIMITS.jobSeconds, demoteHogs: true });
  }

  override async run<Result, Message>(
    task: Task,
    onMessage: (message: Message) => void,
  ): Promise<Result> {
    if (!task.program.confined) throw new Error("A class runs firmware only in the sandbox");
    if (task.kind !== "live") return this.inTurn(() => super.run(task, bounded(onMessage)));
    const exchange: Exchange = { commands: new Lane({ width: 1 }) };
    this.exchange = exchange;
    try {
      return await super.run<Result, Message>(task, (answer) => {
        exchange.answered?.(String(answer).length);
        onMessage(answer);
      });
    } finally {
      this.exchange = undefined;
      exchange.answered?.(0);
    }
  }

  override send(command: unknown): void {
    const { exchange } = this;
    const { workMs, characters, hogs } = this.share;
    const deliver = async (): Promise<void> => {
      if (!exchange || exchange !== this.exchange) return;
      const sentMs = performance.now();
      const length = await new Promise<number>((answered) => {
        exchange.answered = answered;
        super.send(command);
      });
      workMs.spend(performance.now() - sentMs);
      characters.spend(length);
    };
    void exchange?.commands.take(async () => {
      if (characters.balance < 0) await sleep(characters.waitMs, undefined, { ref: false });
      await (workMs.balance < 0 ? hogs.take(deliver) : deliver());
    });
  }

  override close(reason?: Error): void {
    super.close(reason);
    this.cancel?.(reason ?? new Error("The engine was closed"));
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      let wanted = true;
      this.cancel = (reason) => {
        wanted = false;
        reject(reason);
      };
      void this.share.job(async () => wanted && work().then(resolve, reject));
    });
  }
}
