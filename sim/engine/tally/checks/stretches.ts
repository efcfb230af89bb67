import { allOf, type Check, type Condition, negated, partsOf } from "../../checks/check.js";
import type { Context } from "../context.js";
import { type DeviceLookup, type Predicate, predicateOf } from "./conditions.js";
import { type CheckMonitor, inCycles, notReached, type Verdict } from "./monitor.js";

type StretchCheck = Extract<Check, { kind: "never" | "always" }>;

/** `never` and `always`: counts the unbroken stretches in which the forbidden state holds. */
export class StretchMonitor implements CheckMonitor {
  private readonly forbidden: Condition;
  private readonly predicate: Predicate;
  /** Of an `always`, each of which can break it alone. */
  private readonly parts: { condition: Condition; predicate: Predicate }[];
  private readonly from: number;
  private readonly to: number;
  private readonly allowed: number;
  private seenTo: number;
  /** When the stretch under way began, or -1. */
  private since = -1;
  /** The parts that have been false for all of that stretch. */
  private culprits: typeof this.parts = [];
  private ended = 0;
  private first: [start: number, end: number] | undefined;

  constructor(
    private readonly check: StretchCheck,
    private readonly context: Context,
    deviceNamed: DeviceLookup,
  ) {
    const { kind, condition, forMs } = check;
    this.forbidden = kind === "never" ? condition : negated(condition);
    this.predicate = predicateOf(this.forbidden, deviceNamed);
    this.parts = (kind === "always" ? partsOf(condition) : []).map((part) => ({
      condition: part,
      predicate: predicateOf(part, deviceNamed),
    }));
    [this.from, this.to] = inCycles(check, context);
    this.allowed = context.cycles(forMs);
    this.seenTo = this.from;
  }

  advance(to: number): void {
    const end = Math.min(to, this.to);
    while (this.seenTo < end) {
      const at = this.seenTo;
      if (this.predicate.holdsFrom(at)) this.violate(at);
      else if (this.since >= 0) this.endStretch(at);
      this.seenTo = Math.min(end, this.predicate.steadyUntil(at));
    }
  }

  verdict(now: number): Verdict {
    const { since, seenTo, check } = this;
    if (seenTo === this.from && now <= this.from) return notReached(check.fromMs);
    const isOpen = since >= 0 && seenTo - since > this.allowed;
    const violations = this.ended + Number(isOpen);
    if (violations === 0) return { violations };
    const span = this.first ?? [since, seenTo];
    const culprits = this.culprits.map(({ condition }) => negated(condition));
    const evidence = {
      kind: "stretch",
      state: culprits.length > 0 ? allOf(culprits) : this.forbidden,
      lengthMs: this.context.ms(span[1] - span[0]),
      allowedMs: check.forMs,
      ongoing: !this.first && seenTo < this.to,
      count: violations,
    } as const;
    return { violations, failure: { evidence, span } };
  }

  private violate(at: number): void {
    const begins = this.since < 0;
    if (begins) this.since = at;
    if (this.first) return;
    const suspects = begins ? this.parts : this.culprits;
    this.culprits = suspects.filter(({ predicate }) => !predicate.holdsFrom(at));
  }

  private endStretch(at: number): void {
    if (at - this.since > this.allowed) {
      this.ended++;
      this.first ??= [this.since, at];
    }
    this.since = -1;
  }
}
