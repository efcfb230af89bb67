import fc from "fast-check";
import { expect, test } from "vitest";
import { Distribution } from "../../sim/engine/tally/distribution.js";
import { runMain } from "../support/chip.js";

const sample = fc.oneof(
  fc.nat(200),
  fc.nat(1e6),
  fc.maxSafeNat().map((n) => n % 2 ** 41),
);

test("percentiles are within 1%, and the rest is exact", () => {
  const runs = fc.array(fc.tuple(sample, fc.integer({ min: 1, max: 5 })), {
    minLength: 1,
    size: "large",
  });
  fc.assert(
    fc.property(runs, (pairs) => {
      const values = pairs.flatMap(([value, times]) => Array(times).fill(value));
      const distribution = new Distribution();
      for (const value of values) distribution.add(value, 0, -1);
      const got = distribution.summary(1);

      const sorted = values.toSorted((a, b) => a - b);
      const mean = values.reduce((sum, value) => sum + value) / values.length;
      const variance = values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / values.length;
      const within = (actual, wanted, share) =>
        expect(Math.abs(actual - wanted)).toBeLessThanOrEqual(wanted * share);
      expect(got).toMatchObject({ count: values.length, min: sorted[0], max: sorted.at(-1) });
      within(got.mean, mean, 1e-12);
      within(got.stddev, Math.sqrt(variance), 1e-9);
      within(got.p50, sorted[Math.ceil(values.length / 2) - 1], 0.01);
      within(got.p99, sorted[Math.ceil((values.length * 99) / 100) - 1], 0.01);
    }),
    { seed: 3, numRuns: 300 },
  );
});

test("expectations compare values, ranges and sequences, and fail on what is absent", async () => {
  const cases = [
    ["marks.0.text", "a", true],
    ["marks.1.text", 7, true],
    ["marks.count", { min: 3, max: 3 }, true],
    ["marks.2.atMs", 0.3, true],
    ["marks", { contains: ["7", "a"] }, false],
    ["serial", { contains: ["he", "o"] }, true],
    ["irqs.tick.latencyMs.max", { max: 1 }, false],
    ["irqs.D2.lost", 0, false],
    ["resets.0.cause", "watchdog", false],
    ["queues.a.b.posted", 0, true],
    ["events.constructor.handled", 0, false],
  ];
  const report = await runMain(
    `hal.irq.attach("tick", () => {}); new EventQueue(hal, { name: "a.b" });
    hal.mark("a"); hal.mark(7); hal.busy(0.1); hal.busy(0.2); hal.mark("c"); hal.print("hello");`,
    { timing: "ideal", expect: Object.fromEntries(cases) },
  );
  expect(report.expectations.map(({ path, expected, ok }) => [path, expected, ok])).toEqual(cases);
});
