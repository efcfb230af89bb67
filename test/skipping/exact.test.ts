// FUZZ_CASES=5000 FUZZ_SEED=1000 npx vitest run test/skipping/exact
import { afterAll, expect, test } from "vitest";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { jobFromSource, marksOf } from "../support/chip.js";
import { bothWays, inSandbox, onV8 } from "./both-ways.js";
import { CHANGES, numbered } from "./changes.js";
import { randomPolling } from "./random-polling.js";

const CASES = Number(process.env.FUZZ_CASES ?? 40);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);

const host = new NodeEngineHost();
afterAll(() => host.close());

test.each([
  ["V8", onV8, CASES],
  ["the sandbox", inSandbox(host), CASES / 5],
])(
  "random polling firmware runs the same with and without skipping, on %s",
  { timeout: 3e6 },
  async (_, run, cases) => {
    let mostlySkipped = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + cases; seed++) {
      const { source, settings } = randomPolling(seed);
      const job = await jobFromSource(source, settings);
      const { skipped } = await bothWays(job, run, `seed ${seed}\n${source}`);
      if (skipped > 0.25) mostlySkipped++;
    }
    if (process.env.FUZZ_CASES)
      console.log(`${mostlySkipped} of ${cases} skipped over a quarter of their time`);
    expect(mostlySkipped).toBeGreaterThan(cases / 3);
  },
);

test.each(Object.entries(CHANGES))("a turn is not skipped if it changes %s", async (_, change) => {
  const { top, setUp, step } = numbered(change, 0);
  const source = `import { EventQueue } from "irqlab"; ${top}
    export default function main(hal) { ${setUp} while (true) { ${step} } }`;
  const { report } = await bothWays(await jobFromSource(source, { duration: "5ms" }));
  expect(report.faults).toEqual([]);
  expect(marksOf(report)).toEqual(["done 0"]);
});
