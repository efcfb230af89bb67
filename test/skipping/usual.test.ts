import { expect, test } from "vitest";
import { asMain, jobFromSource } from "../support/chip.js";
import { bothWays } from "./both-ways.js";
import { BOARD, CHANGING, WAITING } from "./loops.mjs";

test.each(Object.entries(WAITING))("most of a usual loop is skipped: %s", async (_, source) => {
  const job = await jobFromSource(source, { ...BOARD, duration: "150ms" });
  const { report, skipped } = await bothWays(job, { facts: false });
  expect(report.faults).toEqual([]);
  expect(report.devices.lamp.activations).toBeGreaterThan(0);
  expect(skipped).toBeGreaterThan(0.9);
});

test("a loop that feeds and reads millis() runs about one turn in each millisecond", async () => {
  const body = "hal.watchdog.start(9); while (true) { hal.watchdog.feed(); hal.millis(); }";
  const job = await jobFromSource(asMain(body), { duration: "100ms" });
  const { report, skipped } = await bothWays(job, { facts: false });
  expect(report.watchdog.feeds * (1 - skipped)).toBeLessThan(130);
});

test.each([
  "if (hal.millis() - last >= 100) last = hal.millis();",
  "if (hal.elapsed(last) > 100) last = hal.millis();",
  "if ((hal.micros() - last) >>> 0 >= 100_000) last += 100_000;",
  "const now = hal.millis(), ms = 100; const left = last + ms - now; if (0 >= left) last = now;",
  'hal.gpio.write("D9", hal.millis() % 200 < 100);',
])("a loop that compares a clock runs a few turns for each deadline: %s", async (statement) => {
  const body = `let last = 0; hal.watchdog.start(250); while (true) { hal.watchdog.feed(); ${statement} }`;
  const job = await jobFromSource(asMain(body), { duration: "500ms", chip: { clock: "1MHz" } });
  const { report, skipped } = await bothWays(job, { facts: false });
  expect(report.watchdog.feeds * (1 - skipped)).toBeLessThan(60);
});

test.each(Object.entries(CHANGING))("a loop that %s runs every turn", async (_, source) => {
  const { report, skipped } = await bothWays(
    await jobFromSource(source, { ...BOARD, duration: "10ms" }),
  );
  expect(report.faults).toEqual([]);
  expect(skipped).toBe(0);
});
