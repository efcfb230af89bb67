import { setTimeout as sleep } from "node:timers/promises";
import type { EngineJob } from "../../../sim/engine/entry.js";
import { NodeEngineHost } from "../../../sim/platform/node/engine/engine-host.js";
import { Lane } from "./concurrency.js";
import type { Allowance } from "./rate-limit.js";
import type { Timekeeper } from "./timekeeper.js";

const LOOK_AGAIN_MS = 25;

/** One bench's part of the computer. */
interface Share {
  timekeeper: Timekeeper;
  workMs: Allowance;
  /** Of answers, each of which the server's own thread has to parse and send on. */
  characters: Allowance;
  /** Where it queues with its like, once it has overdrawn its time. */
  hogs: Lane;
  /** Whether the computer is so busy that the others would feel it. */
  crowded(): boolean;
}

/** The commands of one live job, of which only one is with the engine at a time. */
interface Exchange {
  commands: Lane;
  answered?(): void;
}

/**
 * The engine of a live run in a class. A bench that takes more than its share is held back here,
 * on any system, between two of its engine's slices.
 */
export class PacedHost extends NodeEngineHost {
  private exchange: Exchange | undefined;

  constructor(private readonly share: Share) {
    super();
  }

  override async run<Result, Message>(
    job: EngineJob,
    onMessage: (message: Message) => void,
  ): Promise<Result> {
    const exchange: Exchange = { commands: new Lane({ width: 1 }) };
    this.exchange = exchange;
    try {
      return await super.run<Result, Message>(job, (answer) => {
        this.share.characters.spend(String(answer).length);
        exchange.answered?.();
        onMessage(answer);
      });
    } finally {
      this.exchange = undefined;
      exchange.answered?.();
    }
  }

  override send(command: unknown): void {
    const { exchange } = this;
    if (!exchange) return;
    const { timekeeper, workMs, characters, hogs, crowded } = this.share;
    const ask = (): Promise<void> =>
      new Promise((answered) => {
        exchange.answered = answered;
        super.send(command);
      });
    const deliver = async (): Promise<void> => {
      if (exchange === this.exchange) workMs.spend(await timekeeper.time(ask));
    };
    void exchange.commands.take(async () => {
      const mustWait = () => characters.balance < 0 || (workMs.balance < 0 && crowded());
      while (exchange === this.exchange && mustWait()) await sleep(LOOK_AGAIN_MS);
      await (workMs.balance < 0 ? hogs.take(deliver) : deliver());
    });
  }
}
