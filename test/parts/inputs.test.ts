import { expect, test } from "vitest";
import { parseInput, readStep, writeStep } from "../../sim/scenario/step.js";
import { codesOf, IDLE } from "../findings/support.js";
import { asMain, jobFromSource, marksOf, runInProcess, runMain } from "../support/chip.js";
import { liveAnswers } from "./live.js";

const knob = { type: "encoder", a: "D2", b: "D3" };
const turning = (step, more = {}) => ({
  devices: { knob: { ...knob, bounce: "0ms" } },
  timeline: [{ at: "10ms", turn: "knob", ...step }],
  duration: "200ms",
  ...more,
});
const pinEdges = ({ facts }) =>
  facts.flatMap(({ kind, pin, level, atMs }) =>
    kind === "pin" && atMs > 0 ? `${atMs}:${pin}=${level}` : [],
  );

test("a potentiometer spans the supply, on A4 and A5 too", async () => {
  const report = await runMain(
    'for (const ms of [0, 150, 100]) { hal.delay(ms); hal.mark(hal.adc.read("A5").toFixed(2)); }',
    {
      devices: { knob: { type: "potentiometer", pin: "A5" } },
      timeline: [{ at: "100ms", set: "knob", to: 100, over: "125ms" }],
    },
  );
  expect(marksOf(report)).toEqual(["1.65", "2.31", "3.30"]);
  expect(report.devices.knob.values.percent).toEqual({ last: 100, min: 50, max: 100 });
});

test.each([
  ["ground", "input", ["0", "1"]],
  ["vcc", "pullup", ["1", "0"]],
])(
  "a switch to %s with its own resistor needs no pull, and beats the chip's",
  async (to, mode, levels) => {
    const report = await runMain(
      `hal.gpio.mode("D2", "${mode}"); hal.mark(hal.gpio.read("D2")); hal.delay(20); hal.mark(hal.gpio.read("D2"));`,
      {
        devices: { mode: { type: "switch", pin: "D2", closed: true, resistor: true, to } },
        timeline: [{ at: "10ms", set: "mode", to: false }],
      },
      { facts: true },
    );
    expect([marksOf(report), report.findings]).toEqual([levels, []]);
    expect(report.devices.mode).toMatchObject({ active: false, activeMs: 10 });
    expect(pinEdges(report).length).toBeGreaterThanOrEqual(3);
  },
);

test("an encoder makes a full cycle for each detent, and a turn waits for the one before", async () => {
  const settings = turning({ by: 1, over: "4ms" });
  settings.timeline.push({ at: "11ms", turn: "knob", by: -1, over: "8ms" });
  const report = await runMain(IDLE, settings, { facts: true });
  expect(pinEdges(report).join(" ")).toBe(
    "11:D2=0 12:D3=0 13:D2=1 14:D3=1 16:D3=0 18:D2=0 20:D3=1 22:D2=1",
  );
  expect(report.devices.knob).toMatchObject({
    activeMs: 12,
    values: { position: { last: 0, max: 1 } },
  });
});

const TABLE_DECODER = `let state = 3, quarters = 0;
  const decode = () => {
    const next = 2 * hal.gpio.read("D2") + hal.gpio.read("D3");
    quarters += [0, -1, 1, 0, 1, 0, 0, -1, -1, 0, 0, 1, 0, 1, -1, 0][4 * state + next];
    state = next;
  };`;

test("a decoder with a table counts a bouncing encoder right, with no finding", async () => {
  const report = await runMain(
    `${TABLE_DECODER}
     for (const pin of ["D2", "D3"]) { hal.gpio.interruptOn(pin, "change"); hal.irq.attach(pin, decode); }
     hal.irq.attach("tick", () => hal.busy(0.4)); hal.tick.start(1.1);
     hal.delay(150); hal.mark(quarters / 4);`,
    turning({ by: -9, over: "90ms" }, { devices: { knob } }),
  );
  expect(report.irqs.D2.lost).toBeGreaterThan(0);
  expect([marksOf(report), report.findings]).toEqual([["-9"], []]);
});

const WAY = '(hal.gpio.read("D3") ? 1 : -1)';
const on = (pin, trigger, isr) =>
  `hal.gpio.interruptOn("${pin}", "${trigger}"); hal.irq.attach("${pin}", () => { ${isr} });`;
const DEBOUNCES_LATER = [
  on("D2", "falling", `const read = ${WAY}; way ||= read;`),
  "if (way) { count += way; hal.delay(7); way = 0; }",
];
// biome-ignore format: a table
const DECODERS = [
  ["counts every fall", false, on("D2", "falling", `count += ${WAY};`)],
  ["checks at once that the pin is low", false, on("D2", "change", `if (!hal.gpio.read("D2")) count += ${WAY};`)],
  ["has one edge of each pin", false,
    on("D2", "falling", 'count += hal.gpio.read("D3");') + on("D3", "falling", 'count -= hal.gpio.read("D2");')],
  ["polls for a fall", false, "", `const a = hal.gpio.read("D2"); if (a < last) count += ${WAY}; last = a;`],
  ["reads the direction in the loop", false, on("D2", "falling", "way = 1;"), `if (way) { way = 0; count += ${WAY}; }`],
  ["ignores falls that come too soon", true,
    on("D2", "falling", `way = ${WAY}; if (hal.millis() - last > 7) { last = hal.millis(); count += way; }`)],
  ["waits and looks again", true,
    on("D2", "falling", `hal.delay(0.6); hal.irq.clear("D2"); if (!hal.gpio.read("D2")) count += ${WAY};`)],
  ["counts both edges", true,
    on("D2", "change", 'count += hal.gpio.read("D2") === hal.gpio.read("D3") ? -0.5 : 0.5;')],
  ["debounces later, in the loop", true, ...DEBOUNCES_LATER],
];
const decoding = (setUp, loop, end) =>
  runMain(
    `let count = 0, last = 0, way = 0, shown = 0;
     ${setUp} while (hal.millis() < 150) { ${loop}; hal.delay(0.02); } ${end}`,
    turning({ by: 9, over: "90ms" }, { devices: { knob } }),
  );
const bounceFindings = ({ findings }) => findings.filter(({ code }) => code === "encoder-bounce");

test.each(DECODERS)(
  "a decoder that %s has a finding only if its count is wrong",
  async (_, isRight, setUp, loop = "") => {
    const report = await decoding(setUp, loop, "hal.mark(count);");
    expect(marksOf(report)[0] === "9").toBe(isRight);
    expect(bounceFindings(report)).toMatchObject(isRight ? [] : [{ where: "main.ts:2" }]);
  },
);

test("a right count may be shown in any scale, and a wrong one is found in serial output", async () => {
  const print = 'if (count !== shown) hal.print("Set " + (60 - 5 * (shown = count)) + "\\n")';
  const [setUp, loop] = DEBOUNCES_LATER;
  const runs = [
    await decoding(setUp, `${loop}; ${print}`, ""),
    await decoding(setUp, loop, ""),
    await decoding(DECODERS[0][2], print, ""),
  ];
  expect(runs[0].serial).toMatch(/Set 15\n$/);
  expect(runs.map((run) => bounceFindings(run).length)).toEqual([0, 0, 1]);
});

const BOUNDED = [
  ["wraps", "value = (value + by + 4) % 4", "3"],
  ["wraps in steps of 30", "value = (value + 30 * by + 120) % 120", "90"],
  ["stops at a limit", "value = Math.max(0, Math.min(5, value + by))", "3"],
  ["stops at a limit in steps of 10", "value = Math.max(-50, Math.min(0, value - 10 * by))", "-30"],
];
test.each(BOUNDED)("a count that %s has a finding only if it is wrong", async (_, move, right) => {
  const timeline = [
    { at: "10ms", turn: "knob", by: 9, over: "90ms" },
    { at: "110ms", turn: "knob", by: -2, over: "20ms" },
  ];
  const bounded = (setUp, loop) =>
    runMain(
      `let count = 0, way = 0, value = 0; hal.mark(value); ${setUp}
       while (hal.millis() < 200) { ${loop};
         if (count) { const by = Math.sign(count); count -= by; ${move}; hal.mark(value); }
         hal.delay(0.02); }`,
      { devices: { knob }, timeline, duration: "200ms" },
    );
  const [good, bad] = [await bounded(...DEBOUNCES_LATER), await bounded(DECODERS[0][2], "")];
  expect([marksOf(good).at(-1), bounceFindings(good)]).toEqual([right, []]);
  expect(marksOf(bad).at(-1)).not.toBe(right);
  expect(bounceFindings(bad)).toHaveLength(1);
});

test("a loop that polls an encoder counts right only if it reads between any two edges", async () => {
  const pollEvery = (ms) =>
    runMain(
      `${TABLE_DECODER}
       while (hal.millis() < 100) { decode();
         hal.delay(${ms}); }
       hal.mark(quarters / 4);`,
      turning({ by: 10, over: "40ms" }),
    );
  const [quick, slow] = [await pollEvery(0.9), await pollEvery(1.3)];
  expect([marksOf(quick), quick.findings]).toEqual([["10"], []]);
  expect(Number(marksOf(slow))).toBeLessThan(8);
  expect(slow.findings).toMatchObject([
    { code: "encoder-read-late", where: "main.ts:8", evidence: { heldBy: "main", limitMs: 1 } },
  ]);
});

test("firmware that does not read the encoder for a while has not missed it", async () => {
  const body = 'hal.gpio.read("D2"); hal.delay(400); hal.gpio.read("D2");';
  expect(codesOf(await runMain(body, turning({ by: 3 }, { duration: "1s" })))).toEqual([]);
});

test("a live turn is kept as a step that plays the same", async () => {
  const job = await jobFromSource(asMain(IDLE), { devices: { knob } });
  const [, step, , report] = await liveAnswers(job, [
    ["advance", { toMs: 7 }],
    ["input", parseInput({ turn: "knob", by: -2 }, job.scenario)],
    ["advance", { toMs: 1000 }],
    ["report"],
  ]);
  expect(report.devices.knob).toMatchObject({ activeMs: 80, values: { position: { last: -2 } } });
  const timeline = [readStep(writeStep(step), job.scenario)];
  expect(runInProcess({ ...job, scenario: { ...job.scenario, timeline } })).toEqual(report);
});

const lcd = { type: "lcd", rs: "D7", e: "D8", data: ["D9", "D10", "D11", "D12"] };
test.each([
  [{ ...lcd, data: ["D9", "D10"] }, undefined, /2 pins.*\n.*4 pins/],
  [{ ...lcd, data: "D9" }, undefined, /Expected a list of pins/],
  [{ ...lcd, data: ["D9", "D9", "D1", "D2"] }, undefined, /D9 twice in "data"/],
  [{ ...lcd, data: ["D8", "D9", "D1", "D2"] }, undefined, /both "e" and "data" on D8/],
  [{ ...lcd, data: ["D9", "A1", "D1", "D2"] }, undefined, /data\.1: A1 is an analog pin/],
  [{ ...lcd, rows: 4, columns: 40 }, undefined, /No HD44780 module has 4 rows of 40/],
  [{ ...lcd, rows: 1.5 }, undefined, /not a whole number/],
  [{ type: "servo", pin: "D9", minPulse: "3ms" }, undefined, /minPulse \(3ms\) is not shorter/],
  [{ type: "potentiometer", pin: "D2" }, undefined, /A0 to A5/],
  [knob, { turn: "part", by: 0 }, /by 0 does nothing/],
  [knob, { turn: "part", by: 2, over: 0 }, /too fast/],
  [knob, { set: "part", to: 2 }, /Did you mean "turn: part"/],
  [{ type: "switch", pin: "D2" }, { set: "part", to: 50 }, /true or false/],
  [{ type: "switch", pin: "D2" }, { set: "part", to: true, over: "1s" }, /changes at once/],
])("%j with the step %j is explained", async (part, step, message) => {
  const timeline = step ? [{ at: 0, ...step }] : [];
  await expect(jobFromSource("", { devices: { part }, timeline })).rejects.toThrow(message);
});
