import type { ValueReport } from "../report.js";

/** A figure that a device shows, which may be on its way to a target in a straight line. */
export class DeviceValue {
  private from: number;
  private start = 0;
  private length = 0;
  /** Up to `start`. */
  private min: number;
  private max: number;

  constructor(private target: number) {
    this.from = this.min = this.max = target;
  }

  at(cycle: number): number {
    const done = cycle - this.start;
    if (done >= this.length) return this.target;
    return this.from + ((this.target - this.from) * done) / this.length;
  }

  moveTo(at: number, target: number, length: number): void {
    this.from = this.at(at);
    this.min = Math.min(this.min, this.from);
    this.max = Math.max(this.max, this.from);
    this.target = target;
    this.start = at;
    this.length = length;
  }

  /** Negative if it is below `level` just after `cycle`, positive if above, and 0 if it rests there. */
  sideFrom(cycle: number, level: number): number {
    if (!this.isMoving(cycle)) return this.target - level;
    const direction = this.target - this.from;
    return cycle >= this.crossing(level) ? direction : -direction;
  }

  /** The next cycle at which `sideFrom` may change. */
  sameSideUntil(cycle: number, level: number): number {
    if (!this.isMoving(cycle)) return Infinity;
    const crossing = this.crossing(level);
    return Math.min(crossing > cycle ? crossing : Infinity, this.start + this.length);
  }

  report(now: number): ValueReport {
    const last = this.at(now);
    return { last, min: Math.min(this.min, last), max: Math.max(this.max, last) };
  }

  private isMoving(cycle: number): boolean {
    return cycle < this.start + this.length && this.from !== this.target;
  }

  /** Rounded as `Ramp.reaches` is, so that a sensor trips at the cycle at which its value crosses. */
  private crossing(level: number): number {
    return this.start + Math.ceil(((level - this.from) / (this.target - this.from)) * this.length);
  }
}
