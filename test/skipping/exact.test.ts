// FUZZ_CASES=5000 FUZZ_SEED=1000 npx vitest run test/skipping/exact
import { afterAll, expect, test } from "vitest";
import { Distribution } from "../../sim/engine/tally/distribution.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { exported } from "../exports/exported.js";
import { asMain, jobFromSource, marksOf } from "../support/chip.js";
import { bothWays, inSandbox, onV8 } from "./both-ways.js";
import { CHANGES, HIDDEN, numbered } from "./changes.js";
import { randomDeadlines } from "./random-deadlines.js";
import { randomPolling } from "./random-polling.js";

const CASES = Number(process.env.FUZZ_CASES ?? 20);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);

const host = new NodeEngineHost();
afterAll(() => host.close());

test.each([
  ["polls", "V8", randomPolling, onV8, CASES],
  ["polls", "the sandbox", randomPolling, inSandbox(host), CASES / 5],
  ["waits for deadlines", "V8", randomDeadlines, onV8, CASES],
])(
  "random firmware that %s runs the same with and without skipping, on %s",
  { timeout: 3e6 },
  async (_, __, generate, run, cases) => {
    let mostlySkipped = 0;
    for (let seed = FIRST_SEED; seed < FIRST_SEED + cases; seed++) {
      const { source, settings } = generate(seed);
      const job = await jobFromSource(source, settings);
      const { skipped } = await bothWays(job, { run, about: `seed ${seed}\n${source}` });
      if (skipped > 0.25) mostlySkipped++;
    }
    if (process.env.FUZZ_CASES)
      console.log(`${mostlySkipped} of ${cases} skipped over a quarter of their time`);
    expect(mostlySkipped).toBeGreaterThan(cases / 3);
  },
);

test.each(Object.entries({ ...CHANGES, ...HIDDEN }))(
  "a turn is not skipped if it changes %s",
  async (_, change) => {
    const { top, setUp, step } = numbered(change, 0);
    const source = `import { EventQueue } from "irqlab"; ${top}
    export default function main(hal) { ${setUp} while (true) { ${step} } }`;
    const { report } = await bothWays(await jobFromSource(source, { duration: "5ms" }));
    expect(report.faults).toEqual([]);
    expect(marksOf(report)).toEqual(["done 0"]);
  },
);

test("in the sandbox too, a kept iterator is a change and a new one is none", async () => {
  const { setUp, step } = numbered(CHANGES["an iterator made by a computed name"], 0);
  const fresh = "for (const pin of pins.values()) hal.gpio.read(pin); pins.slice(1);";
  const body = `const pins = ["D2"]; ${setUp} while (true) { ${fresh} ${step} }`;
  const job = await jobFromSource(asMain(body), { duration: "2ms" });
  for (const run of [onV8, inSandbox(host)]) {
    const { report, skipped } = await bothWays(job, { run });
    expect(marksOf(report)).toEqual(["done 0"]);
    expect(skipped).toBeGreaterThan(0.5);
  }
});

test.each([
  ["stored", "last = now; if (last > 6) break;"],
  ["passed on", "if (Math.abs(now) > 6) break;"],
  ["put in an object", "if ({ now }.now > 6) break;"],
  ["seen by a closure", "const late = () => now > 6; if (late()) break;"],
  ["used in the head of a labelled loop", "inner: for (let i = 2 * now; i > 12; ) break outer;"],
  ["the older of two", "if (hal.millis() + now > 12) break;"],
  ["kept in a constant that is not compared", "const since = now - 3; if (2 * since > 6) break;"],
  ["added to a text", 'if ("" + now === "7") break;'],
  ["rounded by a huge sum", "if (now + 2 ** 55 - 2 ** 55 >= 8) break;"],
  ["made by a function that only has the name", "if (fake.millis() > 20) break;"],
])("a skip ends at the next count if a compared reading is also %s", async (_, use) => {
  const body = `let last = 0; const fake = { millis: () => 3 * hal.millis() };
    outer: while (true) { const now = hal.millis(); if (now > 1000) break; ${use} }
    hal.mark("out");`;
  const settings = { duration: "12ms", chip: { clock: "1MHz" } };
  const { report, skipped } = await bothWays(await jobFromSource(asMain(body), settings));
  expect(marksOf(report)).toEqual(["out"]);
  expect(skipped).toBeGreaterThan(0.25);
});

test.each([
  ["calls itself", "if (hal.trace) main(fake);"],
  ["assigns to it", "hal = fake;"],
  ["declares it again", "var hal = fake;"],
])("a call on `hal` is checked if main %s", async (_, replace) => {
  const source = `const list = []; let fake;
    export default function main(hal) {
      fake ??= { mark: hal.mark, busy: list.push.bind(list) };
      ${replace}
      while (true) if (list.length < 20) { hal.busy(0); if (list.length === 20) hal.mark("done"); }
    }`;
  const { report } = await bothWays(await jobFromSource(source, { duration: "1ms" }));
  expect(marksOf(report)).toEqual(["done"]);
});

test("repeated lengths give the statistics of adding each, also where sums are rounded", () => {
  for (const first of [7, 3_000_001, 160_000_003]) {
    for (const turn of [[12], [12, 12], [12, 29], [12, 29, 12]]) {
      const [each, repeated] = [new Distribution(), new Distribution()];
      for (const length of [first, ...turn])
        for (const one of [each, repeated]) one.add(length, 0, 0);
      for (const times of [1, 2, 5000]) {
        for (let left = times; left > 0; left--) for (const length of turn) each.add(length, 0, 0);
        repeated.repeat(turn, times);
        expect(repeated.summary(1)).toEqual(each.summary(1));
      }
    }
  }
});

test.each([
  ["const { type } = queue.take();", "of 'queue.take(...)' as it is undefined"],
  ["for (const each of hal.millis());", "hal.millis is not a function or its return value"],
  ["hal.millis().start();", "hal.millis(...).start is not a function"],
  ["hal.gpio.toggle();", "hal.gpio.toggle does not exist"],
])("a fault in a watched loop quotes what was written: %s", async (statement, message) => {
  const body = `const queue = new EventQueue(hal); while (true) if (hal.millis() > 1) { ${statement} }`;
  const { report, skipped } = await bothWays(
    await jobFromSource(asMain(body), { duration: "3ms" }),
  );
  expect(report.faults[0].message).toContain(message);
  expect(skipped).toBeGreaterThan(0.5);
});

test.each(["vcd", "trace"])(
  "IRQLAB_NO_SKIP=1 turns skipping off, and gives the same %s",
  async (format) => {
    const body = "hal.watchdog.start(9); while (true) hal.irq.critical(() => hal.watchdog.feed());";
    const exportOnce = () => exported(format, body, { duration: "0.5ms" });
    const skips = ({ report }) => report.facts.some(({ kind }) => kind === "repeat");
    const skipping = await exportOnce();
    process.env.IRQLAB_NO_SKIP = "1";
    const plain = await exportOnce().finally(() => delete process.env.IRQLAB_NO_SKIP);
    expect([skips(skipping), skips(plain)]).toEqual([true, false]);
    expect(skipping.text).toBe(plain.text);
  },
);
