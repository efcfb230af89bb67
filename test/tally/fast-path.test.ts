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

/** Gives the report, and as `fast` how many events took the fast path. */
function expectSameTally(job, about) {
  const [[result, ...lines], [observedResult, ...observedLines]] = [false, true].map((isObserved) =>
    tallyAfter(JSON.stringify(job), isObserved).split("\n"),
  );
  const [{ report, tickets }, observed] = [result, observedResult].map((json) => JSON.parse(json));
  expect(report, about).toEqual(observed.report);
  const differing = observedLines.findIndex((line, index) => line !== lines[index]);
  expect(lines[differing], about).toBe(observedLines[differing]);
  expect(lines.length, about).toBe(observedLines.length);
  // Only an event that gets a slot takes a ticket.
  return { report, fast: observed.tickets - tickets };
}

test("random firmware leaves the same tally, observed or not", { timeout: 3e6 }, async () => {
  let fast = 0;
  for (let seed = 0; seed < CASES; seed++) {
    const { body, settings } = randomEvents(seed);
    const job = await jobFromSource(asMain(body), settings);
    fast += expectSameTally(job, `seed ${seed}\n${body}`).fast;
  }
  expect(fast).toBeGreaterThan(50 * CASES);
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
    // The marks keep the last event away from the end of the batch, where the fast path stops.
    while (true) { ${wait} ${turn} for (let n = 0; n < 20; n++) hal.mark(n); }`;
  const { report } = expectSameTally(
    await jobFromSource(asMain(body), { duration: "39.9ms", timeline }),
  );
  expect(report.faults).toEqual([]);
  expect(report.queues.events.taken).toBeGreaterThan(4);
});

test("so does C, whose queue masks while it works", async () => {
  const file = join(import.meta.dirname, "../examples/c/panel-load.yaml");
  const loaded = loadScenario(file, { set: ["duration=500ms"] });
  const { program } = await compileFor(loaded, false);
  expect(expectSameTally({ scenario: loaded.scenario, program }).fast).toBeGreaterThan(450);
});
