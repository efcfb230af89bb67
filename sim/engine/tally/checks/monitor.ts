import type { Interval } from "../../checks/check.js";
import type { FailureEvidence } from "../../checks/failure.js";
import type { Context } from "../context.js";

/** A check as it stands. Times are in cycles. */
export interface Verdict {
  violations: number;
  /** Given if it has failed. With no `span`, it was never tried. */
  failure?: { evidence: FailureEvidence; span?: [start: number, end: number] };
}

/** Follows one check through a run. */
export interface CheckMonitor {
  /**
   * The devices have stayed as they are from the last call until the cycle `to`, which is not
   * included. It is called before each change, so a state that lasts no time is never seen.
   * More calls in between change no verdict.
   */
  advance(to: number): void;
  /** Call `advance(now)` first. It changes nothing. */
  verdict(now: number): Verdict;
}

export function inCycles({ fromMs, toMs }: Interval, { cycles }: Context): [number, number] {
  return [cycles(fromMs), toMs === null ? Infinity : cycles(toMs)];
}

export function notReached(startMs: number): Verdict {
  return { violations: 0, failure: { evidence: { kind: "not-reached", startMs } } };
}
