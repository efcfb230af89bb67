import type { Reading, Slope } from "./meter.js";

/** Sums of whole numbers up to this size are never rounded. */
const LARGEST_EXACT = 2 ** 40;

export function addsExactly(value: unknown): value is number {
  return Number.isInteger(value) && Math.abs(value as number) <= LARGEST_EXACT;
}

/** Works out for how many more counts of a clock each use of one reading has the same outcome. */
export class ClockReading implements Reading {
  constructor(private readonly holdsForCounts: (counts: number) => void) {}

  used(): void {
    this.holdsForCounts(0);
  }

  added(other: unknown): void {
    if (!addsExactly(other)) this.used();
  }

  wrapped(result: unknown, modulus: unknown, slope: Slope): void {
    // Below 0 a remainder wraps the other way, and -0 does not say on which side it is.
    const isPlain = addsExactly(result) && addsExactly(modulus) && 1 / result > 0;
    if (!isPlain || modulus <= 0) this.used();
    else this.holdsForCounts(slope > 0 ? modulus - 1 - result : result);
  }

  compared(value: unknown, limit: unknown, slope: Slope): void {
    if (typeof value !== "number" || typeof limit !== "number") {
      this.used();
      return;
    }
    const ahead = slope * (limit - value);
    // A value that has passed its limit only moves further from it.
    if (!(ahead < 0)) this.holdsForCounts(ahead >= 1 ? Math.floor(ahead) - 1 : 0);
  }
}
