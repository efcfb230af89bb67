import type { QueueReport } from "../../report.js";
import type { Activity } from "../activity.js";
import type { Routine } from "../frames.js";

/** Arrivals are compared with takes once in this many takes, which is one round. */
const ROUND = 4;

/** An unbroken rise of the backlog. */
class Rise {
  at = 0;
  arrivalsBefore = 0;
  lostBefore = 0;
  rounds = 0;
  /** Events gained, the most that it has been, and the sum of each round's gain squared. */
  gain = 0;
  peak = 0;
  squares = 0;
  largestGain = 0;
  /** Cycles in which the loop had nothing to do: in all, and the most in one round. */
  idle = 0;
  longestIdle = 0;

  get takes(): number {
    return this.rounds * ROUND;
  }

  /** How many events the backlog may fall by, from chance or between bursts, and yet be rising. */
  get slack(): number {
    return 12 + 2 * this.largestGain;
  }
}

/**
 * Follows what a queue would hold if it had no limit, which makes a small queue that drops and a
 * huge one that grows the same case. An arrival adds one and a take removes one. So does each idle
 * time long enough for a handler, in which the loop could have served one of those dropped.
 */
export class Backlog {
  readonly rise = new Rise();
  /** The first loss since the last take, unless `at` is no later than that take. */
  readonly overflow = { at: -1, lostBefore: 0, sleepBefore: 0 };
  /** The first loss by a busy loop, with the handler that kept the loop busy, and any stall under way. */
  firstLoss: { at: number; handler: Routine | undefined; stall: number } | undefined = undefined;
  lastArrivalAt = 0;
  lastTakeAt = 0;
  /** When the last whole round ended. */
  roundAt = 0;
  private lastEmptyAt = 0;
  private arrivalsThen = 0;
  private sleepThen = 0;
  private idle = 0;
  private untilRound = ROUND;

  constructor(
    private readonly counts: QueueReport,
    private readonly activity: Activity,
  ) {}

  /** The posts that asked for a run of a handler. */
  get arrivals(): number {
    return this.counts.posted - this.counts.coalesced - this.counts.cancelled;
  }

  get lost(): number {
    return this.counts.dropped + this.counts.rejected;
  }

  /** For how long the queue has been empty with no handler running. */
  idleFor(at: number): number {
    if (this.counts.depth > 0) return 0;
    const since = Math.max(this.lastTakeAt, this.lastArrivalAt, this.activity.freeSince);
    return at > since ? at - since : 0;
  }

  /** Call it before the event is counted. */
  arrive(at: number): void {
    this.idle += this.idleFor(at);
    if (this.counts.depth === 0) this.lastEmptyAt = at;
    this.lastArrivalAt = at;
  }

  /** Call it before the loss is counted. */
  lose(at: number): void {
    const overflow = this.overflow;
    this.noteFirstLoss(at);
    if (overflow.at > this.lastTakeAt) return;
    overflow.at = at;
    overflow.lostBefore = this.lost;
    overflow.sleepBefore = this.activity.sleepCycles;
  }

  noteFirstLoss(at: number): void {
    const { activity } = this;
    // A loop that sleeps with events in its queue lets it fill on purpose.
    if (this.firstLoss || activity.idleSleptAt > this.lastEmptyAt) return;
    const handler = activity.stack.find(({ routine }) => routine.lane === "handler")?.routine;
    this.firstLoss = { at, handler, stall: activity.stallAt(at) };
  }

  /** The watchdog has expired. Its finding explains what was lost since the loop stopped. */
  timedOut(): void {
    if (this.firstLoss && this.firstLoss.at > this.lastTakeAt) this.firstLoss = undefined;
  }

  take(at: number): void {
    this.lastTakeAt = at;
    if (--this.untilRound === 0) this.endRound(at);
  }

  private endRound(at: number): void {
    const { rise, arrivals } = this;
    const sleep = this.activity.idleSleepCycles;
    // A loop that sleeps is idle, even if its queue holds events that are not due yet.
    const idle = Math.max(this.idle, sleep - this.sleepThen);
    const spare = (ROUND * idle) / Math.max(1, at - this.roundAt - idle);
    const gain = arrivals - this.arrivalsThen - ROUND - spare;
    this.untilRound = ROUND;
    this.roundAt = at;
    this.arrivalsThen = arrivals;
    this.sleepThen = sleep;
    this.idle = 0;

    const height = rise.gain + gain;
    if (height <= 0 || height < rise.peak - rise.slack) this.startRise(at);
    else {
      rise.rounds++;
      rise.gain = height;
      rise.peak = Math.max(rise.peak, height);
      rise.squares += gain * gain;
      rise.largestGain = Math.max(rise.largestGain, gain);
      rise.idle += idle;
      rise.longestIdle = Math.max(rise.longestIdle, idle);
    }
  }

  private startRise(at: number): void {
    const rise = this.rise;
    rise.at = at;
    rise.arrivalsBefore = this.arrivalsThen;
    rise.lostBefore = this.lost;
    if (rise.rounds === 0) return;
    rise.rounds = rise.gain = rise.peak = rise.squares = 0;
    rise.largestGain = rise.idle = rise.longestIdle = 0;
  }
}
