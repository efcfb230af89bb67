// Devices' values and texts, and PWM, in the charts and the timeline.
import { expect, test } from "vitest";
import { PieceLanes } from "../../sim/engine/live/piece-lanes.js";
import { RecentFacts } from "../../sim/engine/live/recent.js";
import { goTo, openSession } from "./panel.js";

const FILES = {
  "main.ts": `export default function main(hal) {
  hal.pwm.write("D9", 0.25, 20_000);
  hal.delay(500);
  hal.pwm.stop("D9");
  hal.pwm.write("D8", 0.5, 20_000);
}
`,
  "scenario.yaml": `firmware: main.ts
timing: ideal
devices:
  lamp: { type: led, pin: D9 }
  heat: { type: temperature, pin: A0, celsius: -10 }
timeline:
  - { at: 100ms, set: heat, to: 30, over: 400ms }
  - { at: 731ms, set: heat, to: 99 }
  - { at: 732ms, set: heat, to: 20 }
  - { at: 1100ms, set: heat, to: 0, over: 100ms }
`,
};

const range = (min, max, last) => ({
  min: expect.closeTo(min, 3),
  max: expect.closeTo(max, 3),
  last: expect.closeTo(last, 3),
});

test("the charts and the lanes follow a ramp, keep a spike, and take few items for 20 kHz", async () => {
  const client = await openSession(FILES);
  expect((await goTo(client, 1155)).pwm).toEqual({ D8: { duty: 0.5, hz: 20_000 } });
  const ranges = async (series) => {
    await client.ask("subscribe", { topics: { series } });
    const { samples } = await client.until("series", ({ intervalMs }) => intervalMs === series);
    return samples.map(({ values }) => values["heat.celsius"]);
  };
  expect(await ranges(10)).toMatchObject({
    0: range(-10, -10, -10),
    30: range(10, 11, 11),
    60: range(30, 30, 30),
    73: range(20, 99, 20),
    74: range(20, 20, 20),
  });
  expect(await ranges(1000)).toEqual([range(-10, 99, 20), range(9, 20, 9)]);

  const { lanes } = await client.ask("timeline", { fromMs: 300, toMs: 1000, width: 100 });
  const lane = (kind, name) => lanes.find((each) => each.kind === kind && each.name === name);
  expect(lane("value", "heat.celsius").pieces).toMatchObject([
    { startMs: 300, endMs: 500, first: expect.closeTo(10), last: 30 },
    { startMs: 500, endMs: 731, first: 30, last: 30 },
    { first: 99 },
    { startMs: 732, endMs: 1000, last: 20 },
  ]);
  expect(lane("pwm", "D9").pieces).toMatchObject([
    { startMs: 300, endMs: expect.closeTo(500), duty: 0.25, hz: 20_000 },
  ]);
  expect(lane("pin", "D9").levels.length).toBeLessThan(100);
});

test("changes too close to tell apart are one piece, with their extremes and the last text", () => {
  const lanes = new PieceLanes(0, 1000, 100);
  for (let atMs = 0; atMs < 1000; atMs++) {
    const to = atMs === 50 ? -7 : atMs;
    lanes.add({ kind: "value", atMs, device: "a", name: "b", from: to, to, overMs: 0 });
    lanes.add({ kind: "text", atMs, device: "a", text: String(atMs) });
  }
  const [values, texts] = lanes.finish().map(({ pieces }) => pieces);
  expect([values.length, texts.length]).toEqual([10, 10]);
  expect(values[0]).toEqual({
    startMs: 0,
    endMs: 100,
    count: 100,
    first: 0,
    min: -7,
    max: 99,
    last: 99,
  });
  expect(texts[0].text).toBe("99");
});

test("a text that was shown long ago is remembered for as long as it holds", () => {
  const recent = new RecentFacts();
  const [old, held] = ["old", "held"].map((text, atMs) => ({
    kind: "text",
    atMs,
    device: "lcd",
    text,
  }));
  for (const fact of [old, held]) recent.forget(fact);
  expect(recent.list()).toEqual([held]);
});
