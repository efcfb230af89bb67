import { expect, test } from "vitest";
import { connectTo, goTo, openSession, PANEL, STALLED } from "./panel.js";

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
const laneOf = ({ lanes }, kind, name = kind) =>
  lanes.find((lane) => lane.kind === kind && lane.name === name);
const itemsOf = (lane) => lane.levels ?? lane.slices ?? lane.ticks ?? lane.pieces;

test("the charts keep each spike and add up to the report, at every length of interval", async () => {
  const client = await openSession(STALLED);
  await client.ask("input", { step: { press: "up" } });
  const state = await goTo(client, 4321);
  for (const series of [10, 100, 1000, 10_000]) {
    await client.ask("subscribe", { topics: { series } });
    const { samples } = await client.until("series", ({ intervalMs }) => intervalMs === series);
    expect(samples.map(({ atMs }) => atMs)).toEqual(samples.map((_, index) => index * series));
    const most = (pick) => Math.max(...samples.map((sample) => pick(sample) ?? 0));
    expect(most(({ depth }) => depth.events)).toBe(4);
    expect(most(({ latencyMs }) => latencyMs.reading)).toBeCloseTo(
      state.events.reading.latencyMs.max,
      9,
    );
    expect(most(({ responseMs }) => responseMs.lit)).toBe(state.probes.lit.responseMs.max);
    expect(sum(samples.map(({ lost }) => lost.queue))).toBe(state.lost.queue);
    expect(sum(samples.map(({ lost }) => lost.reset))).toBe(state.lost.reset);
    expect(samples.filter(({ resets }) => resets).map(({ atMs }) => atMs)).toEqual([
      1250 - (1250 % series),
    ]);
    const busyMs = sum(samples.map(({ atMs, cpu }) => cpu.main * Math.min(series, 4321 - atMs)));
    expect(busyMs).toBeCloseTo(state.cpu.main * 4321, 1);
    if (series === 10)
      expect(samples[120]).toMatchObject({ cpu: { main: 1 }, depth: { events: 4 } });
  }
});

test("behind a stuck handler, the charts show the age of the oldest event climbing", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 1130);
  await client.ask("subscribe", { topics: { series: 10, inside: true } });
  const { samples } = await client.until("series");
  const [oldest] = (await client.until("inside")).queues.events.slots;
  expect(oldest.waitedMs).toBeGreaterThan(20);
  expect(samples[112].waitingMs).toBeCloseTo(oldest.waitedMs, 1);
  expect(samples[112].latencyMs).toEqual({});
  expect(samples[50].waitingMs).toBeLessThan(1);
});

test("behind a stuck ISR, they show the age of the request that waits at its latch", async () => {
  const scenario = STALLED["scenario.yaml"].replace("stall: reading", 'stall: "irq:tick"');
  const client = await openSession({ ...STALLED, "scenario.yaml": scenario });
  await goTo(client, 1390);
  await client.ask("subscribe", { topics: { series: 100 } });
  const { samples } = await client.until("series");
  // The tick of 1,020 ms waits until the watchdog, last fed at 981 ms, wipes it.
  expect(samples.slice(9).map(({ waitingMs }) => waitingMs)).toEqual([0, 60, 160, 211, 0]);
});

test("after a long rewind the shortest intervals are whole", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 8005);
  await client.ask("subscribe", { topics: { series: 10 } });
  const { samples } = await client.until("series");
  expect(samples.map(({ atMs }) => atMs)).toEqual(
    Array.from({ length: 601 }, (_, index) => 2000 + 10 * index),
  );
  expect(sum(samples.slice(1).map(({ cpu }) => cpu.main * 10))).toBeCloseTo(300, 6);
});

test("the ring shows what waits, for how long, and what was turned away", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 1130);
  await client.ask("subscribe", { topics: { inside: true, histograms: true } });
  const ring = (await client.until("inside")).queues.events;
  expect(ring.slots.map(({ type, data, waitedMs }) => [type, data, waitedMs])).toEqual(
    [110, 90, 70, 50].map((waitedMs) => ["reading", 21, waitedMs]),
  );
  expect(ring).toMatchObject({ capacity: 4, head: ring.slots[0].slot, tail: ring.slots[0].slot });
  expect(ring.losses).toMatchObject([1100, 1120].map((fateMs) => ({ fate: "rejected", fateMs })));
  expect((await client.until("histograms")).latency.reading).toEqual([
    { fromMs: 0, toMs: 0, count: 50 },
  ]);
});

test("the log comes once, and whole to a latecomer", async () => {
  const client = await openSession(STALLED);
  await client.ask("subscribe", { topics: { log: true } });
  await client.ask("input", { step: { press: "up" } });
  await client.ask("speed", { speed: 10 });
  await client.until("log", ({ entries }) =>
    entries.some(({ kind, atMs }) => kind === "mark" && atMs > 0),
  );
  const told = client.all("log").flatMap(({ entries }) => entries);
  expect(told.filter(({ kind }) => kind !== "serial").map(({ kind }) => kind)).toEqual([
    "mark",
    "reset",
    "mark",
  ]);
  expect(told.map(({ kind, text }) => (kind === "serial" ? text : "")).join("")).toBe("on");

  const late = connectTo(client.session);
  await late.ask("subscribe", { topics: { log: true } });
  expect(await late.until("log")).toMatchObject({ backlog: true, entries: told });
});

test("windows and trails are the same from recent facts as from a replay", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 1010);
  await client.ask("input", { step: { press: "up" } });
  await goTo(client, 2000);
  const questions = () =>
    Promise.all([
      client.ask("timeline", { fromMs: 1005, toMs: 1105, width: 1000 }),
      client.ask("follow", { journey: 50 }),
    ]);
  const [window, trail] = await questions();
  expect(laneOf(window, "handler", "reading").slices).toMatchObject([
    { startMs: 1000, endMs: 1250, ended: "reset", journey: 50 },
  ]);
  expect(laneOf(window, "pin", "D2").levels.map(({ max }) => max)).toEqual([1, 0, 1]);
  expect(laneOf(window, "drop", "events").ticks.map(({ atMs }) => atMs)).toEqual([1080, 1100]);
  expect(trail).toMatchObject({ isr: { name: "tick", startMs: 1000 }, handler: { endMs: 1250 } });

  await client.ask("speed", { speed: "max" });
  await client.ask("resume");
  await client.until("state", ({ atMs }) => atMs > 600_000);
  await client.ask("pause");
  expect(await questions()).toEqual([window, trail]);
  expect(await client.ask("follow", { journey: 1e9 })).toBeNull();

  const whole = await client.ask("timeline", { fromMs: 0, toMs: 600_000, width: 100 });
  for (const lane of whole.lanes) expect(itemsOf(lane).length).toBeLessThanOrEqual(102);
  const { irqs } = await goTo(client, 600_000);
  expect(sum(laneOf(whole, "isr", "tick").slices.map(({ count }) => count))).toBe(
    irqs.tick.serviced,
  );
});

test("the worst latency leads to its event, from edge to handler", async () => {
  const client = await openSession(PANEL);
  await goTo(client, 90);
  await client.ask("input", { step: { stall: "reading", for: "70ms" } });
  await goTo(client, 105);
  const { atMs } = await client.ask("input", { step: { press: "up" } });
  const { events } = await goTo(client, 400);
  const { journey, isr, handler } = await client.ask("worst");
  expect(journey).toMatchObject({ type: "press", line: "D2", causeMs: atMs });
  expect(handler.startMs - journey.causeMs).toBeCloseTo(events.press.latencyMs.max, 9);
  expect(isr.startMs).toBeLessThan(journey.postedMs);
  expect((await client.ask("worst", { event: "reading" })).journey.type).toBe("reading");
  expect(await client.ask("worst", { event: "constructor" })).toBeNull();
});

test("a stalled client is sent nothing, and catches up when it reads again", async () => {
  const client = await openSession(STALLED);
  const transport = {};
  const slow = connectTo(client.session, transport);
  await slow.ask("subscribe", { topics: { log: true, series: 1000 } });
  await slow.until("log");
  transport.bufferedAmount = 1e6;
  const heard = slow.messages.length;
  await goTo(client, 3000);
  expect(slow.messages.length).toBe(heard);

  transport.bufferedAmount = 0;
  expect((await slow.next("log")).entries.map(({ kind }) => kind)).toContain("reset");
  expect(slow.last("state")).toEqual(client.last("state"));
  expect(slow.last("series").samples).toHaveLength(4);
});
