import type { Check } from "../../checks/check.js";
import type { Context } from "../context.js";
import { type DeviceLookup, type Predicate, predicateOf } from "./conditions.js";
import { type CheckMonitor, inCycles, notReached, type Verdict } from "./monitor.js";

/**
 * Bounds the memory. Further windows that are open at once share the newest entry, and count as
 * opening when the last of them did. So `violations` may then be low, but is never 0 by mistake.
 */
const MOST_OPEN = 4096;

/** `when`: each trigger opens a window, and the response closes all that are open. */
export class WindowMonitor implements CheckMonitor {
  private readonly trigger: Predicate;
  private readonly response: Predicate;
  private readonly from: number;
  private readonly to: number;
  private readonly within: number;
  private seenTo = 0;
  /** Nothing is true before power-on, so what holds from time 0 has become true then. */
  private triggered = false;
  /** Oldest first. */
  private readonly open: { at: number; count: number }[] = [];
  private answered = false;
  private violations = 0;
  private firstAt = -1;
  /** When the response first held after the first violation, or -1. */
  private lateAnswerAt = -1;

  constructor(
    private readonly check: Extract<Check, { kind: "when" }>,
    private readonly context: Context,
    deviceNamed: DeviceLookup,
  ) {
    this.trigger = predicateOf(check.trigger, deviceNamed);
    this.response = predicateOf(check.response, deviceNamed);
    [this.from, this.to] = inCycles(check, context);
    this.within = context.cycles(check.withinMs);
  }

  advance(to: number): void {
    const { trigger, response, open } = this;
    const end = Math.min(to, this.to);
    while (this.seenTo < end) {
      const at = this.seenTo;
      const triggered = trigger.holdsFrom(at);
      if (triggered && !this.triggered && at >= this.from) this.openWindow(at);
      this.triggered = triggered;
      if (response.holdsFrom(at)) {
        this.answered ||= open.length > 0;
        open.length = 0;
        if (this.firstAt >= 0 && this.lateAnswerAt < 0) this.lateAnswerAt = at;
      }
      this.seenTo = Math.min(end, trigger.steadyUntil(at), response.steadyUntil(at));
      this.expire();
    }
  }

  verdict(now: number): Verdict {
    const { violations, firstAt, lateAnswerAt } = this;
    const { trigger, response, withinMs, fromMs } = this.check;
    if (violations > 0) {
      const afterMs = lateAnswerAt < 0 ? null : this.context.ms(lateAnswerAt - firstAt);
      return {
        violations,
        failure: {
          evidence: { kind: "window", trigger, response, withinMs, afterMs, count: violations },
          span: [firstAt, firstAt + this.within],
        },
      };
    }
    if (this.answered) return { violations };
    if (this.from > 0 && now <= this.from) return notReached(fromMs);
    const cut = this.open.length > 0;
    return { violations, failure: { evidence: { kind: "no-window", trigger, cut } } };
  }

  private openWindow(at: number): void {
    const newest = this.open[MOST_OPEN - 1];
    if (newest) {
      newest.at = at;
      newest.count++;
    } else this.open.push({ at, count: 1 });
  }

  /** A window includes its last instant, so it has failed only once that has been seen too. */
  private expire(): void {
    for (let oldest = this.open[0]; oldest; oldest = this.open[0]) {
      if (oldest.at + this.within >= this.seenTo) return;
      this.open.shift();
      this.violations += oldest.count;
      if (this.firstAt < 0) this.firstAt = oldest.at;
    }
  }
}
