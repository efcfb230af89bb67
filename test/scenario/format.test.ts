import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { loadScenario, parseScenario, scenarioFromObject } from "../../sim/platform/node/load.js";
import { DEVICES, errorOf, errorText, load, read } from "./reading.js";

const FULL = "test/scenario/full.yaml";

test("a scenario with only its firmware gets every default", () => {
  expect(read("")).toEqual({
    params: {},
    timing: "realistic",
    seed: 1,
    durationMs: 10_000,
    chip: { clockHz: 16e6, watchdog: "iwdg", uptimeMs: 0 },
    devices: {},
    timeline: [],
    probes: {},
    checks: {},
    deadlines: {},
    expect: {},
  });
  expect(read("params:\nchip:\ndevices:\ntimeline:\nprobes:\nexpect:")).toEqual(read(""));
});

test("every key is read", () => {
  expect(loadScenario(FULL)).toEqual({
    file: resolve(FULL),
    roots: [resolve(FULL, "..")],
    models: [],
    text: readFileSync(FULL, "utf8"),
    allExpectations: [{ params: {}, expect: loadScenario(FULL).scenario.expect }],
    firmware: resolve("test/scenario/full.ts"),
    exercises: [],
    opening: { board: true, paused: false, speed: 1 },
    labels: {
      checks: {},
      data: {},
      devices: {},
      events: {},
      options: {},
      output: {},
      probes: {},
      queues: {},
    },
    title: { en: "Every key", es: "Todas las claves" },
    about: { en: "One of everything that a scenario can hold." },
    topic: "course",
    controls: {
      isr: { label: { en: "ISR" }, options: ["enqueue", "heavy"] },
      workMs: { label: { en: "Work", es: "Trabajo" }, unit: "ms", min: 0, max: 50, step: 0.5 },
    },
    scenario: {
      params: { isr: "enqueue", workMs: 2.5 },
      timing: "realistic",
      seed: 7,
      durationMs: 900,
      chip: { clockHz: 8e6, watchdog: "avr", uptimeMs: 1000 },
      devices: {
        botón: { type: "button", pin: "D2", bounce: 0.5, to: "ground", resistor: false },
        door: { type: "pulse", pin: "D3", width: 0.001 },
        smoke: { type: "smoke", pin: "D4", threshold: 50, noise: 0 },
        temp: {
          type: "temperature",
          pin: "A0",
          ready: "D5",
          alert: "D6",
          celsius: 21.5,
          period: 100,
          limit: 80,
          noise: 0,
        },
        pc: { type: "serial", baud: 115_200, flowControl: false },
        "red light": { type: "led", pin: "D9", color: "red" },
      },
      timeline: [
        { atMs: 10, action: "press", device: "botón", holdMs: null },
        { atMs: 50, action: "release", device: "botón" },
        {
          atMs: 100,
          action: "pulse",
          device: "door",
          repeat: { everyMs: 10, count: 5, arrivals: "poisson" },
        },
        { atMs: 200, action: "set", device: "smoke", to: true, overMs: 0 },
        { atMs: 200, action: "set", device: "temp", to: 31, overMs: 250 },
        { atMs: 300, action: "send", device: "pc", bytes: [0x61, 0xc3, 0xb1] },
        { atMs: 400, action: "stall", target: "irq:tick", forMs: 8 },
        { atMs: 800, action: "reset" },
      ],
      probes: { light: { from: "botón", to: "red light", on: "change" } },
      checks: {
        calm: {
          kind: "never",
          condition: {
            kind: "value",
            device: "temp",
            value: "celsius",
            comparison: ">",
            threshold: 40,
          },
          forMs: 20,
          fromMs: 100,
          toMs: null,
        },
      },
      deadlines: { "irq:D3": 50 },
      expect: {
        "resets.count": 1,
        "irqs.D3.raised": 5,
        "probes.light.responseMs.max": { max: 5 },
        marks: { contains: ["power-on", "external"] },
      },
    },
  });
});

test("JSON, indented with tabs, and an object read as the YAML does", () => {
  const { scenario, text } = loadScenario(FULL);
  const object = { $schema: "schema.json", ...parse(text) };
  expect(parseScenario(JSON.stringify(object, null, "\t"), "s.json").scenario).toEqual(scenario);
  const fromObject = scenarioFromObject(object, "test/scenario");
  expect(fromObject.scenario).toEqual(scenario);
  expect(fromObject.firmware).toBe(resolve("test/scenario/full.ts"));
});

test("a button bounces by default, except under ideal timing", () => {
  expect(read(DEVICES).devices.up.bounce).toBe(1.5);
  expect(read(`timing: ideal\n${DEVICES}`).devices.up.bounce).toBe(0);
  expect(read(`timing: ideal\n${DEVICES}`, "devices.up.bounce=2ms").devices.up.bounce).toBe(2);
});

test.each([
  ["clock: 16MHz", { clockHz: 16e6 }],
  ["clock: 8 mhz", { clockHz: 8e6 }],
  ["clock: 32768Hz", { clockHz: 32_768 }],
  ["clock: 32.768 kHz", { clockHz: 32_768 }],
  ["clock: 1000000", { clockHz: 1e6 }],
  ["uptime: 4294967000", { uptimeMs: 4_294_967_000 }],
  ["uptime: 1193h", { uptimeMs: 4_294_800_000 }],
])("chip: { %s }", (written, chip) => {
  expect(read(`chip: { ${written} }`).chip).toMatchObject(chip);
});

test("names that JavaScript objects already have are names like any other", () => {
  const { devices, params, probes } = read(`
params: { __proto__: { polluted: 1 } }
devices: { __proto__: { type: button, pin: D2 }, constructor: { type: led, pin: D3 } }
timeline: [{ at: 0, press: __proto__ }]
probes: { toString: { from: __proto__, to: constructor } }`);
  expect(Object.keys(devices)).toEqual(["__proto__", "constructor"]);
  expect(JSON.stringify(params)).toBe('{"__proto__":{"polluted":1}}');
  expect(Object.keys(probes)).toEqual(["toString"]);
  expect(errorText("timeline: [{ at: 0, press: constructor }]")).toMatch("no device");
  expect(errorText("devices: { a: { type: constructor } }")).toMatch("Expected a device type");
});

test("aliases and merges are written out", () => {
  const { devices } = read(
    "devices:\n  a: &slow { type: button, pin: D2, bounce: 5ms }\n  b: { <<: *slow, pin: D3 }\n  c: *slow",
    "devices.c.pin=D4",
  );
  expect(Object.values(devices).map(({ pin, bounce }) => `${pin} ${bounce}`)).toEqual([
    "D2 5",
    "D3 5",
    "D4 5",
  ]);
});

test("an expected time may have a unit", () => {
  const { expect: expected } = read(
    "expect:\n  resets[0].atMs: 1,25 s\n  maskedMs.max: { max: 500us }\n  marks.0.text: 5ms",
  );
  expect(expected).toEqual({
    "resets.0.atMs": 1250,
    "maskedMs.max": { max: 0.5 },
    "marks.0.text": "5ms",
  });
});

test.each([
  ["version: 2\nfuture: yes", /^s.yaml:1: version: .*version 2.*\n {2}Update irqlab[^\n]*$/],
  ["seed: 1.5", /1.5 is not a whole number/],
  ["duration: 0", /at least one clock cycle/],
  ["duration: -1s", /-1s is under the least allowed/],
  ["chip: { clock: 16 }", /Did you mean 16MHz/],
  ["chip: { uptime: 4294967296 }", /over the limit/],
  ["params: { a: .inf }", /params.a: Infinity is not a finite number/],
  ["timeline: { at: 1s }", /Expected a list of steps/],
  ["devices:\n  - up: { type: button }", /:1: devices: .*found a list.*\n.*no "- "/],
  [`probes: { p: { from: smok, to: siren } }\n${DEVICES}`, /:1: probes.p.from: .*\n.*"smoke"/],
  ["expect:\n  reset.count: 1", /:2: .*report has no "reset".*\n.*"resets"/],
  ["expect: { resets.count: {} }", /could never fail/],
  ["expect: { marks: { contains: [] } }", /could never fail/],
  ["expect: { resets.count: { min: 2, max: 1 } }", /at least 2 and at most 1/],
  ["expect: { marks: [a, b] }", /contains: \[/],
  [
    "params: { workMs: 1 }\ncontrols:\n  wrokMs: { label: W, min: 0, max: 1 }",
    /:3: .*\n.*"workMs"/,
  ],
  ["params: { a: 1 }\ncontrols: { a: { label: A, min: 1, max: 1 } }", /"min" must be less/],
])("%j is refused", (body, message) => {
  expect(errorText(body)).toMatch(message);
});

test("firmware is required", () => {
  expect(errorOf(() => parseScenario("", "s.yaml"))).toMatch(/^s.yaml:1: .*"firmware" is missing/);
});

test("several mistakes are told at once, each with its line", () => {
  expect(
    errorText("seed: x\ntiming: fast\nduration: 5")
      .match(/^s.yaml:\d/gm)
      ?.sort(),
  ).toEqual(["s.yaml:1", "s.yaml:2", "s.yaml:3"]);
});

test("an object's mistakes are placed by their paths", () => {
  const errorFor = (more) => errorOf(() => scenarioFromObject({ firmware: "a.ts", ...more }, "."));
  expect(errorFor({ timeline: [{ at: 5, reset: "external" }] })).toMatch(
    /^timeline.0.at: 5 has no unit/,
  );
  expect(errorFor({ params: { when: new Date() } })).toMatch(/^params.when: Only text/);
  const params = {};
  params.self = params;
  expect(errorFor({ params })).toMatch("contains itself");
});

test("a control's option is spelt as the control spells it", () => {
  const body = "params: { isr: HEAVY }\ncontrols: { isr: { label: I, options: [enqueue, heavy] } }";
  expect(load(body).scenario.params.isr).toBe("heavy");
});
