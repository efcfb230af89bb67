import type { ResetReason } from "../../../../hal/mcu/records.js";
import type { Context } from "../context.js";

/** A boot that fails sooner than this counts as a failed start. */
const SHORT_LIFE_MS = 1000;
/** Two boots whose lengths differ by no more than this share count as the same failure. */
const ALIKE = 0.02;

/** Resets in a row, each of a boot that failed at once or just like the one before. */
export interface ResetRun {
  count: number;
  firstAt: number;
  lastAt: number;
  /** The length of the last boot, and where it ended. */
  life: number;
  point: number;
  /** The injected stall that caused the last, or 0. */
  injected: number;
}

/** Watches for a chip that resets itself over and over. */
export class ResetLoops {
  /** The longest run of the watchdog's resets. */
  watchdog: ResetRun | undefined = undefined;
  /** The run of `hal.reset()` calls that the last reset belongs to, if it is one. */
  software: ResetRun | undefined = undefined;
  private run: ResetRun | undefined = undefined;
  private bootedAt = 0;

  constructor(private readonly context: Context) {}

  reset(at: number, reason: ResetReason, point: number, lastFeed: number, injected: number): void {
    const life = at - this.bootedAt;
    // The firmware stopped working at its last feed, one timeout before the reset.
    const worked = reason === "timeout" ? lastFeed - this.bootedAt : life;
    const short = worked < this.context.cycles(SHORT_LIFE_MS);
    const after = (run: ResetRun | undefined): ResetRun => {
      const count = (run?.count ?? 0) + 1;
      return { count, firstAt: run?.firstAt ?? at, lastAt: at, life, point, injected };
    };
    this.bootedAt = at;
    this.software = reason === "software" && short ? after(this.software) : undefined;
    if (reason === "software" || reason === "external") {
      this.run = undefined;
      return;
    }
    const alike = Math.abs(life - (this.run?.life ?? 0)) <= ALIKE * life;
    this.run = after(short || alike ? this.run : undefined);
    if (this.run.count > (this.watchdog?.count ?? 0)) this.watchdog = this.run;
  }
}
