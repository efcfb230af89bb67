// What the property test cannot show: the sentences, the verdict, and the limits.
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { DEVICE_KINDS } from "../../devices/registry.js";
import { LocalBoard } from "../../sim/engine/board/local-board.js";
import { wordFailure, wordRule } from "../../sim/engine/checks/wording.js";
import { failedPaths } from "../../sim/engine/expectations.js";
import { LOADERS } from "../../sim/engine/runtime.js";
import { Simulation } from "../../sim/engine/simulation.js";
import { readChecks } from "../../sim/scenario/checks.js";
import { read } from "../scenario/reading.js";
import { asMain, jobFromSource, runInProcess, runMain } from "../support/chip.js";

const DEVICES = `devices:
  button: { type: button, pin: D2 }
  door: { type: pulse, pin: D3 }
  green: { type: led, pin: D9 }
  walk: { type: led, pin: D10 }
  oven: { type: temperature, pin: A0, celsius: 20 }
  smoke: { type: smoke, pin: D4, threshold: 33 }
timing: ideal
duration: 4s
`;
const TIMELINE = `timeline:
  - { at: 300ms, press: button }
  - { at: 1s, set: oven, to: 120, over: 2s }
  - { at: 1s, set: smoke, to: 100, over: 777.7ms }
`;

/** Green is on until 2,502 ms, and walk from 2,500 ms. */
const { program } = await jobFromSource(
  asMain(`for (const pin of ["D9", "D10"]) hal.gpio.mode(pin, "output");
  hal.gpio.write("D9", 1); hal.delay(2500); hal.gpio.write("D10", 1); hal.delay(2); hal.gpio.write("D9", 0);`),
  { timing: "ideal" },
);
const run = (body, timeline = TIMELINE) =>
  runInProcess({ scenario: read(`${body}\n${timeline}${DEVICES}`), program });

const inSpanish = new Intl.NumberFormat("es").format;

test.each([
  [
    "{ never: [green, walk] }",
    "green and walk were both on for 2 ms, from 2.500 s.",
    "«green» y «walk» estuvieron encendidos a la vez durante 2 ms, desde los 2,500 s.",
  ],
  [
    "{ always: [not button, oven.celsius <= 70], from: 1s, for: 1s }",
    "oven.celsius was above 70 for 2 s, from 2.000 s, and that had not ended. The most allowed is 1 s.",
    "«oven.celsius» estuvo por encima de 70 durante 2 s, desde los 2,000 s, y eso no había terminado. El máximo permitido es 1 s.",
  ],
  [
    "{ at: 1010ms, is: [green, walk, oven.celsius > 25] }",
    "At 1.010 s, walk was off and oven.celsius was at most 25 (oven.celsius was 20.5).",
    "A los 1,010 s, «walk» estaba apagado y «oven.celsius» estaba como mucho en 25 («oven.celsius» valía 20,5).",
  ],
  [
    "{ when: button, then: walk, within: 1600ms }",
    "button was pressed at 300 ms, but walk was off for all of the next 1.6 s. That lasted 2.2 s.",
    "«button» pasó a estar pulsado a los 300 ms, pero «walk» estuvo apagado durante todo el plazo de 1,6 s. Eso duró 2,2 s.",
  ],
  [
    "{ when: door, then: walk, within: 1s }",
    "It was never tried: there was no moment from which door was active.",
    "No llegó a probarse: en ningún momento «door» pasó a estar activo.",
  ],
  [
    "{ never: green, from: 5s }",
    "It was never tried: it starts at 5.000 s, and the run ended before that.",
    "No llegó a probarse: empieza a los 5,000 s, y la ejecución terminó antes.",
  ],
])("%s fails with a sentence", (check, english, spanish) => {
  const report = run(`checks: { c: ${check} }`);
  expect(report.failures.map(({ message }) => message)).toEqual([english]);
  expect(wordFailure(report.failures[0], "es", inSpanish)).toBe(spanish);
  expect(failedPaths(report)).toEqual(["checks.c"]);
});

test("what a check asks reads as a sentence too", () => {
  const { checks } = read(`checks:
  a: { never: [green, not walk], for: 20ms, from: 1s }
  b: { when: button, then: walk, within: 3s }\n${DEVICES}`);
  const sentences = (language) =>
    Object.values(checks).map((check) =>
      wordRule(check, language, String, (name) => name.toUpperCase()),
    );
  expect(sentences("en")).toEqual([
    "It never happens that GREEN is on and WALK is off. An exception may last 20 ms. This applies from 1.000 s.",
    "Each time that BUTTON is pressed, WALK is on within 3 s.",
  ]);
  expect(sentences("es")[1]).toBe(
    "Cada vez que «BUTTON» está pulsado, «WALK» está encendido en 3 s como mucho.",
  );
});

test("an expectation that names a check decides in its place", () => {
  const checks = "checks: { a.b: { never: [green, walk] }, a: { never: walk } }";
  expect(failedPaths(run(`${checks}\nexpect: { checks.a.b.violations: 1 }`))).toEqual(["checks.a"]);
  expect(failedPaths(run(`${checks}\nexpect: { checks.a.ok: true }`))).toEqual([
    "checks.a.ok",
    "checks.a.b",
  ]);
});

test("a sensor trips at the very cycle at which its value crosses, and the end can be looked at", () => {
  const report = run(`checks:
  late: { never: [smoke.percent >= 33, not smoke] }
  early: { never: [smoke.percent < 33, smoke] }
  end: { at: 4s, is: [walk, oven.celsius = 120] }`);
  expect(report.failures).toEqual([]);
  expect(report.devices.oven.values).toEqual({ celsius: { last: 120, min: 20, max: 120 } });
});

test("more open windows than are kept still give the verdict and the first violation", () => {
  const { checks } = run(
    "checks: { late: { when: door, then: walk, within: 2s }, early: { when: door, then: walk, within: 2.4s } }",
    "timeline: [{ at: 100ms, pulse: door, every: 100us, count: 20000 }]\n",
  );
  expect(checks.early.ok).toBe(true);
  expect(checks.late).toEqual({ ok: false, violations: 4000, firstAtMs: 100 });
});

test("a probe can wait for a device to go off", () => {
  const { probes } = run("probes: { stop: { from: button, to: green, on: inactive } }");
  expect(probes.stop.responseMs).toMatchObject({ count: 1, max: 2202 });
});

test("a device's text and the values that it names as it runs reach checks and the report", () => {
  DEVICE_KINDS.meter = {
    about: "Meter",
    terminals: {},
    properties: {},
    accepts: {},
    values: "any",
    showsText: true,
    create(_, { clock, show, text }) {
      const update = clock.alarm(() => {
        show("rpm", clock.ms(clock.now));
        text("never seen");
        text(`an\u0303o ${clock.ms(clock.now)}`);
      });
      update.period = clock.cycles(10);
      clock.schedule(update, update.period);
      return {};
    },
  };
  LOADERS.nothing = () => ({ boot() {} });
  onTestFinished(() => {
    delete DEVICE_KINDS.meter;
    delete LOADERS.nothing;
  });
  const devices = { lcd: { type: "meter" } };
  const typed = parse(`
    shown: { at: 20ms, is: [lcd shows año 20, lcd.rpm = 20] }
    glitch: { never: lcd shows never }
    text: { always: 'lcd shows "o 1"', from: 10ms }
    typo: { never: lcd.rmp > 0 }`);
  const scenario = { ...read("duration: 35ms"), devices, checks: readChecks(typed, devices) };
  const simulation = new Simulation(
    { scenario, program: { format: "nothing", points: [] } },
    { openBoard: (job, listener) => new LocalBoard(job, listener, { beat() {} }), poll: () => 35 },
  );
  simulation.run();
  const report = simulation.report();
  expect(report.devices.lcd).toMatchObject({
    text: "año 30",
    values: { rpm: { last: 30, min: 10, max: 30 } },
  });
  expect(report.failures.map(({ path, message }) => `${path}: ${message}`)).toEqual([
    'checks.text: lcd did not show "o 1" for 15 ms, from 20 ms, and that had not ended.',
    'checks.typo: lcd never showed a value named "rmp". Its values are: rpm.',
  ]);
});

test.each([
  [["38.1 cm/s", "done"], true],
  [["año", "", "last"], true],
  [["38.1 cm/s", "138.1 cm/s"], false],
  [["38.1"], false],
  [["done", "done"], false],
])("serial has the lines %j: %s", async (lines, ok) => {
  const output = "138.1 cm/s\r\n38.1 cm/s\r\nan\u0303o\ndone\n\nlast";
  const settings = { params: { output }, expect: { serial: { lines } } };
  const report = await runMain("hal.print(params.output);", settings);
  expect(report.expectations[0].ok).toBe(ok);
});

test("lines are found past the output that the report keeps", async () => {
  const report = await runMain('hal.print("x".repeat(100_001) + "\\nx\\n");', {
    duration: "10s",
    expect: { serial: { lines: ["x"] } },
  });
  expect([report.omitted.serial > 0, report.expectations[0].ok]).toEqual([true, true]);
});
