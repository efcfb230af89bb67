import type { Statistic } from "../report.js";

/** 64 buckets to each doubling: the middle of one is within 0.8% of anything in it. */
const BUCKET_BITS = 6;
const BUCKETS = 1 << BUCKET_BITS;

function bucketOf(cycles: number): number {
  const bits = cycles < 2 ** 32 ? 32 - Math.clz32(cycles) : 64 - Math.clz32(cycles / 2 ** 32);
  const shift = bits - 1 - BUCKET_BITS;
  if (shift <= 0) return cycles | 0;
  return shift * BUCKETS + (bits <= 32 ? cycles >>> shift : Math.floor(cycles / 2 ** shift));
}

function middleOf(bucket: number): number {
  const shift = Math.max(0, (bucket >> BUCKET_BITS) - 1);
  const width = 2 ** shift;
  return (bucket - shift * BUCKETS) * width + (width - 1) / 2;
}

/**
 * Durations in cycles, in memory that does not grow with their number. It is not hdr-histogram-js,
 * which takes about ten times as long for each sample: an event has five of them.
 */
export class Distribution {
  max = -1;
  /** When the first of the longest began, and its meter point. */
  maxAt = 0;
  maxPoint = -1;
  private min = Number.POSITIVE_INFINITY;
  // Firmware is regular, so most durations equal the one before. Those only add to `run`.
  private last = -1;
  private run = 0;
  private folded = 0;
  // Sums are relative to the first value, which keeps a small spread of large values exact.
  private origin = 0;
  private sum = 0;
  private squares = 0;
  private buckets = new Float64Array(0);
  private summarized: Statistic | undefined;
  private summarizedAt = 0;

  get count(): number {
    return this.folded + this.run;
  }

  get total(): number {
    return this.sum + (this.last - this.origin) * this.run + this.origin * this.count;
  }

  add(cycles: number, at: number, point: number): void {
    if (cycles === this.last) this.run++;
    else this.startRun(cycles, at, point);
  }

  /** Adds the values that were added last, `times` more times, to the same result as `add` would. */
  repeat(values: readonly number[], times: number): void {
    if (values.every((value) => value === this.last)) {
      this.run += times * values.length;
      return;
    }
    const square = (value: number): number => (value - this.origin) * (value - this.origin);
    let squares = this.squares + square(this.last) * this.run;
    for (const value of values) squares += square(value) * times;
    // Beyond that, sums are rounded, and so depend on the order of adding.
    const inBulk = squares <= Number.MAX_SAFE_INTEGER && times > 1 ? times - 1 : 0;
    for (const value of inBulk > 0 ? values : []) {
      this.add(value, 0, -1);
      this.run += inBulk - 1;
    }
    for (let left = times - inBulk; left > 0; left--) {
      for (const value of values) this.add(value, 0, -1);
    }
  }

  /** Changes no count, so that asking during a run cannot alter a later answer. */
  summary(cyclesPerMs: number): Statistic {
    // A live run asks many times a second, and most distributions have not grown meanwhile.
    if (this.summarized?.count !== this.count || this.summarizedAt !== cyclesPerMs) {
      this.summarized = this.summarize(cyclesPerMs);
      this.summarizedAt = cyclesPerMs;
    }
    return this.summarized;
  }

  private summarize(cyclesPerMs: number): Statistic {
    const count = this.count;
    if (count === 0) {
      return { count, min: null, mean: null, stddev: null, p50: null, p99: null, max: null };
    }
    const offset = this.last - this.origin;
    const drift = (this.sum + offset * this.run) / count;
    const variance = (this.squares + offset * offset * this.run) / count - drift * drift;
    return {
      count,
      min: this.min / cyclesPerMs,
      mean: this.total / count / cyclesPerMs,
      stddev: Math.sqrt(Math.max(0, variance)) / cyclesPerMs,
      p50: this.percentile(50) / cyclesPerMs,
      p99: this.percentile(99) / cyclesPerMs,
      max: this.max / cyclesPerMs,
    };
  }

  private startRun(cycles: number, at: number, point: number): void {
    if (this.run === 0) this.origin = cycles;
    else this.fold();
    this.last = cycles;
    this.run = 1;
    if (cycles < this.min) this.min = cycles;
    if (cycles > this.max) {
      this.max = cycles;
      this.maxAt = at;
      this.maxPoint = point;
    }
  }

  private fold(): void {
    const offset = this.last - this.origin;
    this.sum += offset * this.run;
    this.squares += offset * offset * this.run;
    this.folded += this.run;
    const bucket = bucketOf(this.last);
    if (bucket >= this.buckets.length) {
      const grown = new Float64Array(bucket + BUCKETS);
      grown.set(this.buckets);
      this.buckets = grown;
    }
    this.buckets[bucket] = (this.buckets[bucket] as number) + this.run;
  }

  /** By nearest rank: the least value that at least that share of all do not exceed. */
  private percentile(percent: number): number {
    const rank = Math.ceil((this.count * percent) / 100);
    if (rank === this.count || this.min === this.max) return this.max;
    const runBucket = bucketOf(this.last);
    let bucket = bucketOf(this.min) - 1;
    for (let seen = 0; seen < rank; ) {
      bucket++;
      seen += (this.buckets[bucket] ?? 0) + (bucket === runBucket ? this.run : 0);
    }
    return Math.min(Math.max(middleOf(bucket), this.min), this.max);
  }
}
