import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { bursts, watchdog } from "../cases/avr-timing.json";
import { jobFromSource, markTimesOf, runInProcess, runMain } from "../support/chip.js";

const SENSOR = readFileSync(new URL("../examples/sensor.ts", import.meta.url), "utf8");
const TOLERANCE_MS = 0.3;
const devices = { door: { type: "pulse", pin: "D3" } };

describe.each(["realistic", "ideal"])("against two AVR emulators, %s", (timing) => {
  test.each(bursts)("$edges edges every $periodMs ms, $isr, capacity $capacity", async (run) => {
    const { isr, workMs, capacity, measured } = run;
    const step = { at: `${run.firstEdgeMs}ms`, every: `${run.periodMs}ms`, count: run.edges };
    const report = runInProcess(
      await jobFromSource(SENSOR, {
        timing,
        duration: `${run.runMs}ms`,
        params: { isr, workMs, capacity: capacity ?? 8 },
        devices,
        timeline: [{ ...step, pulse: "door" }],
      }),
    );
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

test.each(watchdog)("watchdog run $name matches two AVR emulators", async (run) => {
  const report = await runMain(
    `let happened = false;
    hal.gpio.mode("D3", "input");
    hal.gpio.interruptOn("D3", "rising");
    hal.irq.attach("D3", () => { happened = true; });
    hal.watchdog.start(params.timeoutMs);
    if (params.feed === "timer") {
      hal.irq.attach("tick", () => hal.watchdog.feed());
      hal.tick.start(params.timerPeriodMs);
    }
    while (true) {
      if (params.feed === "main") hal.watchdog.feed();
      if (!happened) continue;
      happened = false;
      if (params.masked) hal.irq.mask();
      while (params.hangs) {}
      hal.busy(params.handlerMs);
    }`,
    {
      duration: `${run.runMs}ms`,
      params: run,
      devices,
      timeline: run.eventAtMs === null ? [] : [{ at: `${run.eventAtMs}ms`, pulse: "door" }],
    },
  );
  const expected = run.measured.firstResetAtMs;
  expect(report.faults).toEqual([]);
  if (expected === null) expect(report.resets).toEqual([]);
  else expect(Math.abs(report.resets[0].atMs - expected)).toBeLessThan(TOLERANCE_MS);
});
