// Random scenarios, judged by the engine as it runs and by a naive evaluator afterwards.
import { expect, test } from "vitest";
import { Random } from "../../hal/mcu/random.js";
import { FORMATS } from "../../sim/exports/formats.js";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";
import { edgesOf, statesOf, violationsOf, workOf } from "./naive.js";

const SEEDS = Number(process.env.SEEDS ?? 15);
const DURATION_MS = 100;

/** Two periodic events and a pulsed one, whose handlers write the lamps as the params say. */
const FIRMWARE = asMain(`
  const queue = new EventQueue(hal, params.queue);
  for (const pin of ["D9", "D10"]) hal.gpio.mode(pin, "output");
  hal.gpio.interruptOn("D3", "rising");
  hal.irq.attach("D3", () => queue.post("door"), { priority: 2 });
  hal.irq.attach("tick", () => { hal.busy(params.isrMs); queue.post("fast"); });
  hal.irq.attach("timer0", () => queue.post("slow"));
  hal.tick.start(params.fastMs);
  hal.timer.every("timer0", params.slowMs);
  let next = 0;
  const act = () => {
    const [pin, level, ms] = params.script[next++ % params.script.length];
    hal.gpio.write(pin, level);
    hal.busy(ms);
  };
  runLoop(hal, queue, { door: act, fast: act, slow() { act(); act(); } });`);

/** Slow clocks, so that the table of cycles is short. Times are whole, so that ties are common. */
const CLOCKS = { ideal: 4000, realistic: 100_000 };

function randomScenario(seed, timing) {
  const random = new Random(seed, timing);
  const whole = (least, most) => least + Math.floor(random.next() * (most - least + 1));
  const pick = (...choices) => choices[whole(0, choices.length - 1)];
  const some = (least, most, make) => Array.from({ length: whole(least, most) }, make);
  const ms = (least, most) => `${whole(least, most)}ms`;
  const maybe = (keys) => pick(keys, {}, {});
  const level = () => 10 * whole(2, 6);

  const term = () =>
    pick(
      pick("a", "b", "up", "door", "smoke"),
      pick("a", "b", "up"),
      `${pick("temp.celsius", "smoke.percent")} ${pick("<", "<=", "=", ">=", ">")} ${level()}`,
    );
  const simple = () => pick(term(), `not ${term()}`);
  const condition = () => pick(simple(), simple(), some(2, 3, simple), { not: some(2, 2, simple) });
  const interval = () => ({ ...maybe({ from: ms(0, 45) }), ...maybe({ to: ms(60, 110) }) });
  const check = () =>
    pick(
      { [pick("never", "always")]: condition(), ...maybe({ for: ms(0, 8) }), ...interval() },
      { at: pick(ms(0, DURATION_MS - 1), ms(0, DURATION_MS - 1), ms(101, 102)), is: condition() },
      // biome-ignore lint/suspicious/noThenProperty: a key of the format
      { when: condition(), then: condition(), within: ms(0, 12), ...interval() },
    );
  const step = () => ({
    at: ms(0, DURATION_MS),
    ...pick(
      { press: "up", hold: ms(1, 12) },
      { pulse: "door", every: ms(1, 5), count: whole(1, 6) },
      { set: pick("temp", "smoke"), to: level(), over: pick(0, ms(1, 30)) },
      { set: pick("temp", "smoke"), to: level(), over: pick(0, ms(1, 30)) },
    ),
  });
  const labels = ["fast", "slow", "door", "irq:tick", "irq:timer0", "irq:D3"];
  return {
    firmware: "naive.ts",
    timing,
    duration: `${DURATION_MS}ms`,
    chip: { clock: CLOCKS[timing] },
    params: {
      queue: {
        capacity: whole(1, 4),
        ...pick(
          {},
          { overflow: "drop-oldest" },
          { coalesce: ["fast"] },
          { priorities: { door: 1 } },
        ),
      },
      isrMs: pick(0, 0, 1, 5),
      fastMs: whole(4, 9),
      slowMs: whole(3, 20),
      script: some(3, 9, () => [pick("D9", "D10"), whole(0, 1), pick(0, 0, 1, 2, 7)]),
    },
    devices: {
      a: { type: "led", pin: "D9" },
      b: { type: "relay", pin: "D10", delay: ms(0, 1) },
      up: { type: "button", pin: "D2" },
      door: { type: "pulse", pin: "D3", width: ms(1, 2) },
      temp: { type: "temperature", pin: "A0", celsius: level() },
      smoke: { type: "smoke", pin: "D4" },
    },
    timeline: [...some(5, 16, step), ...some(0, 1, () => ({ at: ms(1, 99), reset: "external" }))],
    checks: Object.fromEntries(some(12, 12, (_, index) => [`c${index}`, check()])),
    deadlines: Object.fromEntries(labels.map((label) => [label, ms(0, 9)])),
  };
}

function traceOf(report, scenario) {
  let text = "";
  const exporter = FORMATS.trace.make((more) => (text += more), { name: "test", scenario }, "en");
  for (const fact of report.facts) exporter.see(fact);
  exporter.finish(report);
  return text;
}

test.each(["ideal", "realistic"])(
  "with %s timing, the engine agrees with a naive evaluator",
  async (timing) => {
    const { program } = await jobFromSource(FIRMWARE, { timing });
    const cyclesPerMs = CLOCKS[timing] / 1000;
    const inMs = (cycles) => (cycles === undefined ? null : cycles / cyclesPerMs);
    const seen = new Set();
    for (let seed = 1; seed <= (timing === "ideal" ? 3 * SEEDS : SEEDS / 3); seed++) {
      const written = randomScenario(seed, timing);
      const { scenario } = scenarioFromObject(written, import.meta.dirname);
      const report = runInProcess({ scenario, program }, { facts: true });
      const states = statesOf(
        traceOf(report, scenario),
        DURATION_MS * cyclesPerMs,
        1000 / cyclesPerMs,
      );
      expect(report.faults).toEqual([]);

      for (const [name, check] of Object.entries(written.checks)) {
        const starts = violationsOf(states, check);
        expect(report.checks[name], `seed ${seed}: ${JSON.stringify(check)}`).toEqual({
          ok: starts?.length === 0,
          violations: starts?.length ?? 0,
          firstAtMs: inMs(starts?.[0]),
        });
      }

      for (const device of ["a", "b", "door"]) {
        const { duty, ...lengths } = edgesOf(states, device);
        const actual = report.devices[device];
        for (const [key, all] of Object.entries(lengths)) {
          const sorted = all.toSorted((a, b) => a - b);
          const statistic = { count: all.length, min: inMs(sorted[0]), max: inMs(sorted.at(-1)) };
          expect(actual[`${key}Ms`], `seed ${seed}: ${device} ${key}`).toMatchObject(statistic);
        }
        expect(actual.duty).toEqual(duty === null ? null : expect.closeTo(duty, 9));
      }

      for (const [label, limitMs] of Object.entries(scenario.deadlines)) {
        const work = workOf(report, label).map(({ causeMs, endMs, ended }) => {
          const took = states.inCycles(endMs - causeMs);
          return { causeMs, took, ended, isLate: took > states.inCycles(limitMs) };
        });
        const missed = work.filter(
          ({ ended, isLate }) => isLate || ["lost", "reset"].includes(ended),
        );
        const timed = work.filter(({ ended, isLate }) => isLate || ended === "returned");
        expect(report.deadlines[label], `seed ${seed}: ${label}`).toEqual({
          missed: missed.length,
          worstMs: timed.length > 0 ? inMs(Math.max(...timed.map(({ took }) => took))) : null,
          firstAtMs: missed.length > 0 ? Math.min(...missed.map(({ causeMs }) => causeMs)) : null,
        });
      }

      // The time that a finding shares out is all of the time that late work took.
      for (const { evidence } of report.findings.filter(
        ({ evidence }) => evidence.how === "late",
      )) {
        const { ownMs, rivalMs = 0, secondMs = 0, othersMs = 0, tookMs } = evidence;
        expect(ownMs + rivalMs + secondMs + othersMs).toBeCloseTo(tookMs, 9);
      }
      for (const { evidence, message } of report.failures) {
        expect(message).not.toMatch(/undefined|NaN|null/);
        seen.add(evidence.how ?? evidence.kind);
      }
    }
    const kinds = ["stretch", "instant", "window", "no-window", "not-reached", "late", "reset"];
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  },
);
