import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { parseInput, writeStep } from "../../sim/scenario/step.js";
import { DEVICES, errorOf, errorText, read, withStep } from "./reading.js";

const scenario = read(DEVICES);

test.each([
  ["{ at: 0, press: door }", /"door" is of type pulse.*\n {2}Did you mean "pulse: door"/],
  ["{ at: 0, release: temp }", /does not take "press"/],
  ["{ at: 0, set: siren, to: true }", /Only the firmware/],
  ["{ at: 0, set: temp, to: true }", /to: Expected a number in °C/],
  ["{ at: 0, set: smoke, to: 101 }", /over the limit of 100 %/],
  ["{ at: 0, set: temp }", /"to" is missing/],
  ["{ at: 0, stall: irq:tock, for: 1ms }", /no interrupt line "tock".\n {2}Did you mean "tick"/],
  ["{ at: 0, stall: irq:D16, for: 1ms }", /D0 to D15/],
  ["{ at: 0, stall: main }", /"for" is missing/],
  ["{ at: 0, pulse: door, every: 0.06us }", /under one clock cycle/],
  ["{ at: 0, pulse: door, every: 0 }", /under one clock cycle/],
  ["{ at: 0, pulse: door, count: 3 }", /"count" needs "every"/],
  ["{ at: 0, pulse: door, arrivals: poisson }", /"arrivals" needs "every"/],
  ["{ at: 0, pulse: door, every: 1ms, count: 0 }", /under the least allowed, 1/],
  ["{ at: 0, pulse: door, hold: 1ms }", /"hold" is not a key of a pulse step/],
  ["{ at: 0, press: up, hold: forver }", /Did you mean "forever"/],
  ["{ at: 0, press: up, pulse: door }", /one thing/],
  ["{ at: 0 }", /does not say what happens/],
  ["{ press: up }", /"at" is missing/],
  ["{ at: 0, reset: watchdog }", /external/],
  ["{ at: 0, send: pc }", /either "text" or "bytes"/],
  ["{ at: 0, send: pc, text: 007 }", /Put it in quotes/],
  ["{ at: 0, send: pc, bytes: [1, 256] }", /bytes.1: 256 is over/],
])("%s is refused", (step, message) => {
  expect(errorText(withStep(step))).toMatch(/^s.yaml:2: timeline.0/);
  expect(errorText(withStep(step))).toMatch(message);
});

test("a step may repeat every single cycle", () => {
  const [step] = read(withStep("{ at: 0, reset: external, every: 0.0625us }")).timeline;
  expect(step.repeat).toEqual({ everyMs: 0.0000625, count: null, arrivals: "regular" });
});

test("a live input is a step without its time", () => {
  expect(parseInput({ press: "up" }, scenario)).toEqual({
    action: "press",
    device: "up",
    holdMs: 80,
  });
  expect(errorOf(() => parseInput({ at: "1s", press: "up" }, scenario))).toMatch('Leave out "at"');
  expect(errorOf(() => parseInput({ press: "upp" }, scenario))).toMatch(/^press: .*\n.*"up"/);
  for (const junk of [null, undefined, 1, "press", [], { set: "temp", to: Number.NaN }]) {
    expect(errorOf(() => parseInput(junk, scenario))).not.toBe("");
  }
});

test("a written step reads back as the very same step", () => {
  const ms = fc.oneof(
    fc.double({ min: 0, max: 6e8, noNaN: true }),
    fc.nat(1e7),
    fc.nat().map((cycles) => cycles / 16_000),
  );
  const bytes = fc.oneof(
    fc.array(fc.nat(255)),
    fc
      .oneof(fc.string(), fc.constantFrom("1,5", "yes", "12", " a\n\n"))
      .map((text) => [...Buffer.from(text)]),
  );
  const is = fc.constant;
  const action = fc.oneof(
    fc.record({ action: is("press"), device: is("up"), holdMs: fc.option(ms) }),
    fc.record({ action: is("release"), device: is("up") }),
    fc.record({ action: is("pulse"), device: is("door") }),
    fc.record({
      action: is("set"),
      device: is("smoke"),
      to: fc.oneof(fc.boolean(), fc.double({ min: 0, max: 100, noNaN: true })),
      overMs: ms,
    }),
    fc.record({ action: is("send"), device: is("pc"), bytes }),
    fc.record({
      action: is("stall"),
      target: fc.constantFrom("main", "irq:D3", "lectura 1", "7"),
      forMs: ms,
    }),
    fc.record({ action: is("reset") }),
  );
  const repeat = fc.record({
    everyMs: ms.map((each) => each + 0.001),
    count: fc.option(fc.integer({ min: 1 })),
    arrivals: fc.constantFrom("regular", "poisson"),
  });
  const step = fc
    .tuple(action, fc.record({ atMs: ms, repeat }, { requiredKeys: ["atMs"] }))
    .map(([what, when]) => ({ ...what, ...when }));
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      expect(read(stringify({ timeline: steps.map(writeStep) }) + DEVICES).timeline).toEqual(steps);
    }),
    { seed: 1, numRuns: 150 },
  );
});
