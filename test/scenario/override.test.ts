import { expect, test } from "vitest";
import { DEVICES, errorText, read } from "./reading.js";

const BODY = `params: { isr: enqueue, workMs: 25, n: 1 }
controls:
  isr: { label: ISR, options: [enqueue, heavy] }
  workMs: { label: Work, unit: ms, min: 0, max: 50 }
Duration: 1s
timeline:
  - { at: 1ms, stall: main, for: 5ms }
expect: { resets.count: 0, cpu.isr: { min: 0.1, max: 0.5 } }
${DEVICES}`;

test.each([
  ["params.isr=heavy", { params: { isr: "heavy", workMs: 25 } }],
  ["params.workMs=900", { params: { workMs: 900 } }],
  ["params.workMs=2,5", { params: { workMs: 2.5 } }],
  ["params.workMs=30ms", { params: { workMs: 30 } }],
  ["params.guarded=true", { params: { guarded: true } }],
  ["params.m=[1, a=b]", { params: { n: 1, m: [1, "a=b"] } }],
  ["duration=0,9 s", { durationMs: 900 }],
  ["chip.clock=8MHz", { chip: { clockHz: 8e6 } }],
  ["timeline.0.for=1s", { timeline: [{ atMs: 1, forMs: 1000 }] }],
  ["timeline[0].AT=2ms", { timeline: [{ atMs: 2 }] }],
  ["timeline.1={ at: 0, press: up }", { timeline: [{ action: "stall" }, { action: "press" }] }],
  ["timeline=[]", { timeline: [] }],
  ["devices.up.pin=d7", { devices: { up: { pin: "D7" } } }],
  ["devices.lamp={ type: led, pin: D8 }", { devices: { lamp: { type: "led" } } }],
  ["expect.resets.count=2", { expect: { "resets.count": 2 } }],
  ["expect.lost.total=0", { expect: { "lost.total": 0 } }],
  ["expect.cpu.isr.max=0.9", { expect: { "cpu.isr": { min: 0.1, max: 0.9 } } }],
])("--set %s", (set, scenario) => {
  expect(read(BODY, set)).toMatchObject(scenario);
});

test.each([
  ["seed", /Expected path=value/],
  ["=1", /Expected path=value/],
  ["duration=5", /: 5 has no unit/],
  ["duraton=5s", /Did you mean "duration"/],
  ["chpi.clock=1MHz", /Did you mean "chip"/],
  ["isr=heavy", /Did you mean "params.isr"/],
  ["params.workms=5", /Did you mean "workMs"/],
  ["params.irs=heavy", /Did you mean "isr"/],
  ["params.isr=hevy", /Did you mean "heavy"/],
  ["params.workMs=lots", /Expected a number/],
  ["params.n.deep=1", /params.n is 1, which has no "deep"/],
  ["params.n={ a", /closing } is missing/],
  ["timeline.1.at=1s", /no item "1".\n {2}It has 1, numbered from 0/],
  ["timeline.0.count=2", /needs "every"/],
  ["devices.upp.pin=D7", /Did you mean "up"/],
  ["devices.up.pin=D3", /"door" drives D3/],
])("--set %s is refused, by its flag", (set, message) => {
  const told = errorText(BODY, "seed=2", set, "timing=ideal");
  expect(told.startsWith(`--set ${set}: `), told).toBe(true);
  expect(told).toMatch(message);
});

test("the last flag wins, and a flag can fix the file", () => {
  expect(read("seed: none", "seed=2", "seed=3").seed).toBe(3);
});

test("a mistake of the file's own keeps its line", () => {
  expect(errorText("\nduration: 5", "seed=2")).toMatch(/^s.yaml:2: /);
});

test("a path through __proto__ stays in the scenario", () => {
  const { params } = read("", "params.__proto__.polluted=1");
  expect(JSON.stringify(params)).toBe('{"__proto__":{"polluted":1}}');
  expect({}.polluted).toBeUndefined();
});
