import { expect, test } from "vitest";
import { exported } from "../exports/exported.js";
import { asMain } from "../support/chip.js";
import { goTo, openSession, PANEL, STALLED } from "./panel.js";

const SLOW_READER = "while (true) { hal.uart.receive(); hal.delay(0.3); }";
const SENDER = {
  duration: "60ms",
  devices: { pc: { type: "serial", flowControl: false } },
  timeline: [{ at: "10ms", send: "pc", text: "abcdefghijklmnopqrstuvwxyz" }],
};

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const ticksOf = ({ lanes }, kind) => lanes.find((lane) => lane.kind === kind).ticks;

test("UART overruns are in the charts and the timeline", async () => {
  const client = await openSession({
    "main.ts": asMain(SLOW_READER),
    "scenario.yaml": JSON.stringify({ firmware: "main.ts", ...SENDER }),
  });
  const { lost } = await goTo(client, 60);
  expect(lost.uart).toBeGreaterThan(10);
  for (const series of [10, 1000]) {
    await client.ask("subscribe", { topics: { series } });
    const { samples } = await client.until("series", ({ intervalMs }) => intervalMs === series);
    expect(sum(samples.map((sample) => sample.lost.uart))).toBe(lost.uart);
    expect(sum(samples.flatMap((sample) => Object.values(sample.lost)))).toBe(lost.total);
  }
  const timeline = await client.ask("timeline", { fromMs: 0, toMs: 60, width: 600 });
  expect(sum(ticksOf(timeline, "overrun").map(({ count }) => count))).toBe(lost.uart);
});

test.each([
  ["csv", ",overrun,"],
  ["trace", '"uart overrun"'],
])("each UART overrun is in the %s", async (format, entry) => {
  const { report, text } = await exported(format, SLOW_READER, SENDER);
  expect(report.lost.uart).toBeGreaterThan(10);
  expect(text.split(entry).length - 1).toBe(report.lost.uart);
});

test("the charts show the age of a stimulus that has no answer yet", async () => {
  const press = "timeline: [{ at: 100ms, stall: press, for: 200ms }, { at: 110ms, press: up }]";
  const scenario = `${PANEL["scenario.yaml"]}timing: ideal\n${press}`;
  const client = await openSession({ ...PANEL, "scenario.yaml": scenario });
  await goTo(client, 490);
  await client.ask("subscribe", { topics: { series: 100 } });
  const { samples } = await client.until("series");
  expect(samples.map(({ unansweredMs }) => unansweredMs)).toEqual([0, 90, 190, 200, 0]);
});

test("the timeline names no line for a reset that an injected stall caused", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 1300);
  const timeline = await client.ask("timeline", { fromMs: 1000, toMs: 1300, width: 600 });
  expect(ticksOf(timeline, "reset")).toEqual([
    { atMs: 1250, count: 1, text: "watchdog", injected: true },
  ]);
});
