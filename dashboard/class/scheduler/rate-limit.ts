/** A token bucket that can go into debt, since a cost is often known only afterwards. */
export class RateLimit {
  private level: number;
  private sinceMs = performance.now();

  constructor(
    private readonly perSecond: number,
    private readonly burst: number,
    private readonly maxDebt = Number.POSITIVE_INFINITY,
  ) {
    this.level = burst;
  }

  /** Negative while it is in debt. */
  get balance(): number {
    const earned = ((performance.now() - this.sinceMs) * this.perSecond) / 1000;
    return Math.min(this.level + earned, this.burst);
  }

  spend(cost: number): void {
    this.level = Math.max(this.balance - cost, -this.maxDebt);
    this.sinceMs = performance.now();
  }
}
