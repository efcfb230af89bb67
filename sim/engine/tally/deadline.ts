import type { MissKind } from "../checks/failure.js";
import type { CpuUse } from "./cpu-history.js";

export interface Explanation {
  /** From the work's cause to its end. For work that was refused, over the wait of that in its way. */
  use: CpuUse;
  /** The length of the injected stall that began last. */
  lastStall: number;
}

/** The earliest work that missed a deadline. Times are in cycles. */
export interface FirstMiss extends Explanation {
  how: MissKind;
  cause: number;
  end: number;
}

/** How the work of one event type or interrupt line has kept its deadline. Times are in cycles. */
export class Deadline {
  /** Whether any work has ended or missed. */
  tried = false;
  missed = 0;
  worst = -1;
  first: FirstMiss | undefined = undefined;

  constructor(
    readonly limit: number,
    private readonly explain: (from: number, to: number) => Explanation,
  ) {}

  finish(cause: number, end: number): void {
    this.tried = true;
    if (end - cause > this.worst) this.worst = end - cause;
    if (end - cause > this.limit) this.miss("late", cause, end, cause);
  }

  /** Work that still waits or runs at `at`, or that firmware withdraws then. */
  unfinished(cause: number, at: number): void {
    if (at - cause > this.limit) this.lose("unfinished", cause, at);
  }

  /** `blockedSince` is the first cause of the older work that left no room for this. */
  lose(how: MissKind, cause: number, at: number, blockedSince = cause): void {
    if (at - cause > this.limit && at - cause > this.worst) this.worst = at - cause;
    this.miss(how, cause, at, Math.min(cause, blockedSince));
  }

  /** To which a report adds the work that is still under way. */
  copy(): Deadline {
    const { tried, missed, worst, first } = this;
    return Object.assign(new Deadline(this.limit, this.explain), { tried, missed, worst, first });
  }

  private miss(how: MissKind, cause: number, end: number, since: number): void {
    this.tried = true;
    this.missed++;
    if (this.first && this.first.cause <= cause) return;
    this.first = { how, cause, end, ...this.explain(since, end) };
  }
}
