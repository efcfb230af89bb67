// FUZZ_CASES=2000 FUZZ_SEED=1000 npx vitest run test/skipping/parts
import { expect, test } from "vitest";
import { jobFromSource } from "../support/chip.js";
import { bothWays } from "./both-ways.js";
import { randomParts } from "./random-parts.js";

const CASES = Number(process.env.FUZZ_CASES ?? 15);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);

test("random firmware among the parts runs the same with and without skipping", {
  timeout: 3e6,
}, async () => {
  let mostlySkipped = 0;
  const codes = new Set();
  for (let seed = FIRST_SEED; seed < FIRST_SEED + CASES; seed++) {
    const { source, settings } = randomParts(seed);
    const { report, skipped } = await bothWays(await jobFromSource(source, settings), {
      about: `seed ${seed}\n${source}`,
    });
    expect(report.faults).toEqual([]);
    for (const { code, evidence } of report.findings) if ("device" in evidence) codes.add(code);
    if (skipped > 0.25) mostlySkipped++;
  }
  if (process.env.FUZZ_CASES)
    console.log(`${mostlySkipped} of ${CASES} skipped much, and found ${[...codes]}`);
  expect(mostlySkipped).toBeGreaterThan(CASES / 3);
  expect(codes.size).toBeGreaterThan(1);
});
