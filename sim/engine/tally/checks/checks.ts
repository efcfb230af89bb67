import { type Check, devicesOf, termsOf } from "../../checks/check.js";
import { MOST_KNOWN, type Unworded } from "../../checks/failure.js";
import type { CheckReport } from "../../report.js";
import type { Context } from "../context.js";
import type { DeviceLookup } from "./conditions.js";
import { InstantMonitor } from "./instant.js";
import type { CheckMonitor, Verdict } from "./monitor.js";
import { StretchMonitor } from "./stretches.js";
import { WindowMonitor } from "./windows.js";

/** A scenario's checks over time. They see only the devices, so firmware cannot forge them. */
export class Checks {
  private readonly all: { name: string; check: Check; monitor: CheckMonitor }[];

  constructor(
    private readonly context: Context,
    checks: Record<string, Check>,
    private readonly deviceNamed: DeviceLookup,
  ) {
    this.all = Object.entries(checks).map(([name, check]) => {
      const monitor = this.monitorOf(check);
      for (const device of devicesOf(check)) deviceNamed(device).watchers.push(monitor);
      return { name, check, monitor };
    });
  }

  report(now: number): { checks: Record<string, CheckReport>; failures: Unworded[] } {
    const { ms } = this.context;
    const failures: Unworded[] = [];
    const checks = this.all.map(({ name, check, monitor }): [string, CheckReport] => {
      monitor.advance(now);
      const { violations, failure } = this.unknownValue(check) ?? monitor.verdict(now);
      const [atMs = null, endMs = null] = failure?.span?.map(ms) ?? [];
      if (failure) {
        const { evidence } = failure;
        failures.push({ path: `checks.${name}`, evidence, atMs, endMs, devices: devicesOf(check) });
      }
      return [name, { ok: !failure, violations, firstAtMs: atMs }];
    });
    return { checks: Object.fromEntries(checks), failures };
  }

  private monitorOf(check: Check): CheckMonitor {
    const { context, deviceNamed } = this;
    if (check.kind === "at") return new InstantMonitor(check, context, deviceNamed);
    if (check.kind === "when") return new WindowMonitor(check, context, deviceNamed);
    return new StretchMonitor(check, context, deviceNamed);
  }

  /** Some devices name their values only as they run. A misspelt one must not pass a `never`. */
  private unknownValue(check: Check): Verdict | undefined {
    for (const term of termsOf(check)) {
      const { values } = this.deviceNamed(term.device);
      if (term.kind !== "value" || values.has(term.value)) continue;
      const { device, value } = term;
      const known = [...values.keys()].slice(0, MOST_KNOWN);
      return {
        violations: 0,
        failure: { evidence: { kind: "unknown-value", device, value, known } },
      };
    }
    return undefined;
  }
}
