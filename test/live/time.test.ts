import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { connectTo, FIRMWARE, goTo, openSession, PANEL, STALLED } from "./panel.js";

const lineOf = (code) =>
  `main.ts:${FIRMWARE.split("\n").findIndex((line) => line.includes(code)) + 1}`;

test("steps stop as an ISR is entered, as a handler starts, and before each statement", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 10);
  const step = async (to) => {
    await client.ask("step", { to });
    const { atMs, running, where, playback } = client.last("state");
    expect(playback).toMatchObject({ status: "paused", pausedBy: to });
    return [atMs, running, where];
  };
  expect(await step("interrupt")).toEqual([20, "irq:tick", lineOf('attach("tick"')]);
  expect(await step("event")).toEqual([20, "reading", lineOf("reading() {")]);
  expect(await step("statement")).toEqual([20, "reading", lineOf("hal.busy")]);
  expect(await step("event")).toEqual([40, "reading", lineOf("reading() {")]);
});

test("stepping from power-on walks the start-up code line by line", async () => {
  const client = await openSession();
  await client.ask("pause");
  await client.ask("restart");
  expect(client.last("state")).toMatchObject({ atMs: 0, where: null, marks: [] });
  const lines = [];
  while (lines.at(-1) !== lineOf('"output"')) {
    await client.ask("step", { to: "statement" });
    lines.push(client.last("state").where);
  }
  expect(lines.slice(-4)).toEqual(["main.ts:4", "main.ts:5", "main.ts:6", "main.ts:7"]);
});

test("a step that finds nothing gives up after a simulated minute", async () => {
  const client = await openSession({ ...PANEL, "main.ts": "export default function main() {}" });
  await goTo(client, 5);
  await client.ask("step", { to: "event" });
  expect(client.last("state")).toMatchObject({ atMs: 60_005, playback: { pausedBy: "user" } });
});

test("it pauses on the very drop and the very reset, even at full speed", async () => {
  const client = await openSession(STALLED);
  await goTo(client, 0);
  await client.ask("pauseOn", { drop: true });
  await client.ask("speed", { speed: "max" });
  await client.ask("resume");
  const dropped = await client.until("state", ({ playback }) => playback.pausedBy === "drop");
  expect(dropped).toMatchObject({ atMs: 1100, queues: { events: { rejected: 1, depth: 4 } } });
  expect(dropped.gauge).toEqual({ timeoutMs: 250, unfedMs: 100 });

  await client.ask("pauseOn", { drop: false, reset: true });
  const told = client.next("reset");
  await client.ask("resume");
  const reset = await client.until("state", ({ playback }) => playback.pausedBy === "reset");
  expect(reset.atMs).toBe(1250);
  expect(await told).toMatchObject({ side: "a", cause: "watchdog", running: "reading" });
});

test("a loss on side b pauses both sides", async () => {
  const client = await openSession();
  await client.ask("pauseOn", { drop: true });
  await client.ask("compare", { variant: { params: { workMs: 100 } } });
  const { atMs, lost, b } = await client.until(
    "state",
    ({ playback }) => playback.pausedBy === "drop",
  );
  expect([b.atMs, lost.total, b.lost.total > 0]).toEqual([atMs, 0, true]);
});

test("paused time stands still, and paced time never runs ahead of the wall clock", async () => {
  const client = await openSession();
  const { atMs } = await goTo(client, 50);
  await sleep(150);
  expect((await client.ask("report")).durationMs).toBe(atMs);
  await client.ask("speed", { speed: 0.001 });
  const startedMs = performance.now();
  await client.ask("resume");
  const later = await client.until("state", (state) => state.atMs > atMs + 0.1);
  expect(later.atMs - atMs).toBeLessThan((performance.now() - startedMs) * 0.001 + 0.001);
});

test("a run that cannot keep its speed says so", async () => {
  // Every turn changes something, or the loop would be skipped and might keep up.
  const spin =
    "export default function main() { let turns = 0; while (true) turns += String(turns).length; }";
  const client = await openSession({ ...PANEL, "main.ts": spin });
  await client.ask("speed", { speed: 1000 });
  await client.until("state", ({ playback }) => playback.behind);
  await client.ask("pause");
  expect(client.last("state").playback.behind).toBe(false);
});

test("a restart does not wait for an engine that is stuck", async () => {
  const stuck =
    'export default function main(hal, { workMs }) { hal.delay(60); if (workMs === 1) /^(a+)+$/.test("a".repeat(60) + "!"); }';
  const client = await openSession({ ...PANEL, "main.ts": stuck });
  await sleep(200);
  await client.ask("params", { params: { workMs: 2 } });
  await client.until("state", ({ atMs }) => atMs > 100);
  expect(client.all("error")).toEqual([]);
});

test("a session can stand still while nobody watches", async () => {
  const client = await openSession(PANEL, { pauseUnwatched: true });
  const { session } = client;
  client.close();
  const left = await session.player.betweenAdvances(async () => session.player.run.atMs);
  await sleep(200);
  expect(session.player.run.atMs).toBe(left);
  await connectTo(session).until("state", ({ atMs }) => atMs > left);
});

test("params restart the run, from 0 or by replay, and check runs the expectations", async () => {
  const expectation = "duration: 1s\nexpect: { lost.total: 0 }\n";
  const client = await openSession({
    ...PANEL,
    "scenario.yaml": PANEL["scenario.yaml"] + expectation,
  });
  expect((await client.ask("check")).passed).toBe(true);
  await goTo(client, 600);
  await client.ask("params", { params: { workMs: 60 }, replay: true });
  expect(client.last("bench").scenario.params).toEqual({ workMs: 60 });
  expect(client.last("state")).toMatchObject({ atMs: 600, queues: { events: { peakDepth: 4 } } });
  const { report, passed } = await client.ask("check");
  expect(report.expectations).toMatchObject([{ path: "lost.total", ok: false }]);
  expect(passed).toBe(false);

  await client.ask("params", { params: { workMs: 2 } });
  const { run } = client.last("bench");
  expect(client.all("state").find((state) => state.run === run).atMs).toBeLessThanOrEqual(50);
});

test("pausing on a loss stops at a UART overrun", async () => {
  const client = await openSession({
    "main.ts": `export default function main(hal) {
      hal.uart.baud(9600);
      for (;;) {
        hal.uart.receive();
        hal.delay(20);
      }
    }`,
    "scenario.yaml":
      "firmware: main.ts\ndevices: { pc: { type: serial, baud: 9600, flowControl: false } }",
  });
  await client.ask("pauseOn", { drop: true });
  await client.ask("input", { step: { send: "pc", text: "a long line" } });
  const { lost } = await client.until("state", ({ playback }) => playback.pausedBy === "drop");
  expect(lost).toMatchObject({ uart: 1, latch: 0 });
});
