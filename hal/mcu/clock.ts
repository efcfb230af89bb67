/** Something that can be scheduled again and again without allocating. */
export class Alarm {
  at = Number.POSITIVE_INFINITY;
  /** If above 0, it sets itself again that much later each time that it fires. */
  period = 0;
  /** Its turn among alarms of equal time and rank. */
  order = 0;
  /** Its place in the clock's heap, or -1 while it is not scheduled. */
  place = -1;
  /** Whether a turn of a waiting loop may set it and wait for it, and still count as no change. */
  harmless = false;

  constructor(
    readonly fire: () => void,
    readonly rank: number,
    /** If all that `fire` does is to request an interrupt, the number of that line. Otherwise -1. */
    readonly line = -1,
  ) {}
}

/** The rank of chip and device alarms. A scenario's steps have lower ranks, so they go first. */
const LAST_RANK = 2 ** 30 - 1;

/** Keeps the countdown a small integer, which JavaScript engines handle fastest. */
const LONGEST_COUNTDOWN = 2 ** 30 - 1;

/**
 * Virtual time, in whole cycles. The present is kept as a countdown to a horizon, which is never
 * later than the next alarm, so that running firmware moves time with one subtraction.
 */
export class Clock {
  readonly cyclesPerMs: number;
  /** The time of the earliest alarm. */
  nextAt = Number.POSITIVE_INFINITY;
  /**
   * Starts as a float. If it started as a small integer, the JIT would compile the whole chip
   * for those, and all over again when time passes 2^31 cycles.
   */
  private horizon = Number.NaN;
  private scheduled = 0;
  private size = 0;
  /** With no prototype, because V8 is slow to store into an array whose prototype is frozen. */
  private readonly heap: Record<number, Alarm> = Object.setPrototypeOf([], null);

  constructor(
    hertz: number,
    private readonly countdown: { left: number; unchanged: boolean },
    private readonly request: (line: number) => void,
  ) {
    this.cyclesPerMs = hertz / 1000;
    this.horizon = 0;
  }

  get now(): number {
    return this.horizon - this.countdown.left;
  }

  cycles(ms: number): number {
    return Math.round(ms * this.cyclesPerMs);
  }

  ms(cycles: number): number {
    return cycles / this.cyclesPerMs;
  }

  /** Alarms due at one instant fire lowest rank first, and then in the order of scheduling. */
  alarm(fire: () => void, rank = LAST_RANK): Alarm {
    return new Alarm(fire, rank);
  }

  /** An alarm that only requests an interrupt. The JIT can inline that, and not a call of `fire`. */
  interruptAlarm(line: number): Alarm {
    return new Alarm(() => this.request(line), LAST_RANK, line);
  }

  /** Replaces any time for which the alarm was set. `at` must not be in the past. */
  schedule(alarm: Alarm, at: number): void {
    alarm.at = at;
    alarm.order = this.scheduled++;
    if (alarm.place < 0) alarm.place = this.size++;
    this.sift(alarm, alarm.place);
    if (at < this.horizon) {
      this.countdown.left = (at - this.now) | 0;
      this.horizon = at;
    }
  }

  cancel(alarm: Alarm): void {
    if (alarm.place < 0) return;
    const last = this.heap[--this.size] as Alarm;
    if (last !== alarm) this.sift(last, alarm.place);
    else if (alarm.place === 0) this.nextAt = Number.POSITIVE_INFINITY;
    alarm.place = -1;
  }

  /** Moves to `at`, which must not be past the next alarm, and fires all that is due then. */
  moveTo(at: number): void {
    this.horizon = at;
    this.countdown.left = 0;
    while (this.nextAt <= at) {
      const alarm = this.heap[0] as Alarm;
      if (alarm.period > 0) this.reload(alarm);
      else this.cancel(alarm);
      if (!alarm.harmless) this.countdown.unchanged = false;
      if (alarm.line >= 0) this.request(alarm.line);
      else alarm.fire();
    }
  }

  /** Makes the countdown run out at the next alarm. */
  arm(): void {
    const now = this.now;
    const left = Math.min(this.nextAt - now, LONGEST_COUNTDOWN) | 0;
    this.horizon = now + left;
    this.countdown.left = left;
  }

  /** Makes the countdown run out at once. */
  disarm(): void {
    this.horizon = this.now;
    this.countdown.left = 0;
  }

  /** Sets the earliest alarm again. A quick tick is mostly still the earliest, and then nothing moves. */
  private reload(alarm: Alarm): void {
    const { heap, size } = this;
    const at = alarm.at + alarm.period;
    alarm.at = at;
    alarm.order = this.scheduled++;
    if (size > 2 && at < (heap[1] as Alarm).at && at < (heap[2] as Alarm).at) this.nextAt = at;
    else this.sift(alarm, 0);
  }

  /** Puts `alarm` where it belongs in the heap, starting from a free place. */
  private sift(alarm: Alarm, from: number): void {
    const heap = this.heap;
    let place = from;
    while (place > 0) {
      const parent = heap[(place - 1) >> 1] as Alarm;
      if (!firesBefore(alarm, parent)) break;
      place = this.move(parent, place);
    }
    for (let first = 2 * place + 1; first < this.size; first = 2 * place + 1) {
      let child = heap[first] as Alarm;
      if (first + 1 < this.size && firesBefore(heap[first + 1] as Alarm, child)) {
        child = heap[first + 1] as Alarm;
      }
      if (!firesBefore(child, alarm)) break;
      place = this.move(child, place);
    }
    if (place !== from || heap[place] !== alarm) this.move(alarm, place);
    this.nextAt = (heap[0] as Alarm).at;
  }

  /** Returns the place that the alarm left. */
  private move(alarm: Alarm, to: number): number {
    const from = alarm.place;
    this.heap[to] = alarm;
    alarm.place = to;
    return from;
  }
}

function firesBefore(a: Alarm, b: Alarm): boolean {
  // Computed every time, or the first tie would make the JIT compile the whole chip again.
  const byRank = a.rank - b.rank;
  const byOrder = a.order - b.order;
  return (a.at - b.at || byRank || byOrder) < 0;
}
