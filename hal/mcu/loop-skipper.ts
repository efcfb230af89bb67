import type { Alarm, Clock } from "./clock.js";
import { addsExactly, ClockReading } from "./clock-reading.js";
import type { Meter, Reading } from "./meter.js";
import { isRepeatable, Kind, type Records } from "./records.js";

/** To skip fewer turns saves less than watching them costs. */
const FEWEST_TURNS = 3;
/** A loop is watched for this many turns in a row after a skip, and for `RETRIES` after a pause. */
const TRIES = 8;
const RETRIES = 3;
/** The pause doubles until it is this many turns long. */
const LONGEST_PAUSE = 16_384;
/** Longer than the meter's countdown ever is. */
const NO_LIMIT = 2 ** 30 - 1;

/** How often one loop is still worth watching. */
interface Backoff {
  tries: number;
  pause: number;
}

/**
 * Skips the turns of a waiting loop. If a turn has changed nothing, then every turn after it is the
 * same, until an alarm fires or a clock that it read moves on. If it only compared the clock
 * with a deadline, they are the same until that deadline. Those turns are paid for at once.
 * The turn in which the alarm falls runs as usual, so an interrupt lands on the same statement.
 *
 * Firmware reports its own changes through `Meter.unchanged`. On the chip, an alarm and a call that
 * pays with `cpu.charge` are changes, and so is any record but those that `isRepeatable` lists.
 */
export class LoopSkipper {
  skippedCycles = 0;
  /** All that decides what a mask or an unmask does, as one number. -1 is equal to no other state. */
  maskState: () => number = () => 0;
  /** Moves forward the times that a peripheral has noted since `from`. */
  onSkip: (from: number, cycles: number) => void = () => {};
  /** The HAL's functions that call `readClock`. */
  clockReaders: unknown[] = [];
  /** An alarm that does not end a skip. It fires one period after the skip, in place of during it. */
  postponable: Alarm | undefined = undefined;
  /** When `Meter.unchanged` was last set. It starts as a float, as `Clock.horizon` does. */
  private watchedSince = Number.POSITIVE_INFINITY;
  private maskStateSeen = 0;
  /** How much later each read of a clock since then would still have given the same value. */
  private slack = NO_LIMIT;
  /** What `follow` needs to know of the last `readClock`. */
  private readonly lastRead = { untilCount: 0.5, cyclesPerCount: 0.5, since: 0, slackBefore: 0 };
  /** By the loop's meter point. With no prototype, as `Clock.heap`. */
  private readonly backoffs: Record<number, Backoff | undefined> = Object.setPrototypeOf([], null);

  constructor(
    private readonly meter: Pick<
      Meter,
      "left" | "at" | "skipsLoops" | "unchanged" | "turnsToIgnore"
    >,
    private readonly clock: Clock,
    private readonly records: Records,
  ) {}

  /** Firmware has read something that stays as it is for at least that many more cycles. */
  holdsFor(cycles: number): void {
    if (cycles < this.slack) this.slack = cycles | 0;
  }

  /** Firmware reads a clock, which next counts in `untilCount` cycles, and gets it less `since`. */
  readClock(untilCount: number, cyclesPerCount: number, since: number): void {
    const { lastRead } = this;
    lastRead.untilCount = untilCount;
    lastRead.cyclesPerCount = cyclesPerCount;
    lastRead.since = since;
    lastRead.slackBefore = this.slack;
    this.holdsFor(untilCount);
  }

  /** As `Meter.follow`. */
  follow(callee: unknown, value: number): Reading | undefined {
    const { untilCount, cyclesPerCount, since, slackBefore } = this.lastRead;
    if (!this.clockReaders.includes(callee) || !addsExactly(since)) return undefined;
    const { watchedSince } = this;
    const reading = new ClockReading((counts) => {
      // A reading from before the watch began is a constant to the turns that are watched.
      if (this.watchedSince === watchedSince) this.holdsFor(untilCount + counts * cyclesPerCount);
    });
    this.slack = slackBefore;
    reading.wrapped(value, 2 ** 32, 1);
    return reading;
  }

  /** As `Meter.turn`. */
  turn(previous: number, sameLocals: boolean): number {
    const { meter } = this;
    if (!meter.skipsLoops) {
      meter.turnsToIgnore = NO_LIMIT;
      return -1;
    }
    let now = this.clock.now;
    const maskState = this.maskState();
    let watched = meter.unchanged && maskState === this.maskStateSeen && maskState >= 0;
    let skipped = 0;
    if (watched && sameLocals && previous >= this.watchedSince) {
      const postponed = this.postpone(now);
      skipped = this.skip(previous, now - previous);
      if (postponed) this.resume(postponed, skipped > 0);
      now += skipped;
      watched = false;
    }
    // Otherwise the watch goes on, because this loop may be inside the turn of one that waits.
    if (!watched) {
      meter.unchanged = true;
      this.watchedSince = now;
      this.maskStateSeen = maskState;
      this.slack = NO_LIMIT;
    }
    this.backOff(skipped > 0);
    return now;
  }

  /** As `Meter.skipTurns`. */
  skipTurns(cycles: number, most: number): number {
    const turns = Math.floor(Math.min((this.meter.left - 1) / cycles, most));
    if (!(turns > 0) || this.records.eager === "all") return 0;
    this.pass(turns * cycles);
    return turns;
  }

  /** Repeats the turn that began at `from`, as often as is safe. Returns the cycles skipped. */
  private skip(from: number, length: number): number {
    const { meter, records, slack } = this;
    // The meter traps when its countdown reaches 0. Stepping by statements keeps it there.
    const turns = ((slack < meter.left ? slack : meter.left - 1) / length) | 0;
    if (turns < FEWEST_TURNS || records.eager === "all") return 0;
    const first = this.repeatsFrom(from);
    if (first < 0) return 0;
    const cycles = turns * length;
    this.pass(cycles);
    this.onSkip(from, cycles);
    if (first < records.count) records.writeValue(Kind.Repeat, first, records.count, turns, length);
    return cycles;
  }

  /** Takes the postponable alarm off the clock, if it is the next to fire. */
  private postpone(now: number): Alarm | undefined {
    const { postponable: alarm, meter, clock } = this;
    if (alarm?.at !== now + meter.left || alarm.place < 0 || meter.left <= 0) return undefined;
    clock.cancel(alarm);
    clock.arm();
    return alarm;
  }

  private resume(alarm: Alarm, hasSkipped: boolean): void {
    this.clock.schedule(alarm, hasSkipped ? this.clock.now + alarm.period : alarm.at);
  }

  private pass(cycles: number): void {
    this.meter.left -= cycles | 0;
    this.skippedCycles += cycles;
  }

  /** The index in the batch of the first record since `from`, or -1 if they cannot all be repeated. */
  private repeatsFrom(from: number): number {
    const { kinds, a, times, count, flushedAt } = this.records;
    if (flushedAt >= from) return -1;
    /** A bit for each line that the turn has left enabled or disabled. */
    let toggled = 0;
    let first = count;
    while (first > 0 && (times[first - 1] as number) >= from) {
      const kind = kinds[first - 1] as Kind;
      // That one ended the skip after which this turn began.
      if (kind === Kind.Repeat && times[first - 1] === from) break;
      first--;
      if (!isRepeatable(kind)) return -1;
      if (kind === Kind.Enable) toggled ^= 1 << (a[first] as number);
    }
    return toggled === 0 ? first : -1;
  }

  /** Watching slows a turn down, so a loop that does not wait is watched less and less. */
  private backOff(hasSkipped: boolean): void {
    const { meter, backoffs } = this;
    let backoff = backoffs[meter.at];
    if (backoff === undefined) backoff = backoffs[meter.at] = { tries: TRIES, pause: 1 };
    meter.turnsToIgnore = 0;
    if (hasSkipped) {
      backoff.tries = TRIES;
      backoff.pause = 1;
    } else if (--backoff.tries === 0) {
      backoff.tries = RETRIES;
      backoff.pause = Math.min(2 * backoff.pause, LONGEST_PAUSE);
      meter.turnsToIgnore = backoff.pause;
      meter.unchanged = false;
    }
  }
}
