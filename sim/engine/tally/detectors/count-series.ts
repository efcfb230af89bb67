// Whether a series of numbers that firmware has shown can be its count of an encoder's steps.

/** After this many changes of the knob's direction, no count is judged wrong. */
const MOST_REVERSALS = 256;

/** Within a detent, firmware may have counted it or not. At rest the two positions are one. */
export type Detent = [from: number, to: number];

interface Sample {
  value: number;
  detent: Detent;
}

const isZero = (difference: number): boolean => Math.abs(difference) < 1e-6;

/** The numbers that one output has shown after one label. */
export class CountSeries {
  private last: Sample;
  private lowest: number;
  private highest: number;
  /** Its smallest change, or infinity while it has had none. */
  private step = Number.POSITIVE_INFINITY;
  private largestChange = 0;
  private direction = 0;
  private reversals = 0;
  /** The positions at which the knob has changed its direction. */
  private readonly knobReversals: number[] = [];

  /** `mayBeCount`: it has changed, or appeared, since the knob first turned. */
  constructor(
    private readonly first: Sample,
    public mayBeCount: boolean,
  ) {
    this.last = first;
    this.lowest = this.highest = first.value;
  }

  see(sample: Sample, hasTurned: boolean): void {
    const change = sample.value - this.last.value;
    if (change === 0) return;
    this.step = Math.min(this.step, Math.abs(change));
    this.largestChange = Math.max(this.largestChange, Math.abs(change));
    this.lowest = Math.min(this.lowest, sample.value);
    this.highest = Math.max(this.highest, sample.value);
    if (change * this.direction < 0) this.reversals++;
    this.direction = Math.sign(change);
    this.last = sample;
    this.mayBeCount = hasTurned;
  }

  knobReversed(position: number): void {
    if (this.knobReversals.length < MOST_REVERSALS) this.knobReversals.push(position);
  }

  /**
   * A count may start anywhere, run either way, and go in steps of any size. It may wrap, or stop
   * at a limit. `origin` is the knob's position at the chip's last boot.
   */
  follows(position: number, origin: number): boolean {
    const { first, last, step } = this;
    if (this.knobReversals.length === MOST_REVERSALS) return true;
    const ends = [...last.detent, position];
    if (ends.some((to) => Math.abs(last.value) === Math.abs(to - origin))) return true;
    if (!Number.isFinite(step)) return false;
    const shown = last.value - first.value;
    return [1, -1, step, -step].some((size) =>
      first.detent.some((from) =>
        ends.some((to) => {
          const missing = size * (to - from) - shown;
          if (isZero(missing)) return true;
          // One change of any size would fit a wrap or a limit at that size.
          if (Math.abs(size) !== 1 && this.highest - this.lowest < 1.5 * step) return false;
          return this.wraps(size, missing) || this.stopsAtLimit(size, from, to);
        }),
      ),
    );
  }

  /** It has jumped from one end of its range to the other, and only whole ranges are missing. */
  private wraps(size: number, missing: number): boolean {
    const range = this.highest - this.lowest;
    const laps = missing / (range + Math.abs(size));
    return isZero(range - this.largestChange) && isZero(laps - Math.round(laps));
  }

  /** It never went against the knob, and is what a count gives that stops at the ends that it has shown. */
  private stopsAtLimit(size: number, from: number, to: number): boolean {
    if (this.reversals > this.knobReversals.length) return false;
    let [count, at] = [this.first.value, from];
    for (const position of [...this.knobReversals, to]) {
      count = Math.min(Math.max(count + size * (position - at), this.lowest), this.highest);
      at = position;
    }
    return isZero(count - this.last.value);
  }
}
