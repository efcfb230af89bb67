import type { ResetReason } from "../../../hal/mcu/records.js";
import type { Scenario } from "../scenario.js";
import type { Task } from "./activity.js";
import { Losses } from "./losses.js";
import { Naps } from "./naps.js";
import { ResetLoops } from "./reset-loops.js";
import { type Sighting, Sightings } from "./sightings.js";
import { Storms } from "./storms.js";
import type { Tally } from "./tally.js";

type Ledgers = Pick<Tally, "context" | "activity" | "irqs" | "masking" | "queues" | "watchdog">;

/** The evidence that only findings need, beyond what the report's own ledgers keep. */
export class Symptoms {
  /** By pin number, the analog pins following the digital ones. */
  readonly noise = new Sightings<number>();
  /** By pin number: a 1 was written to a pin that firmware has not made an output since. */
  readonly idleWrites = new Sightings<number>();
  /** By line number: where firmware first attached an ISR, and first set up a source of requests. */
  readonly attachments = new Sightings<number>();
  readonly sources = new Sightings<number>();
  /** By the meter point of the store. */
  readonly lostUpdates = new Sightings<number>();
  readonly losses: Losses;
  readonly storms: Storms;
  readonly naps: Naps;
  readonly resetLoops: ResetLoops;
  /**
   * Whether firmware has stopped until the next reset: by a fault, or by masking interrupts as it
   * ends `main`. What it leaves undone from then on is no further mistake.
   */
  halted = false;

  constructor(
    private readonly ledgers: Ledgers,
    scenario: Scenario,
  ) {
    const { context, activity, irqs, masking, queues } = ledgers;
    this.losses = new Losses(context, scenario, irqs, activity, masking);
    this.storms = new Storms(context, irqs, activity);
    this.naps = new Naps(queues.all);
    this.resetLoops = new ResetLoops(context);
  }

  /** `main` has returned. If no ISR has ever run, a mask is more likely forgotten than meant. */
  finish(at: number): void {
    const { irqs, masking } = this.ledgers;
    if (masking.masked && irqs.lines.some(({ latency }) => latency.count > 0)) this.halt(at);
  }

  /** Due before the other ledgers are reset. */
  reset(at: number, reason: ResetReason, point: number, faulted: boolean): void {
    const watchdog = this.ledgers.watchdog;
    if (!faulted && (reason === "timeout" || reason === "window")) watchdog.bite(at, reason, point);
    this.halt(at);
    this.halted = false;
    this.resetLoops.reset(at, reason, point, watchdog.lastFeed);
    this.losses.reset();
    this.naps.wake(at);
  }

  /** The ISRs and handlers that have taken too long, or are doing so now, worst first. */
  longRunsBy(at: number): (Sighting & { key: Task })[] {
    const activity = this.ledgers.activity;
    const overstays = activity.overstays.copy();
    if (!this.halted) activity.noteOpenOverstays(at, overstays);
    return overstays.worstFirst();
  }

  /** The same of masked stretches. */
  longMasksBy(at: number): Sighting[] {
    const masking = this.ledgers.masking;
    const overstays = masking.overstays.copy();
    if (!this.halted) masking.noteOverstay(at, overstays);
    return overstays.worstFirst();
  }

  halt(at: number): void {
    if (this.halted) return;
    const { activity, masking } = this.ledgers;
    this.halted = true;
    activity.noteOpenOverstays(at, activity.overstays);
    masking.noteOverstay(at, masking.overstays);
  }
}
