// Compare's rule, on real runs.
import { describe, expect, test } from "vitest";
import { judgeRuns } from "../../sim/experiments/score.js";
import { wordVerdict } from "../../sim/experiments/verdict-wording.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { labeller } from "../../sim/scenario/labeller.js";
import { runMain, runScenario } from "../support/chip.js";

const MODE = (at, every) => `{ at: ${at}ms, press: mode, every: ${every}ms, count: 8 }`;
const STALL =
  "{ at: 1s, stall: main, for: 320ms }, { at: 1050ms, press: up, hold: 40ms, every: 90ms, count: 3 }";

const variants = (lab, path, values, set = []) =>
  Promise.all(values.map((value) => runScenario(lab, [...set, `${path}=${value}`])));
const boiler = (steps) =>
  variants("boiler", "params.isr", ["enqueue", "heavy"], [`timeline=[${steps}]`, "duration=5s"]);
const wins = ({ scores }, place) =>
  scores.filter(({ winners }) => winners.includes(place)).map(({ key }) => key);

describe("the boiler, enqueue against heavy", () => {
  test.each([
    [505, 530],
    [519, 173],
    [439.2, 400.1],
  ])("8 plain presses from %d ms, every %d ms, are a tie", async (at, every) => {
    const runs = await boiler(MODE(at, every));
    expect(runs.map(({ events }) => events.press.handled)).toEqual([8, 8]);
    expect(runs[1].lost.total).toBeGreaterThan(10);
    expect(judgeRuns(runs)).toMatchObject({ result: "tie", winners: [], unequal: [] });
  });

  test("heavy wins when a stall of main makes enqueue late and drop events", async () => {
    const verdict = judgeRuns(await boiler(STALL));
    expect(verdict).toMatchObject({ result: "winner", winners: [1] });
    expect(verdict.scores.find(({ key }) => key === "lostInputs").values).toEqual([4, 0]);
  });

  test("the scores have the scenario's labels, and keep their keys", async () => {
    const label = labeller(loadScenario("boiler").labels, "es");
    const { scores } = judgeRuns(await boiler(MODE(505, 530)), label);
    const named = Object.fromEntries(scores.map(({ key, label }) => [key, label.es]));
    expect(named).toMatchObject({
      "probes.mode.responseMs.max": "modo: peor respuesta",
      "events.press.endToEndMs": "pulsación: peor latencia total",
    });
  });

  test("latencies stay in the score once a probe has had a stimulus", async () => {
    const verdict = judgeRuns(await boiler(`{ at: 500ms, press: mode }, ${STALL}`));
    expect(verdict.scores[0].key).toBe("probes.mode.responseMs.max");
    expect(wins(verdict, 1)).toEqual([
      "events.press.endToEndMs",
      "events.reading.endToEndMs",
      "lostInputs",
    ]);
  });

  test("a reading's wait at the latch counts like one in the queue", async () => {
    const runs = await boiler("{ at: 1s, stall: reading, for: 250ms }");
    const { latencyMs, endToEndMs } = runs[1].events.reading;
    expect([latencyMs.max < 2, endToEndMs > 220]).toEqual([true, true]);
    expect(judgeRuns(runs)).toMatchObject({ result: "winner", winners: [0] });
  });

  test("on a busy day, it says which side wins on what", async () => {
    const verdict = judgeRuns(await variants("boiler/busy", "params.isr", ["enqueue", "heavy"]));
    expect(wordVerdict(verdict, ["A", "B"], "es")).toEqual({
      headline: "Ninguna variante es mejor en todo.",
      details: [
        "A gana en “Pérdidas, sin contar rebotes”.",
        expect.stringMatching(/^B gana en “alarm: peor respuesta”/),
      ],
    });
  });
});

test("of several, those that nothing beats win, and one that did not finish takes no part", async () => {
  const runs = await variants("hello", "params.workMs", [502, 100, 101]);
  expect(judgeRuns([...runs, null])).toMatchObject({ result: "winner", winners: [1, 2] });
});

const DOOR = {
  duration: "100ms",
  devices: { door: { type: "pulse", pin: "D3" }, lamp: { type: "led", pin: "D9" } },
  timeline: [{ at: "10ms", pulse: "door", every: "10ms", count: 5 }],
};
const door = (isr, handler, settings = {}) =>
  runMain(
    `const queue = new EventQueue(hal);
     let rings = 0;
     const blink = () => { hal.gpio.write("D9", 1); hal.gpio.write("D9", 0); };
     hal.gpio.mode("D9", "output");
     hal.gpio.interruptOn("D3", "rising");
     hal.irq.attach("D3", () => { rings++; ${isr} });
     runLoop(hal, queue, { ring() { ${handler} } });`,
    { ...DOOR, ...settings },
  );
const POST = 'queue.post("ring");';

test("a side is not faster for answering fewer", async () => {
  const probes = { light: { from: "door", to: "lamp" } };
  const runs = [
    await door(POST, "hal.busy(3); blink();", { probes }),
    await door(`if (rings < 3) ${POST}`, "blink();", { probes }),
  ];
  const verdict = judgeRuns(runs);
  expect(verdict).toMatchObject({ result: "winner", winners: [0] });
  expect(verdict.scores[0]).toMatchObject({ winners: [], didLess: [1] });
});

test("events that are left waiting for ever count, though none is lost", async () => {
  const verdict = judgeRuns([
    await door(POST, "if (rings > 1) hal.busy(1000);"),
    await door(POST, ""),
  ]);
  expect([verdict.winners, wins(verdict, 1)]).toEqual([[1], ["stillWaitingMs"]]);
});

test("a fault loses", async () => {
  const runs = [await door(POST, 'if (rings === 5) throw new Error("no");'), await door(POST, "")];
  expect(wins(judgeRuns(runs), 1)).toEqual(["faults"]);
});

test("a tie says so if outputs that no probe watches differ", async () => {
  const verdict = judgeRuns([await door(POST, "blink();"), await door(POST, "")]);
  expect(verdict).toMatchObject({ result: "tie", unequal: ["lamp"] });
});

test("a side does not win by ignoring the part whose inputs the other loses", async () => {
  const verdict = judgeRuns([
    await door("hal.busy(25);", ""),
    await runMain('hal.gpio.mode("D9", "output"); while (true) hal.sleep();', DOOR),
  ]);
  expect([verdict.winners, wins(verdict, 0)]).toEqual([[0], ["ignoredDevices"]]);
  expect(verdict.scores.find(({ key }) => key === "lostInputs").didLess).toEqual([1]);
});
