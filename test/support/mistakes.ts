// Firmware mistakes that could hang, crash or fool a simulator, each with its right outcome.
// A body is that of `main(hal, params)`, and starts on line 1 of main.ts (see `asMain`).
// `refusal` matches the message of a run that ends with exit status 2; otherwise `check` is given
// the report, or a live state, once the scenario's duration has passed.
import { expect } from "vitest";

const WATCHED = "hal.watchdog.start(50);";
const inIsr = (body) =>
  `${WATCHED} hal.irq.attach("soft0", () => { ${body} }); hal.irq.pend("soft0");`;

const resetsOnTime = (running) => (report) => {
  expect(report.resets[0].atMs).toBeCloseTo(50, 2);
  expect(report.resets[0]).toMatchObject({ cause: "watchdog", running, where: "main.ts:1" });
  expect(report.marks).toEqual([]);
  expect(report.faults).toEqual([]);
};

const faults = (pattern) => (report) => {
  expect(report.faults).toHaveLength(1);
  expect(report.faults[0].message).toMatch(pattern);
  expect(report.faults[0].where).toBe("main.ts:1");
  expect(report.marks).toEqual([]);
};

const marks =
  (...texts) =>
  (report) => {
    expect(report.faults).toEqual([]);
    expect(report.marks.map(({ text }) => text).slice(0, texts.length)).toEqual(texts);
  };

const SPINS = {
  "an empty loop": "while (true) {}",
  "a loop that catches": 'for (;;) try { while (true) {} } catch { hal.mark("after"); }',
  "a loop with an empty catch": "for (;;) try { while (true) {} } catch {}",
  "a loop whose finally continues": "for (;;) try { while (true) {} } finally { continue; }",
};

const IDEAL = { timing: "ideal" };
const STANDS_STILL = /main\.ts:1: time stands still[\s\S]*realistic/;
const NO_MEMORY = /out of memory.*at most (256|64) MB/;

const ROWS = [
  ...Object.entries(SPINS).flatMap(([name, spin]) => [
    { name, body: `${WATCHED} ${spin}`, check: resetsOnTime("main") },
    { name: `${name} in an ISR`, body: inIsr(spin), check: resetsOnTime("irq:soft0") },
  ]),
  {
    name: "waiting on millis() under ideal timing",
    body: "while (hal.millis() < 5) {}",
    settings: IDEAL,
    refusal: STANDS_STILL,
  },
  {
    name: "a level storm under ideal timing",
    body: 'hal.gpio.mode("D2", "pulldown"); hal.irq.attach("D2", () => {}); hal.gpio.interruptOn("D2", "low");',
    settings: IDEAL,
    refusal: STANDS_STILL,
  },
  {
    name: "a reset at boot under ideal timing",
    body: "hal.reset();",
    settings: IDEAL,
    refusal: STANDS_STILL,
  },
  {
    name: "main returning masked with one pending",
    body: 'hal.irq.attach("soft0", () => hal.mark("ran")); hal.irq.mask(); hal.irq.pend("soft0");',
    check: (report) => expect(report.irqs.soft0).toMatchObject({ pending: 1, serviced: 0 }),
  },
  {
    name: "an ISR that throws while main is in a try",
    body: 'hal.irq.attach("tick", () => { throw new Error("oops"); }); hal.tick.start(1); try { hal.delay(5); } catch { hal.mark("caught"); }',
    check: faults(/Error: oops/),
  },
  {
    name: "runaway recursion",
    body: "const dive = () => dive() + 1; dive();",
    check: faults(/more than 200 deep/),
  },
  {
    name: "runaway recursion, caught",
    body: 'const dive = () => { try { dive(); } catch { hal.mark("caught"); } }; dive();',
    check: faults(/more than 200 deep/),
  },
  {
    name: "a list that only grows",
    body: "const list = []; for (;;) list.push(1.5);",
    settings: { duration: "10min" },
    refusal: NO_MEMORY,
  },
  { name: "one huge array", body: "new Array(1e8).fill(0);", refusal: NO_MEMORY },
  {
    name: "many large typed arrays",
    body: "const kept = []; for (;;) kept.push(new Uint8Array(5e7));",
    refusal: NO_MEMORY,
  },
  {
    name: "a regular expression that backtracks without end",
    body: '/^(a+)+$/.test("a".repeat(60) + "!");',
    refusal: /main\.ts:1: one statement ran for more than[\s\S]*regular expression/,
  },
  { name: "a tick of undefined", body: "hal.tick.start(undefined);", check: faults(/periodMs/) },
  { name: "negative work", body: "hal.busy(-1);", check: faults(/hal\.busy: ms .* not -1/) },
  { name: "work of NaN", body: "hal.busy(NaN);", check: faults(/hal\.busy: ms .* not NaN/) },
  {
    name: "more cycles than 32 bits hold",
    body: "hal.busy(200_000); hal.busy(300_000); hal.mark(hal.millis());",
    settings: { duration: "501s" },
    check: marks("500000"),
  },
  {
    name: "variables named as the simulator's own",
    body: "let cpu = 1, left = 2; const trap = () => cpu++ + left--; trap(); hal.mark(cpu + ',' + left);",
    check: marks("2,1"),
  },
  {
    name: "overriding what a frozen built-in has",
    body: 'const e = new Error("x"); e.name = "Mine"; const o = {}; o.toString = () => "own"; hal.mark(e + " " + o);',
    check: marks("Mine: x own"),
  },
  ...["hal", "hal.gpio", "hal.millis", "hal.retained", "Array.prototype", "Math", "EventQueue"].map(
    (holder) => ({
      name: `a counter kept on ${holder}`,
      body: `hal.mark(${holder}.boots); try { ${holder}.boots = 1; } catch {} hal.delay(20); hal.reset();`,
      check: marks("undefined", "undefined"),
    }),
  ),
  {
    name: "a watchdog and no tick",
    body: `${WATCHED} runLoop(hal, new EventQueue(hal), {});`,
    check: (report) => {
      resetsOnTime("sleep")(report);
      expect(report.resets[0].explanation).toMatch(/slept/);
    },
  },
];

export const MISTAKES = ROWS.map((row) => ({
  ...row,
  settings: { duration: "200ms", ...row.settings },
}));
