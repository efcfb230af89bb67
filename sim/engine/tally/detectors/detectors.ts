import type { Level, ResetCause } from "../../../../hal/hal.js";
import type { ResetReason } from "../../../../hal/mcu/records.js";
import type { Scenario } from "../../scenario.js";
import type { Activity } from "../activity.js";
import type { Context } from "../context.js";
import type { Routine } from "../frames.js";
import type { Irqs } from "../irqs.js";
import type { Masking } from "../masking.js";
import { type Occurrence, Occurrences } from "../occurrences.js";
import type { Queues } from "../queues.js";
import type { WatchdogStats } from "../watchdog.js";
import { Bounces, type Output } from "./bounces.js";
import { Hangs } from "./hangs.js";
import { HiddenEdges } from "./hidden-edges.js";
import { LostRequests } from "./lost-requests.js";
import { LostWakeups } from "./lost-wakeups.js";
import { ResetLoops } from "./reset-loops.js";
import { ShownCounts } from "./shown-counts.js";
import { Storms } from "./storms.js";
import { TimingFaults } from "./timing-faults.js";

interface Stats {
  context: Context;
  activity: Activity;
  irqs: Irqs;
  masking: Masking;
  queues: Queues;
  watchdog: WatchdogStats;
}

/** The evidence that only findings need, beyond what the report's own stats keep. */
export class Detectors {
  /** By pin number, and after those by the analog pin that was converted. */
  readonly noise = new Occurrences<number>();
  /** By pin number: a 1 was written to a pin that firmware has not made an output since. */
  readonly idleWrites = new Occurrences<number>();
  /** By pin number: a write to a pin on which PWM has run ever since. */
  readonly writesUnderPwm = new Occurrences<number>();
  /** By line number: where firmware first attached an ISR, and first set up a source of requests. */
  readonly attachments = new Occurrences<number>();
  readonly sources = new Occurrences<number>();
  /** By the meter point of a sketch's `attachInterrupt`. The detail is the number that it gave. */
  readonly ignoredAttachments = new Occurrences<number>();
  /** By line number. The detail is the meter point of the `attach` whose ISR was replaced. */
  readonly replacedIsrs = new Occurrences<number>();
  /** By the meter point of the store. The detail is that of an early `unmask` before it, or -1. */
  readonly lostUpdates = new Occurrences<number>();
  /** Both by the meter point of the read. */
  readonly tornReads = new Occurrences<number>();
  readonly staleReads = new Occurrences<number>();
  /** By the analog pin asked for. The detail is the pin that was converted in its place. */
  readonly sharedAdc = new Occurrences<number>();
  /** By the meter point of the fetch. The detail is the analog pin that was being converted. */
  readonly earlyResults = new Occurrences<number>();
  /** By the chip's baud rate. The detail is the computer's. */
  readonly baudMismatches = new Occurrences<number>();
  /** By the reset's cause. The size is the number of characters. */
  readonly lostOutput = new Occurrences<ResetCause>();
  /** By what held the loop. The size is for how long, and the detail is how many events waited. */
  readonly freezes = new Occurrences<Routine | undefined>();
  readonly hiddenEdges = new HiddenEdges();
  readonly bounces: Bounces;
  readonly timingFaults: TimingFaults;
  readonly shownCounts: ShownCounts;
  readonly hangs: Hangs;
  readonly losses: LostRequests;
  readonly storms: Storms;
  readonly lostWakeups: LostWakeups;
  readonly resetLoops: ResetLoops;
  /**
   * Whether firmware has stopped until the next reset: by a fault, or by masking interrupts as it
   * ends `main`. Work that it leaves undone from then on gets no finding.
   */
  halted = false;
  /** A bit for each pin that firmware has read. */
  pinsRead = 0;
  /** The same for each that it has made an output, and each that it has driven high, in any boot. */
  pinsEverOutput = 0;
  pinsRaised = 0;
  private haltedAt = 0;
  /** A bit for each pin that firmware has made an output since boot. */
  private outputPins = 0;
  /** By ISR, or undefined for the main program: an `unmask` that has ended its section early. */
  private readonly earlyUnmasks = new Map<Routine | undefined, number>();

  constructor(
    private readonly stats: Stats,
    scenario: Scenario,
  ) {
    const { context, activity, irqs, masking, queues } = stats;
    this.losses = new LostRequests(context, scenario, irqs, activity, masking);
    this.storms = new Storms(context, irqs, activity);
    this.bounces = new Bounces(
      context,
      scenario,
      activity,
      (n) => irqs.lines[n]?.routine.point ?? -1,
    );
    this.timingFaults = new TimingFaults(Object.keys(scenario.devices), activity, masking);
    this.shownCounts = new ShownCounts(context, scenario);
    this.hangs = new Hangs(context, activity);
    this.lostWakeups = new LostWakeups(queues.all);
    this.resetLoops = new ResetLoops(context);
  }

  /** The time up to which unfinished work counts, since none goes on once firmware has stopped. */
  workedUntil(now: number): number {
    return this.halted ? this.haltedAt : now;
  }

  madeOutput(pin: number): void {
    this.outputPins |= 1 << pin;
    this.pinsEverOutput |= 1 << pin;
    this.idleWrites.forget(pin);
  }

  read(at: number, pin: number, point: number): void {
    this.pinsRead |= 1 << pin;
    this.bounces.read(at, pin, point);
  }

  pinChanged(at: number, pin: number, level: Level, floating: boolean): void {
    if (this.outputPins & (1 << pin)) {
      this.pinsRaised |= level << pin;
      this.output(at, pin);
    } else {
      this.bounces.pinChanged(pin, level, floating);
      this.hiddenEdges.pinChanged(pin);
      this.losses.pinChanged(at, pin);
    }
  }

  output(at: number, output: Output): void {
    this.bounces.act(at, output);
    this.hangs.output();
  }

  /** A `point` of -1 says that the section has come to its proper end. */
  unmaskedEarly(point: number): void {
    this.earlyUnmasks.set(this.stats.activity.top.isr?.routine, point);
  }

  lostUpdate(at: number, point: number): void {
    const unmask = this.earlyUnmasks.get(this.stats.activity.top.isr?.routine) ?? -1;
    this.lostUpdates.note(point, at, point, 0, unmask);
  }

  /** The ADC's own ISR may start the next conversion before it fetches the last one's result. */
  earlyResult(at: number, pin: number, point: number): void {
    if (this.stats.activity.top.isr?.routine.name === "adc") return;
    this.earlyResults.note(point, at, point, 0, pin);
  }

  notResponding(at: number): void {
    const { activity, queues } = this.stats;
    const holder = activity.stack.find(({ routine, isr }) => routine.lane === "handler" && !isr);
    const held = holder ? at - holder.start : 0;
    const point = holder?.routine.point ?? -1;
    const waiting = queues.all.reduce((sum, { counts }) => sum + counts.depth, 0);
    this.freezes.note(holder?.routine, at, point, held, waiting, activity.stallAt(at));
  }

  /** `main` has returned. If no ISR has ever run, a mask is more likely forgotten than meant. */
  finish(at: number): void {
    const { irqs, masking } = this.stats;
    this.hangs.finish();
    if (masking.masked && irqs.lines.some(({ latency }) => latency.count > 0)) this.halt(at);
  }

  /** Call it before the other stats are reset. */
  reset(at: number, reason: ResetReason, point: number, faulted: boolean): void {
    const watchdog = this.stats.watchdog;
    if (!faulted && (reason === "timeout" || reason === "window"))
      watchdog.expire(at, reason, point);
    if (reason === "timeout") for (const queue of this.stats.queues.all) queue.backlog.timedOut();
    const stall = !faulted && reason === "timeout" ? watchdog.stallToBlame(at) : 0;
    this.halt(at);
    this.halted = false;
    this.resetLoops.reset(at, reason, point, watchdog.lastFeed, stall);
    this.losses.reset();
    this.lostWakeups.reset(at);
    this.hangs.reset();
    this.shownCounts.reset();
    this.earlyUnmasks.clear();
    this.outputPins = 0;
  }

  /** The ISRs and handlers that have taken too long, or are doing so now, worst first. */
  longRunsBy(at: number): (Occurrence & { key: Routine })[] {
    const activity = this.stats.activity;
    const tooLong = activity.tooLong.copy();
    if (!this.halted) activity.noteOpenIfTooLong(at, tooLong);
    return tooLong.worstFirst();
  }

  /** The same of masked stretches. */
  longMasksBy(at: number): Occurrence[] {
    const masking = this.stats.masking;
    const tooLong = masking.tooLong.copy();
    if (!this.halted) masking.noteIfTooLong(at, tooLong);
    return tooLong.worstFirst();
  }

  halt(at: number): void {
    if (this.halted) return;
    const { activity, masking } = this.stats;
    this.halted = true;
    this.haltedAt = at;
    activity.tooLong.noteCutShort(() => activity.noteOpenIfTooLong(at, activity.tooLong));
    masking.tooLong.noteCutShort(() => masking.noteIfTooLong(at, masking.tooLong));
  }
}
