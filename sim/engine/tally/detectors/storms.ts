import { LINES, PINS } from "../../../../hal/mcu/names.js";
import { TRIGGERS, UART_CAUSES } from "../../../../hal/mcu/records.js";
import type { Activity } from "../activity.js";
import { type Context, longestHold } from "../context.js";
import type { Routine } from "../frames.js";
import type { Irqs, LineStats } from "../irqs.js";

/** The CPU's load is looked at once in this many ISR entries. */
const BLOCK = 32;
const LEAST_SHARE = 0.8;
const LEAST_MS = 10;

export interface Storm {
  /** The ISR that took the most time, and how often it ran. */
  isr: Routine;
  /** What firmware had chosen to request that line, if it is a pin or the UART. */
  trigger: string | undefined;
  entries: number;
  at: number;
  length: number;
  /** The part of that time which went to ISRs. */
  share: number;
}

/** A line's counts as they stood when ISRs began to fill the CPU. */
interface Baseline {
  readonly line: LineStats;
  entries: number;
  own: number;
  lost: number;
}

/** Watches for stretches in which ISRs, run after run, leave the main program almost no time. */
export class Storms {
  /** The first, unless a later one has lasted twice as long. */
  worst: Storm | undefined = undefined;
  /** By line name. */
  private readonly triggers = new Map<string, string | undefined>();
  private untilLook = BLOCK;
  private lookedAt = 0;
  private isrCyclesThen = 0;
  /** When the stretch under way began, or -1. */
  private since = -1;
  private readonly baselines: Baseline[];

  constructor(
    private readonly context: Context,
    irqs: Irqs,
    private readonly activity: Activity,
  ) {
    this.baselines = irqs.lines.map((line) => ({ line, entries: 0, own: 0, lost: 0 }));
  }

  /** `choice` is as a `Source` record has it. */
  setTrigger(number: number, choice: number): void {
    const name = LINES[number] as string;
    if (name === "uart") this.triggers.set(name, UART_CAUSES[choice]);
    else if (PINS.includes(name)) this.triggers.set(name, TRIGGERS[choice]);
  }

  enter(at: number): void {
    if (--this.untilLook === 0) this.look(at);
  }

  private look(at: number): void {
    const isrCycles = this.activity.isrCycles;
    const stormy = isrCycles - this.isrCyclesThen > LEAST_SHARE * (at - this.lookedAt);
    this.untilLook = BLOCK;
    this.lookedAt = at;
    this.isrCyclesThen = isrCycles;
    if (!stormy) this.since = -1;
    else if (this.since < 0) this.begin(at);
    else this.measure(at - this.since);
  }

  private begin(at: number): void {
    this.since = at;
    for (const baseline of this.baselines) {
      baseline.entries = baseline.line.latency.count;
      baseline.own = baseline.line.routine.ownCycles;
      baseline.lost = baseline.line.lost;
    }
  }

  /** Only finished runs count, since one ISR that hangs is no storm. */
  private measure(length: number): void {
    const toBeat = this.worst && this.worst.at !== this.since ? 2 * this.worst.length : 0;
    if (length < Math.max(toBeat, this.context.cycles(LEAST_MS))) return;
    let busiest = this.baselines[0] as Baseline;
    let total = 0;
    for (const baseline of this.baselines) {
      total += cyclesSince(baseline);
      if (cyclesSince(baseline) > cyclesSince(busiest)) busiest = baseline;
    }
    const share = Math.min(1, total / length);
    const entries = busiest.line.latency.count - busiest.entries;
    // An ISR too slow for its source fills the CPU too, but that is a heavy ISR, and not a storm.
    const slow = cyclesSince(busiest) > entries * longestHold(this.context);
    const outpaced = slow && (busiest.line.lost > busiest.lost || entries < BLOCK / 2);
    if (share <= LEAST_SHARE || outpaced) return;
    const isr = busiest.line.routine;
    const trigger = this.triggers.get(isr.name);
    this.worst = { isr, trigger, entries, at: this.since, length, share };
  }
}

function cyclesSince({ line, own }: Baseline): number {
  return line.routine.ownCycles - own;
}
