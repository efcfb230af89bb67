// A run that is observed has each record read by itself. One that is not takes the tally's fast path.
// FUZZ_CASES=5000 npx vitest run test/tally/fast-path
import { join } from "node:path";
import { constants, createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { asMain, jobFromSource } from "../support/chip.js";
import { randomEvents } from "./random-events.js";

const CASES = Number(process.env.FUZZ_CASES ?? 20);

const [bundle] = buildSync({
  entryPoints: [join(import.meta.dirname, "tally-state.ts")],
  bundle: true,
  globalName: "bundle",
  write: false,
}).outputFiles;
const tallyAfter = runInContext(
  `(() => { "use strict"; ${bundle.text} return bundle.default; })()`,
  createContext(constants.DONT_CONTEXTIFY),
);

/** Gives the report. */
function expectSameTally(job, about) {
  const [fast, slow] = [false, true].map((isObserved) =>
    tallyAfter(JSON.stringify(job), isObserved).split("\n"),
  );
  const report = JSON.parse(fast[0]);
  expect(report, about).toEqual(JSON.parse(slow[0]));
  const differing = slow.findIndex((line, index) => line !== fast[index]);
  expect([fast[differing], fast.length], about).toEqual([slow[differing], slow.length]);
  return report;
}

test("random firmware leaves the same tally, observed or not", { timeout: 3e6 }, async () => {
  let handled = 0;
  for (let seed = 0; seed < CASES; seed++) {
    const { body, settings } = randomEvents(seed);
    const job = await jobFromSource(asMain(body), settings);
    handled += expectSameTally(job, `seed ${seed}\n${body}`).events.a?.handled ?? 0;
  }
  expect(handled).toBeGreaterThan(100 * CASES);
});

const POST = 'queue.post("a");';
const HANDLE = "runOnce(hal, queue, handlers);";

/** The records are those of a usual event, but something else about it is not. */
test.each([
  ["another type's handler", { turn: 'queue.take(); hal.trace.handle("b", handlers.a);' }],
  [
    "another queue that waits",
    {
      setUp: 'new EventQueue(hal).post("b");',
      turn: `${HANDLE} if (hal.millis() < 9) { hal.trace.handle("b", () => { ${POST} }); ${HANDLE} }`,
    },
  ],
  ["an event that it drops", { turn: `${HANDLE} ${POST}` }],
  ["a long ISR", { isr: `hal.busy(1.5); ${POST}` }],
  [
    "requests lost before it",
    { wait: 'hal.irq.disable("tick"); hal.delay(7); hal.irq.enable("tick");' },
  ],
  [
    "a handler around it",
    { setUp: `hal.trace.handle("b", () => { while (true) { hal.sleep(); ${HANDLE} } });` },
  ],
  [
    "a stall",
    { timeline: [{ at: "36.5ms", stall: "main", for: "3ms" }], wait: "while (!queue.depth);" },
  ],
])("so does an event with %s", async (_, given) => {
  const { setUp = "", isr = POST, wait = "hal.sleep();", turn = HANDLE, timeline = [] } = given;
  const body = `const queue = new EventQueue(hal, { capacity: 1, overflow: "drop-oldest" });
    const handlers = { a() {} };
    hal.irq.attach("tick", () => { ${isr} });
    hal.tick.start(2);
    ${setUp}
    while (true) { ${wait} ${turn} }`;
  const report = expectSameTally(await jobFromSource(asMain(body), { duration: "40ms", timeline }));
  expect(report.faults).toEqual([]);
  expect(report.queues.events.taken).toBeGreaterThan(4);
});

test("so does C, whose queue masks while it works", async () => {
  const file = join(import.meta.dirname, "../examples/c/panel-load.yaml");
  const loaded = loadScenario(file, { set: ["duration=500ms"] });
  const { program } = await compileFor(loaded, false);
  expect(expectSameTally({ scenario: loaded.scenario, program }).events.tick.handled).toBe(499);
});
