import { afterAll, describe, expect, test } from "vitest";
import { passed } from "../../sim/engine/expectations.js";
import { explore } from "../../sim/experiments/explore/explore.js";
import { nearestBreak, worstLatencies } from "../../sim/experiments/explore/results.js";
import { movedTo } from "../../sim/experiments/explore/stimulus.js";
import { Variants } from "../../sim/experiments/variant.js";
import { EnginePool } from "../../sim/host/pool.js";
import { asMain, expectPassed, jobFromSource, runInProcess } from "../support/chip.js";
import { RACES } from "./races.js";

const pool = new EnginePool({ size: 2 });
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
    const found = nearestBreak(exploration);
    expect(found.trial.atMs).toBeGreaterThan(race.withinMs[0]);
    expect(found.trial.atMs).toBeLessThan(race.withinMs[1]);
    expect(passed(replay(job, found))).toBe(false);
    for (const { fromMs, toMs } of exploration.slides[0].breaks) {
      expect(toMs - fromMs).toBeLessThan(0.002);
    }
  });

  test("is not found once mended", async () => {
    const exploration = await explore(pool, await jobOf(race, true), { runs: 300 });
    expect(nearestBreak(exploration)).toBeUndefined();
    const [{ places, collisions }] = exploration.slides;
    expect(places.of).toBeGreaterThan(3);
    expect([places.tried, collisions.tried]).toEqual([places.of, collisions.of]);
  });
});

test.each(["bug-lost-wakeup", "bug-lost-update"])("%s is found, and its fix holds", async (lab) => {
  const of = async (name) => explore(pool, (await new Variants(`${lab}/${name}`).load()).job);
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
  const [slide] = (await explore(pool, await jobOf(WAKE_UP), { runs: 40 })).slides;
  expect(slide.runs).toBe(40);
  expect(slide.points.tried).toBeLessThan(slide.points.of);
  expect(slide.places.tried).toBeLessThan(slide.places.of);
});
