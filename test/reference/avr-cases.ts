// The runs that were measured on two AVR emulators, as tests for firmware in any language.
import { describe, expect, test } from "vitest";
import { bursts, watchdog } from "../cases/avr-timing.json";
import { markTimesOf } from "../support/chip.js";

const TOLERANCE_MS = 0.3;
const devices = { door: { type: "pulse", pin: "D3" } };

/** `runWith(settings)` gives the report of the sensor example under a scenario's settings. */
export function testAvrBursts(runWith): void {
  describe.each(["realistic", "ideal"])("against two AVR emulators, %s", (timing) => {
    test.each(bursts)("$edges edges every $periodMs ms, $isr, capacity $capacity", async (run) => {
      const { isr, workMs, capacity, measured } = run;
      const step = { at: `${run.firstEdgeMs}ms`, every: `${run.periodMs}ms`, count: run.edges };
      const report = await runWith({
        timing,
        duration: `${run.runMs}ms`,
        params: { isr, workMs, capacity: capacity ?? 8 },
        devices,
        timeline: [{ ...step, pulse: "door" }],
      });
      const starts = markTimesOf(report);
      expect(starts).toHaveLength(measured.handled);
      expect(report.irqs.D3.lost).toBe(measured.edgesLost);
      expect(report.queues.events.rejected).toBe(measured.rejected);
      expect(report.queues.events.peakDepth).toBe(measured.peakDepth ?? 0);
      starts.forEach((start, index) => {
        expect(Math.abs(start - measured.workStartMs[index])).toBeLessThan(TOLERANCE_MS);
      });
    });
  });
}

/** The firmware of `runWith` finds the whole case in `params`. */
export function testAvrWatchdog(runWith): void {
  test.each(watchdog)("watchdog run $name matches two AVR emulators", async (run) => {
    const report = await runWith({
      duration: `${run.runMs}ms`,
      params: run,
      devices,
      timeline: run.eventAtMs === null ? [] : [{ at: `${run.eventAtMs}ms`, pulse: "door" }],
    });
    const expected = run.measured.firstResetAtMs;
    expect(report.faults).toEqual([]);
    if (expected === null) expect(report.resets).toEqual([]);
    else expect(Math.abs(report.resets[0].atMs - expected)).toBeLessThan(TOLERANCE_MS);
  });
}
