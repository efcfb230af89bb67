import type { Board, BoardState } from "./board/board.js";
import type { Posting, Span } from "./facts.js";
import type { QueueView } from "./tally/queues.js";
import type { Tally } from "./tally/tally.js";

/** The present state of the simulation, as opposed to its history. */
export interface SimulationState extends Omit<BoardState, "point"> {
  running: string;
  where: string | null;
  masked: boolean;
  /** For devices that have one, such as a temperature. */
  values: Record<string, number>;
  duties: Record<string, number>;
  pwm: Record<string, { duty: number; hz: number }>;
  queues: Record<string, QueueView>;
  /** Null while it is not running. */
  watchdog: { timeoutMs: number; lastFeedMs: number } | null;
  /** Innermost first. */
  open: Span[];
}

export interface Times {
  /** How long the CPU has spent on each since power-on. */
  isrMs: number;
  mainMs: number;
  /** The age, from its first cause, of the event that has been in a queue longest, or else 0. */
  waitingMs: number;
  /** The age of the oldest stimulus that a probe still waits to see answered, or else 0. */
  unansweredMs: number;
}

/** Reads a running simulation, as a debugger does. It changes nothing. */
export class Inspector {
  constructor(
    private readonly board: Board,
    private readonly tally: Tally,
  ) {}

  /** At the cycle `now`, which must not be before the last record counted. Far cheaper than a report. */
  times(now: number): Times {
    const { activity, queues, probes, context } = this.tally;
    const { ms } = context;
    let since = now;
    for (const queue of queues.all) since = Math.min(since, queue.oldest()?.causeAt ?? since);
    const { isrCycles, sleepCycles } = activity.totalsAt(now);
    return {
      isrMs: ms(isrCycles),
      mainMs: ms(now - isrCycles - sleepCycles),
      waitingMs: ms(now - since),
      unansweredMs: ms(now - Math.min(now, probes.oldestWaiting)),
    };
  }

  /** The events in the queues. */
  get waiting(): Posting[] {
    return this.tally.queues.all.flatMap((queue) => queue.waiting());
  }

  /** The cycle at which each line that has an ISR first got one. */
  get attachedAt(): Record<string, number> {
    return this.tally.irqs.attachedAt;
  }

  /** With at most `mostWaiting` of each queue's events. */
  view(mostWaiting: number): SimulationState {
    const { now } = this.board;
    const { point, ...parts } = this.board.state();
    this.tally.pwm.catchUp(now);
    const { activity, masking, queues, watchdog, context } = this.tally;
    const { ms } = context;
    return {
      running: activity.running,
      where: context.where(point),
      masked: masking.masked,
      ...parts,
      values: this.tally.devices.mainValues(now),
      pwm: this.tally.pwm.settings(),
      duties: this.tally.devices.duties(now),
      queues: Object.fromEntries(
        queues.all.map((queue) => [queue.name, queue.view(now, mostWaiting)]),
      ),
      watchdog:
        watchdog.timeout > 0
          ? { timeoutMs: ms(watchdog.timeout), lastFeedMs: ms(watchdog.lastFeed) }
          : null,
      open: this.tally.openSpans(now),
    };
  }
}
