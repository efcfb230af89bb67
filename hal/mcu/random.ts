/**
 * A seeded stream of random numbers (the sfc32 generator). It uses only arithmetic that IEEE 754
 * fixes to the bit, so that every JavaScript engine draws the same.
 */
export class Random {
  private a = 0x9e3779b9 | 0;
  private b = 0;
  private c = 0;
  private counter = 1;

  /** Streams that differ in seed or in name are unrelated. */
  constructor(seed: number, name: string) {
    for (const character of `${seed}/${name}`) {
      this.b ^= character.codePointAt(0) ?? 0;
      this.next();
    }
    for (let round = 0; round < 12; round++) this.next();
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    const word = (this.a + this.b + this.counter) | 0;
    this.counter = (this.counter + 1) | 0;
    this.a = this.b ^ (this.b >>> 9);
    this.b = (this.c + (this.c << 3)) | 0;
    this.c = (((this.c << 21) | (this.c >>> 11)) + word) | 0;
    return (word >>> 0) / 0x1_0000_0000;
  }

  /** The gap between two arrivals of a Poisson process. */
  exponential(mean: number): number {
    return -mean * naturalLog(1 - this.next());
  }

  /** From the standard normal distribution, by Marsaglia's polar method. */
  normal(): number {
    for (;;) {
      const x = 2 * this.next() - 1;
      const y = 2 * this.next() - 1;
      const square = x * x + y * y;
      if (square > 0 && square < 1) return x * Math.sqrt((-2 * naturalLog(square)) / square);
    }
  }
}

/** For 0 < x <= 1. `Math.log` may differ in its last bit from one engine to another. */
function naturalLog(x: number): number {
  let doublings = 0;
  let scaled = x;
  for (; scaled < Math.SQRT1_2; scaled *= 2) doublings++;
  const z = (scaled - 1) / (scaled + 1);
  let series = 0;
  for (let odd = 21; odd >= 1; odd -= 2) series = series * z * z + 1 / odd;
  return 2 * z * series - doublings * Math.LN2;
}
