import type { Meter } from "./meter.js";

/** Meter points between two checks that time still passes, and the most in one instant. */
const REFILL = 100_000;
const MOST_IN_AN_INSTANT = 10_000_000;

/** Under ideal timing code takes no time, so an endless loop is found by counting meter points. */
export class Fuel {
  private granted = 0;
  private used = 0;
  private instant = -1;

  /** `onExhausted` is called when too much has run in one instant. */
  constructor(
    private readonly meter: Pick<Meter, "fuel">,
    private readonly onExhausted: () => never,
  ) {}

  /** Counts what the meter has used, and gives it more. */
  refill(now: number): void {
    this.use(now, this.granted - this.meter.fuel);
    this.meter.fuel = this.granted = REFILL;
  }

  /** Makes the next meter point trap. What is taken away does not count as used. */
  drain(): void {
    this.granted -= this.meter.fuel;
    this.meter.fuel = 0;
  }

  use(now: number, amount: number): void {
    if (now !== this.instant) this.used = 0;
    this.instant = now;
    this.used += amount;
    if (this.used > MOST_IN_AN_INSTANT) this.onExhausted();
  }
}
