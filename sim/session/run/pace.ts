import type { Speed } from "./playback.js";

/** A run that falls further behind than this does not try to catch up. */
const MAX_LAG_MS = 250;
const MEASURED_OVER_MS = 1000;
/** The share of the chosen speed from which a measured one counts as the same. */
const NEAR_ENOUGH = 0.98;

interface Reading {
  wallMs: number;
  atMs: number;
}

/** Ties simulated time to the wall clock, from one moment on and at one speed. */
export class Pace {
  actualSpeed: number;
  private anchor: Reading;
  private measuredFrom: Reading;
  private lastLateMs = Number.NEGATIVE_INFINITY;

  constructor(
    private readonly speed: Speed,
    atMs: number,
  ) {
    this.anchor = this.measuredFrom = { wallMs: performance.now(), atMs };
    this.actualSpeed = speed === "max" ? 0 : speed;
  }

  /** Where the run should be by now. */
  get dueMs(): number {
    if (this.speed === "max") return Number.POSITIVE_INFINITY;
    return this.anchor.atMs + (performance.now() - this.anchor.wallMs) * this.speed;
  }

  /** A run that is back at its speed is not behind, even if it was late a moment ago. */
  get behind(): boolean {
    if (this.speed === "max" || this.actualSpeed >= NEAR_ENOUGH * this.speed) return false;
    return performance.now() - this.lastLateMs < 2 * MEASURED_OVER_MS;
  }

  reached(atMs: number): void {
    const now = { wallMs: performance.now(), atMs };
    const late = this.speed !== "max" && (this.dueMs - atMs) / this.speed > MAX_LAG_MS;
    // Measured at once on falling behind, or the page would say so beside the speed that was asked for.
    const fellBehind = late && !this.behind;
    if (late) {
      this.anchor = now;
      this.lastLateMs = now.wallMs;
    }
    const elapsedMs = now.wallMs - this.measuredFrom.wallMs;
    if (elapsedMs < (fellBehind ? 1 : MEASURED_OVER_MS)) return;
    this.actualSpeed = Number(((atMs - this.measuredFrom.atMs) / elapsedMs).toPrecision(3));
    this.measuredFrom = now;
  }
}
