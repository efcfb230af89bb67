import { afterAll, describe, expect, test } from "vitest";
import { passed } from "../../sim/engine/expectations.js";
import { explore } from "../../sim/experiments/explore/explore.js";
import { nearestBreak, worstLatencies } from "../../sim/experiments/explore/results.js";
import { movedTo } from "../../sim/experiments/explore/stimulus.js";
import { EnginePool } from "../../sim/host/pool.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { variantsOf } from "../../sim/platform/node/variants.js";
import { asMain, expectPassed, jobFromSource, runInProcess } from "../support/chip.js";
import { RACES } from "./races.js";

const pool = new EnginePool({ size: 2, makeHost: () => new NodeEngineHost() });
afterAll(() => pool.close());

const jobOf = ({ body, scenario }, fixed = false) =>
  jobFromSource(asMain(body), { ...scenario, params: { fixed } });
const replay = (job, { stimulus, trial }) =>
  runInProcess({ ...job, scenario: movedTo(stimulus, trial.atMs) });

describe.each(Object.entries(RACES))("%s", (_, race) => {
  test("is found unaided, and replays", async () => {
    const job = await jobOf(race);
    expectPassed(runInProcess(job));
    const exploration = await explore(pool, job, { runs: 300 });
    const found = nearestBreak({ slides: exploration.slides.slice(0, 1) });
    expect(found.trial.atMs).toBeGreaterThan(race.withinMs[0]);
    expect(found.trial.atMs).toBeLessThan(race.withinMs[1]);
    expect(passed(replay(job, found))).toBe(false);
    const { fromMs, toMs } = exploration.slides[0].breaks.find(
      (each) => each.example === found.trial,
    );
    expect(toMs - fromMs).toBeLessThan(0.002);
  });

  test("is not found once fixed", async () => {
    const exploration = await explore(pool, await jobOf(race, true), { runs: 300 });
    expect(nearestBreak(exploration)).toBeUndefined();
    const [{ places, collisions }] = exploration.slides;
    expect(places.of).toBeGreaterThan(3);
    expect([places.tried, collisions.tried]).toEqual([places.of, collisions.of]);
  });
});

test.each(["bug-lost-wakeup", "bug-lost-update"])("%s is found, and its fix holds", async (lab) => {
  const of = async (name) => explore(pool, (await variantsOf(`${lab}/${name}`).load()).job);
  const lucky = await of("lucky");
  expect(lucky.asWritten.broken).toEqual([]);
  expect(nearestBreak(lucky)).toBeDefined();
  expect(nearestBreak(await of("fixed"))).toBeUndefined();
});

const [WAKE_UP] = Object.values(RACES);

test("it misses nothing that trying every single cycle finds", async () => {
  const job = await jobOf(WAKE_UP);
  const window = { fromMs: 67.3, toMs: 67.32 };
  const exploration = await explore(pool, job, window);
  const [{ stimulus, breaks, points }] = exploration.slides;
  const failing = [];
  let worst = 0;
  for (let cycle = window.fromMs * 16_000; cycle <= window.toMs * 16_000; cycle++) {
    const report = replay(job, { stimulus, trial: { atMs: cycle / 16_000 } });
    if (!passed(report)) failing.push(cycle / 16_000);
    worst = Math.max(worst, report.events.door.latencyMs.max);
  }
  expect(points.tried).toBe(points.of);
  expect(breaks).toHaveLength(1);
  expect(breaks[0].fromMs).toBe(failing[0]);
  expect(breaks[0].toMs).toBeLessThanOrEqual(failing.at(-1));
  const found = worstLatencies(exploration).find(({ path }) => path.startsWith("events."));
  expect(found.worstMs).toBe(worst);
});

test("the worst latency is the whole of a critical section, and replays", async () => {
  const job = await jobOf({
    body: `hal.gpio.interruptOn("D3", "rising");
      hal.irq.attach("D3", () => {});
      hal.delay(30);
      hal.irq.critical(() => hal.busy(2));`,
    scenario: { devices: WAKE_UP.scenario.devices, timeline: [{ at: "5ms", pulse: "door" }] },
  });
  const [worst] = worstLatencies(await explore(pool, job));
  expect(worst.worstMs).toBeGreaterThan(2);
  expect(worst.worstMs).toBeLessThan(2.003);
  expect(replay(job, worst).irqs.D3.latencyMs.max).toBe(worst.worstMs);
});

test("a failure from the window's end counts only if that end was asked for", async () => {
  const job = await jobOf(WAKE_UP, true);
  const [unasked] = (await explore(pool, job)).slides;
  expect(unasked.margins.map(({ side }) => side)).toEqual(["start", "end"]);
  expect(unasked.margins[0].toMs).toBeLessThan(66.4);
  const [asked] = (await explore(pool, job, { fromMs: 61 })).slides;
  expect(asked.breaks).toMatchObject([{ fromMs: 61, broken: ["probes.chime.responseMs.max"] }]);
});

test("it keeps to the runs allowed, and says how much that left out", async () => {
  const [slide] = (await explore(pool, await jobOf(WAKE_UP), { runs: 40, toMs: 200 })).slides;
  expect(slide.runs).toBe(40);
  expect(slide.points.tried).toBeLessThan(slide.points.of);
  expect(slide.places.tried).toBeLessThan(slide.places.of);
});

const caseOf = async (name, set = []) =>
  (await variantsOf(`test/cases/faults/${name}.yaml`, { set }).load()).job;

describe("every interrupt that a step causes is tried", () => {
  test("each byte of a message, in code that only the earlier bytes lead to", async () => {
    const [{ breaks, interrupts }] = (await explore(pool, await caseOf("byte-count"))).slides;
    expect(interrupts).toEqual({ tried: 6, of: 6 });
    // Trying every cycle from 11.4 ms to 12.02 ms fails in 15 places: 5 for the last byte, 1 for the second.
    const near = breaks.filter(({ fromMs }) => fromMs > 11.4 && fromMs < 12.02);
    expect(near).toHaveLength(15);
    expect(near.at(-1).fromMs).toBe(11.8308125);
  });

  /** Only the ISR's `nth` run changes the count, which main changes once, long after it wakes. */
  const onlyThe = (nth, line, setUp) => `
    let runs = 0, count = 0;
    const take = () => { count--; };
    ${setUp}
    hal.irq.attach("${line}", () => { hal.uart.receive(); if (++runs === ${nth}) count++; });
    hal.delay(params.wakeMs);
    if (runs > 0) { hal.busy(0.05); if (params.fixed) hal.irq.critical(take); else take(); } else count--;
    hal.delay(1000);
    hal.mark(count);`;
  const PIN = 'hal.gpio.mode("D2", "pullup"); hal.gpio.interruptOn("D2", "change");';
  const LATE =
    'hal.gpio.interruptOn("D3", "rising"); hal.irq.attach("D3", () => { runs++; hal.timer.once("timer0", 700); });';

  test.each([
    [
      "the ninth byte",
      onlyThe(9, "uart", 'hal.uart.interruptOn("received");'),
      { send: "pc", text: "0123456789" },
    ],
    ["a bounce", onlyThe(3, "D2", PIN), { press: "key" }],
    ["a timer that ends 700 ms later", onlyThe(2, "timer0", LATE), { pulse: "door" }],
  ])("%s", async (_, body, step) => {
    const devices = {
      pc: { type: "serial" },
      key: { type: "button", pin: "D2" },
      door: { type: "pulse", pin: "D3" },
    };
    const scenario = {
      duration: "2s",
      devices,
      timeline: [{ at: "20ms", ...step }],
      expect: { "marks.0.text": "0" },
    };
    const breaksIf = async (fixed) => {
      const job = await jobFromSource(asMain(body), {
        ...scenario,
        params: { fixed, wakeMs: 800 },
      });
      expectPassed(runInProcess(job));
      return (await explore(pool, job, { runs: 600, toMs: 900 - (step.pulse ? 700 : 0) })).slides[0]
        .breaks;
    };
    expect(await breaksIf(false)).toMatchObject([{ example: { aim: { kind: "follows" } } }]);
    expect(await breaksIf(true)).toEqual([]);
  });

  test("an earlier repeat, where the last cannot reach", async () => {
    const race = RACES["an update lost in a polling loop that never sleeps"];
    const body = race.body.replaceAll(
      /while \(hal.millis\(\) < (\d+)\) {}/g,
      "hal.delay($1 - hal.millis());",
    );
    const timeline = [{ at: "10ms", pulse: "door", every: "6ms", count: 3 }];
    const scenario = { ...race.scenario, timeline, expect: { "marks.0.text": "2" } };
    const { slides } = await explore(pool, await jobOf({ body, scenario }));
    const found = slides.map(({ stimulus, breaks }) => [stimulus.repeat, breaks.length]);
    expect(found).toEqual([
      [3, 0],
      [1, 1],
      [2, 1],
    ]);
  });
});

test("the bounces of later presses are not taken for a press's own interrupts", async () => {
  const { slides } = await explore(pool, (await variantsOf("hello").load()).job);
  expect(slides.map(({ interrupts }) => interrupts.of)).toEqual([9, 15, 15]);
  expect(slides.map(({ runs }) => runs)).toEqual([34, 39, 34]);
});

test("a timer that firmware starts at its next poll is still aimed", async () => {
  const job = await jobOf({
    body: `hal.irq.attach("timer0", () => {});
      hal.gpio.mode("D2", "pullup");
      while (hal.gpio.read("D2") === 1) hal.delay(10);
      hal.timer.once("timer0", 20);
      hal.delay(1000);`,
    scenario: {
      duration: "200ms",
      devices: { key: { type: "button", pin: "D2" } },
      timeline: [{ at: "55ms", press: "key" }],
    },
  });
  const [{ interrupts }] = (await explore(pool, job, { runs: 1 })).slides;
  expect(interrupts).toEqual({ tried: 1, of: 1 });
});

describe("a failure from an end of the window counts", () => {
  const LISTEN = 'hal.irq.attach("D3", () => { rang = true; });';
  const chime = (setUp, after = "", timeline = [{ at: "500ms", pulse: "door" }], duration = "1s") =>
    jobOf({
      body: `let rang = false;
        hal.gpio.mode("D9", "output");
        hal.gpio.interruptOn("D3", "rising");
        ${setUp}
        while (true) {
          hal.irq.critical(() => rang || hal.sleep());
          if (rang) { rang = false; hal.gpio.write("D9", 1); hal.gpio.write("D9", 0); ${after} }
        }`,
      scenario: { ...WAKE_UP.scenario, duration, timeline, expect: { "probes.chime.missed": 0 } },
    });
  const stretches = async (job) => {
    const [{ breaks }] = (await explore(pool, await job)).slides;
    return breaks.map(({ fromMs, toMs }) => [fromMs, toMs].map(Math.round));
  };

  test("during a splash screen, however long the run", async () => {
    expect(await stretches(caseOf("splash-screen"))).toEqual([[0, 400]]);
    expect(await stretches(caseOf("splash-screen", ["duration=1min"]))).toEqual([[0, 400]]);
  });

  test("though another ISR is attached after the splash screen", async () => {
    const setUp = `${LISTEN} hal.delay(400); rang = false; hal.irq.attach("tick", () => {});`;
    expect(await stretches(chime(setUp))).toEqual([[0, 400]]);
  });

  test("where firmware stops listening for good", async () => {
    const setUp = `${LISTEN} hal.irq.attach("timer0", () => hal.irq.disable("D3")); hal.timer.once("timer0", 600);`;
    expect(await stretches(chime(setUp))).toEqual([[600, 1000]]);
  });

  test("where it ignores a second ring for long, but not for a debounce", async () => {
    const twice = [{ at: "100ms", pulse: "door", every: "600ms", count: 2 }];
    const deafFor = (ms) => chime(LISTEN, `hal.delay(${ms}); rang = false;`, twice);
    expect(await stretches(deafFor(400))).toEqual([[100, 500]]);
    expect(await stretches(deafFor(50))).toEqual([]);
  });

  test("but not before its own ISR is attached, nor where a slow answer is cut off", async () => {
    expect(await stretches(chime(`hal.delay(400); ${LISTEN}`))).toEqual([]);
    const slow =
      'hal.irq.attach("D3", () => hal.timer.once("timer0", 300)); hal.irq.attach("timer0", () => { rang = true; });';
    const [{ breaks, margins }] = (await explore(pool, await chime(slow))).slides;
    expect(breaks).toEqual([]);
    expect(margins).toMatchObject([{ side: "end", reason: "run-end" }]);
  });
});
