// Mistakes as beginners make them, each told in Spanish from start to end.
import { afterAll, describe, expect, test } from "vitest";
import { loadRubric } from "../../sim/grading/rubric.js";
import { runJob } from "../../sim/host/run.js";
import { readHandouts } from "../../sim/lab/handout.js";
import { wordFault } from "../../sim/messages/fault.js";
import { disk } from "../../sim/platform/node/disk.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { parseScenario } from "../../sim/platform/node/load.js";
import { describeProblemsIn, InputError } from "../../sim/problem.js";
import { scratch } from "../cli/command.js";
import { compile } from "../compiler/fake-meter.js";
import { DEVICES, load, withStep } from "../scenario/reading.js";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";
import { expectSpanish } from "./english.js";

/** One mistake on each line. In it, ⏎ is a line break. */
const lines = (text) =>
  text
    .trim()
    .split(/\n\s*/)
    .map((line) => line.replaceAll("⏎", "\n"));

function expectBothLanguages(problems) {
  const spanish = describeProblemsIn("es", problems);
  expectSpanish(spanish);
  expect(spanish).not.toContain("El compilador dice");
  for (const { cause, remedy } of problems) {
    expect(spanish).not.toContain(cause);
    if (remedy) expect(spanish).not.toContain(remedy);
  }
}

async function expectRefused(attempt) {
  const error = await (async () => attempt())().then(
    () => "It was accepted",
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(InputError);
  expectBothLanguages(error.problems);
}

test.each([
  ...lines(String.raw`
    duration: 5
    duration: 5 segundos
    duration: 1,000s
    duracion: 1s
    seed: [1]
    timing: rápido
    version: 9
    chip: { clock: 16 }
    chip: { reloj: 1MHz }
    devices: [led]
    devices: { a: { pin: D2 } }
    devices: { a: { type: boton, pin: D2 } }
    devices: { a: { type: led } }
    devices: { a: { type: led, pin: 13 } }
    devices: { a: { type: led, pin: A0 } }
    devices: { a: { type: pulse, pin: D2 }, b: { type: button, pin: D2 } }
    devices: { a: { type: button, pin: D2 }, b: { type: button, pin: D2, to: vcc } }
    probes: { p: { to: a } }
    expect: { resets: 0 }
    expect: { reinicios.count: 0 }
    expect: { resets.count: "< 3" }
    expect: { resets.count: { min: 3, max: 1 } }
    expect: { checks.x.ok: true }
    deadlines: { irq: 1ms }
    controls: { x: { min: 0, max: 1 } }
    labels: { probes: { x: y } }
    opening: { answer: sí }
    seed: 1⏎seed: 2
    devices:⏎  a: 1⏎ b: 2
    devices:⏎  a: 1⏎    b: 2
    timeline:⏎  - a⏎ - b
    timeline:⏎  - a⏎  b: 1
    timeline: - a
    title: Práctica 1: botones
    title: "sin cerrar
    title: "a" b
    title: "C:\mis cosas"
    title: @ana
    title: >ana
    title: !ana
    title: "a"#nota
    seed⏎duration: 1s
    seed = 1⏎duration: 1s
    chip: { clock: 1MHz
    chip: { clock: 1MHz } }
    chip: { clock: 1MHz watchdog: avr }
    chip: { clock: 1MHz,, watchdog: avr }
    params: { a: [ "x" "y" ] }
    // nota⏎seed: 1`),
  "chip:\n\tclock: 1MHz",
  ...lines(`
    { press: up }
    { at: 1s }
    { at: 1s, press: arriba }
    { at: 1s, press: siren }
    { at: 1s, press: up, release: up }
    { at: 1s, press: up, count: 2 }
    { at: 0,5s, press: up }
    { at:1s, press: up }
    { at: 1s, set: temp, to: mucho }
    { at: 1s, send: pc }
    { at: 1s, stall: "irq:D99", for: 1s }`).map(withStep),
  ...lines(`
    { never: sirena }
    { never: siren and up }
    { never: siren or up }
    { never: temp > 3 }
    { always: siren, from: 2s, to: 1s }
    { when: up, then: siren }
    { siempre: siren }`).map((check) => `checks: { c: ${check} }\n${DEVICES}`),
])("scenario: %j", (text) => expectRefused(() => load(text)));

test.each(
  lines(`
    { events: { L: {} } }
    { steps: [L1] }
    { events: { L: {} }, steps: [X1] }
    { events: { L: {} }, steps: [L1, atender] }
    { events: { L: {} }, steps: [L9..1] }
    { events: { L: {} }, steps: [L1], queue: lifo }
    { events: { L: {} }, steps: [L1], queue: { agingMs: 5 } }
    { events: { L: {} }, arrivals: [{ at: 0ms, post: L1, every: 1ms }] }
    { events: { L: { posts: L1 } }, arrivals: [{ at: 0ms, post: L1 }] }`),
)("exercise: %s", (text) => expectRefused(() => parseScenario(`exercise: ${text}`, "e.yaml")));

describe("a lab's folder", () => {
  const lab = (files) =>
    scratch({
      "scenario.yaml": "firmware: main.ts",
      "main.ts": "export default () => {};",
      ...files,
    });

  test.each(
    lines(`
      title: x
      scenarios: []
      scenarios: [{ expect: { resets.count: 0 } }]
      scenarios: [{ title: x }]
      scenarios: [{ title: x, weight: 0 }]
      scenarios: [{ title: x, scenario: otro.yaml }]
      scenarios: [{ title: x, set: { duration: 5 } }]
      scenarios: [{ title: x, expect: { devices.led.active: true } }]`).map((text) => [
      text,
      lab({ "teacher/rubric.yaml": text }),
    ]),
  )("rubric: %s", (_, folder) => expectRefused(() => loadRubric(disk, folder)));

  const handout = lab({
    "handout.md": "Nombre: ______\n\n![a](foto.png) ![b](https://example.org/b.png) [c](../c.pdf)",
  });
  test("with no rubric", () => expectRefused(() => loadRubric(disk, handout)));
  test("handout", () => {
    const [{ warnings }] = readHandouts(disk, handout);
    expect(warnings).toHaveLength(4);
    expectBothLanguages(warnings);
  });
});

test.each([
  ...lines(`
    hal.print("hola";
    hal.print("hola);
    hal.print(“hola”);
    hal.delay(5ms);
    if hal.millis() > 1 {}
    if (1 and 2) {}
    else {}
    const x;
    const x = 1; x = 2;
    let x; let x;
    let class = 1;
    let x = { a: 1 b: 2 };
    let x = 010;
    if (hal.millis() = 3) {}
    for (let i = 0, i < 3, i++) {}
    break;
    } return; {
    {
    /* nota
    await hal.delay(1);
    let r = /(/;
    ⏎int contador = 0;
    setTimeout(main, 1); digitalWrite(13, HIGH); Date.now(); alert(1); Math.flor(1);
    hal.delay(2,5);`).map((body) => `export default function main(hal) { ${body}\n}`),
  'import a from "./otro.js"; import b from "fs"; export default () => [a, b];',
  'import { EventQeue, hal } from "irqlab"; export default () => [EventQeue, hal];',
  "function main() {}",
])("compiler: %j", (source) => expectRefused(() => compile(source)));

describe("faults", () => {
  const BODIES = lines(`
    hal.gpio.mode(13, "output")
    hal.gpio.mode("D2", "salida")
    hal.gpio.read("A0")
    hal.gpio.write("D2", "alto")
    hal.delay("1s")
    hal.tick.start(0)
    hal.irq.attach("tic", () => {})
    hal.irq.attach("tick", {})
    hal.irq.attach("tick", () => {}, 3)
    hal.irq.attach("tick", () => {}, { prioridad: 3 })
    hal.irq.enable("soft0"); hal.irq.pend("soft0")
    hal.watchdog.start(10, { windowMs: 20 })
    hal.pwm.write("D9", 255)
    hal.gpio.wirte("D2", 1)
    hal.feed()
    const f = hal.led; ⏎f.on()
    new EventQueue({})
    new EventQueue(hal, 8)
    new EventQueue(hal, { capacity: -1 })
    new EventQueue(hal, { tamaño: 8 })
    new EventQueue(hal, { overflow: "drop" })
    new EventQueue(hal, { overflow: "back-pressure" })
    new EventQueue(hal).post(3)
    runLoop(hal, {}, {})
    const q = new EventQueue(hal); q.post("a"); runLoop(hal, q, { b() {} })
    const q = new EventQueue(hal); q.post("a"); runLoop(hal, q, {})
    new SoftwareTimers(hal)
    new Looper(hal).post(3)
    contador++
    params.x.y
    params.x[0]
    params.x.y = 1
    params.x()
    new params.x()
    const { y } = params.x
    const [y] = params.x
    for (const y of params.n);
    hal.mark(y); let y
    new Array(-1)
    "a".repeat(-1)
    [].reduce((a, b) => a + b)
    Object.keys(params.x)
    Object.freeze({ a: 1 }).a = 2
    Math.PI = 3
    JSON.parse("hola")
    JSON.parse("{a")
    class A {}; A()
    const f = () => f() + 1; f()
    throw "roto"
    throw new Error("roto")`);
  const cases = BODIES.map((body, index) => `if (params.n === ${index}) { ${body} }`);
  const built = jobFromSource(asMain(cases.join("\n")), { duration: "5ms" });
  const host = new NodeEngineHost({ sandboxAll: true });
  afterAll(() => host.close());

  test.each(BODIES.map((body, n) => [body, n]))("%j, on both engines", async (_, n) => {
    const { scenario, program } = await built;
    const job = { program, scenario: { ...scenario, params: { n } } };
    for (const { faults } of [runInProcess(job), await runJob(job, { host })]) {
      const [{ message }] = faults;
      expect(wordFault(message, "en")).toBe(message);
      expectSpanish(wordFault(message, "es"));
      expect(wordFault(message, "es")).not.toBe(message);
    }
  });

  test.each([
    ["new Uint8Array(1e9)", {}],
    ["while (true) {}", { timing: "ideal" }],
  ])("a limit: %s", async (body, settings) => {
    const job = await jobFromSource(asMain(body), settings);
    const own = new NodeEngineHost();
    await expectRefused(() => runJob(job, { host: own })).finally(() => own.close());
  });
});
