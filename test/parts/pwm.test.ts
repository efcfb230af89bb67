import { expect, test } from "vitest";
import { Random } from "../../hal/mcu/random.js";
import { expand } from "../../sim/engine/repeats.js";
import { exported } from "../exports/exported.js";
import { codesOf, IDLE } from "../findings/support.js";
import { asMain, jobFromSource, marksOf, runInProcess, runMain } from "../support/chip.js";
import { liveAnswers } from "./live.js";

const devices = { lamp: { type: "led", pin: "D9" } };
const ideal = { devices, timing: "ideal", duration: "10ms" };

/** The times and levels of a run's facts of that kind, skipped ones included. */
function edges({ facts }, kind = "device") {
  const all = [];
  const keep = (fact) => (fact.kind === "repeat" ? expand(fact, keep) : all.push(fact));
  facts.forEach(keep);
  return all.flatMap((fact) =>
    fact.kind === kind ? [[fact.atMs, Number(fact.level ?? fact.active)]] : [],
  );
}
const lampEdges = async (body, settings = {}) =>
  edges(await runMain(`${body} ${IDLE}`, { ...ideal, ...settings }, { facts: true })).join(" ");

test("an hour at 20 kHz is counted to the period", async () => {
  const report = await runMain(`hal.pwm.write("D9", 0.25, 20_000); ${IDLE}`, {
    ...ideal,
    duration: "1h",
  });
  expect(report.devices.lamp).toMatchObject({
    activations: 72e6,
    activeMs: 900_000,
    duty: 0.25,
    onMs: { count: 72e6, min: 0.0125, max: 0.0125 },
    periodMs: { count: 72e6 - 1, mean: 0.05, stddev: 0 },
  });
});

test.each([
  [
    "a change waits for the next period",
    'hal.pwm.write("D9", 0.1, 200);',
    "0,1 2,0 4,1 4.5,0 9,1 9.5,0",
  ],
  [
    "the last change wins",
    'hal.pwm.write("D9", 0, 250); hal.pwm.write("D9", 1, 250);',
    "0,1 2,0 4,1",
  ],
  ["a duty of 0 is low", 'hal.pwm.write("D9", 0);', "0,1 2,0"],
  ["stop cuts the pulse", 'hal.gpio.write("D9", 1); hal.pwm.stop("D9");', "0,1 1,0"],
  ["gpio.write does not reach the pin", 'hal.gpio.write("D9", 0);', "0,1 2,0 4,1 6,0 8,1"],
  [
    "gpio.mode takes the pin back",
    'hal.gpio.write("D9", 1); hal.delay(2); hal.gpio.mode("D9", "output");',
    "0,1 2,0 3,1",
  ],
  ["an input lets go", 'hal.gpio.mode("D9", "pullup");', "0,1 1,0"],
  ["a fault does not stop it", 'hal.fault("hung");', "0,1 2,0 4,1 6,0 8,1"],
  ["a reset does", "hal.reset();", "0,1 1,0"],
])("%s", async (_, then, expected) => {
  const body = `if (hal.resetCause() === "power-on") { hal.pwm.write("D9", 0.5, 250); hal.delay(1); ${then} }`;
  expect(await lampEdges(body)).toBe(expected);
});

test("firmware reads the edges, and is interrupted by them", async () => {
  const report = await runMain(
    `hal.pwm.write("D9", 0.5); hal.delay(2.25); hal.mark(hal.gpio.read("D9"));
     hal.delay(0.5); hal.mark(hal.gpio.read("D9"));
     hal.pwm.write("D5", 0.5); hal.delay(1.75);
     hal.gpio.interruptOn("D5", "rising"); hal.irq.attach("D5", () => {}); ${IDLE}`,
    ideal,
  );
  expect(marksOf(report)).toEqual(["1", "0"]);
  expect(report.irqs.D5.serviced).toBe(6);
});

test("PWM into a pressed button is a short circuit, at the next rising edge", async () => {
  const report = await runMain(`hal.pwm.write("D9", 0.5); ${IDLE}`, {
    ...ideal,
    devices: { key: { type: "button", pin: "D9" } },
    timeline: [{ at: "2.6ms", press: "key" }],
  });
  expect(report.faults).toMatchObject([
    { atMs: 3, message: expect.stringContaining("short circuit") },
  ]);
});

test.each([
  ['"A0", 0.5', "A0 is analog"],
  ['"D9", 128', "duty must be a number from 0 to 1, not 128"],
  ['"D9", NaN', "duty must be"],
  ['"D9", 0.5, 0', "hz must be a number from 0.008 to 8000000, not 0"],
])("hal.pwm.write(%s) is a fault", async (given, message) => {
  expect((await runMain(`hal.pwm.write(${given});`)).faults[0].message).toContain(message);
});

test("a write that PWM hides gets a finding, unless PWM is then stopped", async () => {
  const body = (then) => `hal.pwm.write("D9", 0.5);\nhal.gpio.write("D9", 0); ${then} ${IDLE}`;
  expect((await runMain(body(""))).findings).toMatchObject([
    { code: "pin-held-by-pwm", where: "main.ts:2" },
  ]);
  expect(codesOf(await runMain(body('hal.pwm.stop("D9");')))).toEqual([]);
});

test("checks and probes see each edge", async () => {
  const report = await runMain(`hal.delay(1); hal.pwm.write("D9", 0.3); ${IDLE}`, {
    ...ideal,
    devices: { ...devices, key: { type: "button", pin: "D2" } },
    timeline: [{ at: "2.5ms", press: "key" }],
    probes: { next: { from: "key", to: "lamp" } },
    checks: { short: { never: "lamp", for: "0.3ms" }, shorter: { never: "lamp", for: "0.2ms" } },
  });
  expect(report.checks).toMatchObject({
    short: { ok: true },
    shorter: { violations: 9, firstAtMs: 1 },
  });
  expect(report.probes.next.responseMs.max).toBe(0.5);
});

test("edges that are worked out afterwards are those that are made one by one", async () => {
  for (let seed = 0; seed < Number(process.env.FUZZ_CASES ?? 15); seed++) {
    const random = new Random(seed, "pwm");
    const pick = (...choices) => choices[Math.floor(random.next() * choices.length)];
    const call = () =>
      pick(
        ...Array(6).fill(
          `hal.pwm.write("D9", ${pick(0, 0.1, 0.5, 0.999, 1)}, ${pick(1000, 4000, 20_000, 777)});`,
        ),
        'hal.pwm.stop("D9");',
        `hal.gpio.write("D9", ${pick(0, 1)});`,
        `hal.gpio.mode("D9", "${pick("output", "pulldown")}");`,
        pick('hal.mark(hal.gpio.read("D9"));', "", ""),
      );
    const body = Array.from(
      { length: 12 },
      () => `${call()} hal.delay(${pick(0, 0.05, 0.5, 1, 3.21)});`,
    ).join("\n");
    const job = await jobFromSource(asMain(body), {
      devices,
      duration: "30ms",
      timing: pick("ideal", "realistic"),
      timeline: [{ at: pick("7ms", "12.3ms"), reset: "external" }],
      checks: { watched: { never: "lamp", for: "1s" } },
    });
    const made = runInProcess(job, { facts: true });
    const lazy = runInProcess(
      { ...job, scenario: { ...job.scenario, checks: {} } },
      { facts: true },
    );
    expect({ ...lazy, checks: made.checks }, body).toEqual(made);
    for (const kind of ["pin", "device"])
      expect(edges(lazy, kind), body).toEqual(edges(made, kind));
  }
});

test("a live run gives an LED's duty, a band in the timeline, and few steps of Flow", async () => {
  const body = `hal.pwm.write("D9", 0.25, 20_000); hal.gpio.mode("D5", "output"); hal.delay(500);
    hal.pwm.stop("D9");
    while (true) { hal.gpio.write("D5", 1); hal.delay(1); hal.gpio.write("D5", 0); hal.delay(9); }`;
  const job = await jobFromSource(asMain(body), {
    devices: { ...devices, soft: { type: "led", pin: "D5" } },
  });
  const [early, topics, late, wide, close] = await liveAnswers(job, [
    ["advance", { toMs: 400.005 }],
    ["topics", { flow: true }],
    ["advance", { toMs: 1000 }],
    ["timeline", { fromMs: 0, toMs: 1000, width: 200 }],
    ["timeline", { fromMs: 300.02, toMs: 300.22, width: 200 }],
  ]);
  expect(early.snapshot).toMatchObject({
    duties: { lamp: 0.25, soft: 0 },
    pins: { D9: { level: 1 } },
  });
  expect(topics.flow.lastStep).toBe(1);
  expect(late.snapshot.duties).toEqual({ lamp: 0, soft: expect.closeTo(0.1, 2) });
  const levels = ({ lanes }) => lanes.find(({ name }) => name === "lamp").levels;
  const band = levels(wide).filter(({ startMs, endMs }) => startMs > 0 && endMs < 490);
  expect(band.length).toBeGreaterThan(30);
  expect(band.length).toBeLessThan(100);
  expect(band.filter(({ min, max }) => min === max)).toEqual([]);
  expect(levels(close).map(({ max }) => max)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0]);
});

test("the trace and the HTML report have PWM, values and texts", async () => {
  const body = `hal.pwm.write("D9", 0.25); ${IDLE}`;
  const settings = {
    ...ideal,
    devices: { ...devices, knob: { type: "potentiometer", pin: "A5", percent: 12.5 } },
  };
  const { traceEvents } = JSON.parse((await exported("trace", body, settings)).text);
  expect(traceEvents.filter(({ name, ph }) => name === "lamp" && ph === "B")).toHaveLength(10);
  expect(traceEvents).toContainEqual(
    expect.objectContaining({ name: "PWM D9", args: { duty: 0.25, hz: 1000 } }),
  );
  const { text } = await exported("html", body, settings, "es");
  expect(text).toMatch(/knob\.percent<\/th><td>12,5</);
  expect(text).toMatch(/lamp<\/th><td>9<\/td><td>1\sms<\/td><td>25\s%/);
});
