import type { Device } from "../../devices/device.js";
import type { Level, PinMode } from "../../hal/hal.js";
import type { Chip } from "../../hal/mcu/chip.js";
import type { Posting, Span } from "./facts.js";
import type { QueueView } from "./tally/queues.js";
import type { Tally } from "./tally/tally.js";

/** The present state of the simulation, as opposed to its history. */
export interface SimulationState {
  running: string;
  where: string | null;
  masked: boolean;
  /** Those that the chip or a device uses. */
  pins: Record<string, { level: Level; floating: boolean; mode: PinMode }>;
  /** For devices that have one, such as a temperature. */
  values: Record<string, number>;
  queues: Record<string, QueueView>;
  /** Null while it is not running. */
  watchdog: { timeoutMs: number; lastFeedMs: number } | null;
  /** Innermost first. */
  open: Span[];
}

/** Reads a running simulation, as a debugger does. It changes nothing. */
export class Inspector {
  constructor(
    private readonly chip: Chip,
    private readonly tally: Tally,
    private readonly devices: ReadonlyMap<string, Device>,
  ) {}

  /** The age, from its first cause, of the event that has been in a queue longest, or else 0. */
  waitingMs(): number {
    const { clock, records } = this.chip.cpu;
    records.flush();
    let since = clock.now;
    for (const queue of this.tally.queues.all) {
      since = Math.min(since, queue.oldest()?.causeAt ?? since);
    }
    return clock.ms(clock.now - since);
  }

  /** The age of the oldest stimulus that a probe still waits to see answered, or else 0. */
  unansweredMs(): number {
    const { clock, records } = this.chip.cpu;
    records.flush();
    return clock.ms(clock.now - Math.min(clock.now, this.tally.probes.oldestWaiting));
  }

  /** The events in the queues. */
  get waiting(): Posting[] {
    return this.tally.queues.all.flatMap((queue) => queue.waiting());
  }

  /** The cycle at which each line that has an ISR first got one. */
  get attachedAt(): Record<string, number> {
    return this.tally.irqs.attachedAt;
  }

  /** How long the CPU has spent in ISRs and in the main program. Far cheaper than a report. */
  cpuTime(): { isrMs: number; mainMs: number } {
    const { clock, records } = this.chip.cpu;
    const { activity } = this.tally;
    records.flush();
    activity.account(clock.now);
    const { isrCycles, sleepCycles } = activity;
    return { isrMs: clock.ms(isrCycles), mainMs: clock.ms(clock.now - isrCycles - sleepCycles) };
  }

  /** With at most `mostWaiting` of each queue's events. */
  view(mostWaiting: number): SimulationState {
    const { clock, records, meter, halt, haltedAt } = this.chip.cpu;
    const { activity, masking, queues, watchdog, context } = this.tally;
    records.flush();
    const { ms } = context;
    return {
      running: activity.running,
      where: context.where(halt ? haltedAt : meter.at),
      masked: masking.masked,
      pins: Object.fromEntries(
        this.chip.pins.wires
          .filter((wire) => wire.inUse)
          .map(({ name, level, floating, mode = "input" }) => [name, { level, floating, mode }]),
      ),
      values: Object.fromEntries(
        [...this.devices].flatMap(([name, { value }]) => (value ? [[name, value()]] : [])),
      ),
      queues: Object.fromEntries(
        queues.all.map((queue) => [queue.name, queue.view(clock.now, mostWaiting)]),
      ),
      watchdog:
        watchdog.timeout > 0
          ? { timeoutMs: ms(watchdog.timeout), lastFeedMs: ms(watchdog.lastFeed) }
          : null,
      open: this.tally.openSpans(clock.now),
    };
  }
}
