// A model that fails ends the run with its own line, and nothing of it is blamed on the firmware.
import { afterAll, describe, expect, test } from "vitest";
import { Shared } from "../../sim/host/channel.js";
import { EngineThread } from "../../sim/host/engine-thread.js";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { describeProblemIn } from "../../sim/problem.js";
import { expectPassed, runInProcess } from "../support/chip.js";
import { folderWith } from "../support/server.js";
import { jobWith, PART, runWith } from "./support.js";

const problemOf = (promise) =>
  promise.then(
    () => expect.fail("The run ended well"),
    (error) => error.problems?.[0] ?? Promise.reject(error),
  );

/** It tries to catch whatever happens, and would then hide it. */
const CATCHING = `hal.gpio.mode("D9", "output"); hal.delay(1);
  while (true) try { hal.gpio.write("D9", 1); hal.delay(5); } catch {}`;
const atAnEdge = (statement) => `part.input("in").onChange(() => {\n${statement} });`;

test.each([
  ['throw new Error("no gas");', "uncaught Error: no gas"],
  [
    "const { proxy, revoke } = Proxy.revocable({}, {}); revoke(); throw proxy;",
    "uncaught exception",
  ],
  ["while (true) try { for (;;); } catch {}", "more than 5,000,000 statements"],
  ["const f = () => { try { f(); } catch {} }; f();", "nested more than 200 deep"],
  [
    'try { part.input("inn"); } catch {}',
    'the pin "inn", which is not under "pins"',
    'Did you mean "in"?',
  ],
  ['part.input("in").write(1);', "not a function", "An input has read"],
  ['part.output("volts");', "as a digital pin, but that is wired to A0"],
  ['part.analog("out");', "but that is wired to D2"],
  ['part.output("out").write(2);', "needs 0, 1 or undefined, but got 2"],
  ['part.analog("volts").write(config.watts * 2);', "finite number, but got NaN", '"with"'],
  ['part.show("x", 1 / 0);', "finite number, but got Infinity"],
  ['part.show("x".repeat(65), 1);', "a name of 1 to 64 characters"],
  ['for (let i = 0; ; i++) part.show("x" + i, 1);', "more than 32 different values"],
  ['for (;;) part.show("x", 1);', "more than 10,000 times"],
  ['part.text("x".repeat(501));', "at most 500 characters"],
  ["part.every(0, () => {});", "milliseconds, from 0.01, but got 0"],
  ["part.after(() => {}, 5);", "but got a function"],
  ["for (;;) part.after(1, () => {});", "more than 1,000 timers"],
  ["const f = () => part.after(0, f); f();", "more than 10,000 times in 100 ms"],
  ["part.every(1, () => { for (let i = 0; i < 1e5; i++); });", "statements in 100 ms"],
  [
    'const out = part.output("out"); part.input("out").onChange((level) => out.write(!level)); out.write(1);',
    "edges at one instant",
  ],
  ["part.onStep({});", "after the start"],
])("%s", async (statement, cause, remedy = "") => {
  const problem = await problemOf(runWith(atAnEdge(statement), CATCHING));
  expect(problem).toMatchObject({ model: "part", file: "part.ts", line: 2 });
  expect(problem.cause).toContain('The model of "part" failed, not the firmware: ');
  expect(problem.cause).toContain(cause);
  expect(problem.remedy ?? "").toContain(remedy);
  expect(describeProblemIn("es", problem)).toMatch(/^part.ts:2: Falló el modelo de "part"/);
});

test.each([
  ["export function oven() {}", "part.ts", 1, "has no default export"],
  ["export default 5;", "part.ts", 1, "is not a function"],
  ["export default () => {\nsetTimeout(() => {}, 1); }", "part.ts", 2, "a model has no setTimeout"],
  ["\nexport default async () => {}", "part.ts", 2, "a model cannot use async"],
  ['\nimport "./gone.js"; export default () => {}', "part.ts", 2, 'cannot import "./gone.js"'],
  ["export default (part) => {\npart.onStep({ presed() {} }); }", "part.ts", 2, 'no step "presed"'],
  ['import { f } from "./lib/f.js"; export default f;', "lib/f.ts", 3, "uncaught Error: f"],
])("the file %j", async (text, file, line, cause) => {
  const files = { "part.ts": text, "lib/f.ts": 'export function f() {\n\nthrow new Error("f"); }' };
  const problem = await problemOf(runWith("", "", { files }));
  expect(problem).toMatchObject({
    model: "part",
    file,
    line,
    cause: expect.stringContaining(cause),
  });
});

test.each([
  [{ press: "part" }, 'does not take "press"'],
  [{ set: "part", to: 1, over: "1s" }, "can only be set at once"],
  [{ set: "part", to: 11 }, "from 0 to 10, and not 11"],
])("a step that the model cannot follow: %j", async (step, cause) => {
  const model = "\npart.onStep({ set(to) {} }, { min: 0, max: 10 });";
  const problem = await problemOf(runWith(model, "", { timeline: [{ at: "1h", ...step }] }));
  expect(problem).toMatchObject({ line: 2, cause: expect.stringContaining(cause) });
});

test("a short circuit with another device is the model's, and one with the chip is a fault", async () => {
  const model = '\npart.output("out").write(1);';
  const devices = { part: PART, button: { type: "button", pin: "D2" } };
  const timeline = [{ at: "1ms", press: "button" }];
  const problem = await problemOf(runWith(model, "", { devices, timeline }));
  expect(problem).toMatchObject({ line: 2, cause: expect.stringContaining('"button" hold D2') });
  const { faults } = await runWith(model, 'hal.gpio.mode("D2", "output");');
  expect(faults[0].message).toContain("short circuit on D2");
});

test("firmware that floods a model with edges is itself to blame", async () => {
  const firmware =
    'hal.gpio.mode("D9", "output"); for (let i = 0; i < 3e4; i++) hal.gpio.write("D9", i % 2);';
  const model = 'let edges = 0; part.input("in").onChange(() => part.show("edges", ++edges));';
  const report = await runWith(model, firmware, { timing: "ideal" });
  expect(report.devices.part.values.edges.last).toBe(29_999);
});

test.each([
  ["model: ../oven.ts", "must be inside the scenario's folder"],
  ["model: teacher/oven.ts", "not in teacher/"],
  ["model: ovn.ts", 'Did you mean "oven.ts"?'],
  ["model: oven.c", "is a TypeScript or JavaScript file"],
  ["pins: {}", '"model" is missing'],
  ["model: oven.ts, pins: { a: D99 }", 'no pin "D99"'],
  ["model: oven.ts, pins: { a: D2, b: d2 }", 'both "pins.a" and "pins.b" on D2'],
  ["model: oven.ts, pins: { a: A1 }", "both put a voltage on A1"],
])("a scenario with %s", (keys, said) => {
  const text = `firmware: oven.ts\ndevices:\n  knob: { type: potentiometer, pin: A1 }\n  oven: { type: custom, ${keys} }`;
  const folder = folderWith({
    "lab/scenario.yaml": text,
    "lab/oven.ts": "",
    "lab/teacher/oven.ts": "",
    "oven.ts": "",
  });
  expect(() => loadScenario(`${folder}/lab`)).toThrow(said);
  expect(() => loadScenario(`${folder}/lab`)).toThrow("scenario.yaml:4");
});

describe.each([
  ["V8", false],
  ["the sandbox", true],
])("beside %s", (_, untrusted) => {
  const host = new NodeEngineHost({ memoryMb: 32 });
  afterAll(() => host.close());
  const run = async (model, firmware) =>
    runJob(await jobWith(model, firmware, { untrusted }), { host });

  test("the oven keeps its temperature, with the same report", async () => {
    const loaded = loadScenario("test/examples/parts/thermostat.yaml");
    const { program } = await compileFor(loaded, false);
    const job = { scenario: loaded.scenario, program: { ...program, untrusted } };
    const report = await runJob(job, { host });
    expectPassed(report);
    expect(report).toEqual(runInProcess(job));
  });

  test("firmware cannot catch a model's exception", async () => {
    const problem = await problemOf(run(atAnEdge("null.x;"), CATCHING));
    expect(problem).toMatchObject({ model: "part", file: "part.ts", line: 2 });
  });

  test("a model that slowly eats memory is blamed, however much firmware allocates", async () => {
    const model =
      "const kept = []; part.every(0.1, () => {\ntry { kept.push(new Uint8Array(1e6)); } catch {} });";
    const problem = await problemOf(
      run(model, "while (true) { new Uint8Array(1e5); hal.delay(0.1); }"),
    );
    expect(problem).toMatchObject({
      model: "part",
      line: 2,
      cause: expect.stringContaining("out of memory"),
    });
  });

  test("firmware that eats memory is blamed, however much a model allocates", async () => {
    const firmware =
      "const kept = []; while (true) { kept.push(new Uint8Array(5e6)); hal.delay(0.1); }";
    const problem = await problemOf(run("part.every(0.1, () => new Uint8Array(1e6));", firmware));
    expect([problem.file, problem.model]).toEqual(["main.ts", undefined]);
  });
});

test.each([
  ["time", [-9, -9, 0], -9],
  ["time", [0, 0, -9], 4],
  ["stuck", [0, 0, -9], -9],
  ["memory", [-9, -9, -9], 4],
])("a thread that is killed for %s, with models seen at %j, blames %d", (limit, looks, point) => {
  const messages = [];
  const thread = new (class extends EngineThread {
    terminate() {}
  })((message) => messages.push(message));
  thread.setup.shared[Shared.Point] = 4;
  for (const look of looks) {
    thread.setup.shared[Shared.ModelPoint] = look;
    thread.isAlive();
  }
  thread.kill(limit);
  expect(messages).toEqual([{ kind: "killed", limit, point }]);
});
