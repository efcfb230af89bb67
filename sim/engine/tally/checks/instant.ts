import { allOf, type Check, negated, partsOf, termsIn } from "../../checks/check.js";
import type { Reading } from "../../checks/failure.js";
import type { Context } from "../context.js";
import { type DeviceLookup, predicateOf } from "./conditions.js";
import { type CheckMonitor, notReached, type Verdict } from "./monitor.js";

/** `at`: looks at the devices once, after all that happens at that instant. */
export class InstantMonitor implements CheckMonitor {
  private readonly at: number;
  private decided: Verdict | undefined;

  constructor(
    private readonly check: Extract<Check, { kind: "at" }>,
    context: Context,
    private readonly deviceNamed: DeviceLookup,
  ) {
    this.at = context.cycles(check.atMs);
  }

  advance(to: number): void {
    if (to > this.at) this.decided ??= this.look();
  }

  /** A check at the very end of the run sees the devices as the run leaves them. */
  verdict(now: number): Verdict {
    return this.decided ?? (now === this.at ? this.look() : notReached(this.check.atMs));
  }

  private look(): Verdict {
    const { at, deviceNamed } = this;
    const unmet = partsOf(this.check.condition).filter(
      (part) => !predicateOf(part, deviceNamed).holdsAt(at),
    );
    if (unmet.length === 0) return { violations: 0 };
    const readings = unmet.flatMap(termsIn).flatMap((term): Reading[] => {
      const { device } = term;
      const { text = "", values } = deviceNamed(device);
      if (term.kind !== "value") return term.kind === "shows" ? [{ device, actual: text }] : [];
      const actual = values.get(term.value)?.at(at);
      return actual === undefined ? [] : [{ device, value: term.value, actual }];
    });
    const state = allOf(unmet.map(negated));
    return {
      violations: 1,
      failure: { evidence: { kind: "instant", state, readings }, span: [at, at] },
    };
  }
}
