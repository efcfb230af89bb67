import type { Clock } from "../hal/mcu/clock.js";
import type { Board } from "./device.js";

/** A physical quantity that moves to a new value in a straight line. Its device shows it. */
export class Ramp {
  private readonly clock: Clock;
  private from: number;
  private start = 0;
  private length = 0;

  constructor(
    private readonly board: Board,
    private readonly name: string,
    private target: number,
  ) {
    this.clock = board.clock;
    this.from = target;
    board.show(name, target);
  }

  get value(): number {
    const done = this.clock.now - this.start;
    if (done >= this.length) return this.target;
    return this.from + ((this.target - this.from) * done) / this.length;
  }

  /** Whether it stays as it is until the next `moveTo`. */
  get isSteady(): boolean {
    return this.clock.now - this.start >= this.length;
  }

  moveTo(target: number, overMs: number): void {
    this.from = this.value;
    this.target = target;
    this.start = this.clock.now;
    this.length = this.clock.cycles(overMs);
    this.board.show(this.name, target, overMs);
  }

  /** The cycle at which the present move reaches `level`, if it does. */
  reaches(level: number): number | undefined {
    const share = (level - this.from) / (this.target - this.from);
    return share >= 0 && share <= 1 ? this.start + Math.ceil(share * this.length) : undefined;
  }
}
