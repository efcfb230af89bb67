import { describe, expect, test } from "vitest";
import { goTo, openSession, PANEL, reportOf, SCENARIO, STALLED } from "./panel.js";

async function expectSameReplay(client) {
  await client.ask("pause");
  const { text } = await client.ask("record");
  const live = await client.ask("report");
  expect(JSON.stringify(await reportOf(client.folder, text))).toBe(JSON.stringify(live));
  return live;
}

async function runFor(client, ms, speed = 20) {
  const { atMs } = client.last("state");
  await client.ask("speed", { speed });
  await client.ask("resume");
  await client.until("state", (state) => state.atMs > atMs + ms);
}

const INPUTS = [
  { press: "up", hold: "30ms" },
  { set: "heat", to: 40, over: "1s" },
  { press: "up", hold: "5ms", every: "15ms", count: 30, arrivals: "poisson" },
  { stall: "reading", for: "400ms" },
  { reset: "external" },
];

describe.each(["realistic", "ideal"])(
  "with %s timing, a saved run replays to the same report",
  (timing) => {
    const scenario = `${SCENARIO.replace("0ms", "2ms")}timing: ${timing}\n`;
    const files = { ...PANEL, "scenario.yaml": scenario };

    test("at any speed, and after a rewind", async () => {
      const client = await openSession(files);
      for (const [index, step] of INPUTS.entries()) {
        await client.ask("input", { step });
        // A stall ends in a reset within 290 ms, and the last state may be older than the input.
        await runFor(client, step.stall ? 1000 : 300, [7, 30, 1000][index % 3]);
      }
      const first = await expectSameReplay(client);
      expect(first.resets.map(({ cause }) => cause)).toEqual(["watchdog", "external"]);

      await client.ask("rewind", { toMs: first.resets[0].atMs - 300 });
      await client.ask("input", { step: { press: "up" } });
      await runFor(client, 1000);
      const second = await expectSameReplay(client);
      expect(second.resets.map(({ cause }) => cause)).not.toContain("external");
    });

    test("with inputs made in the middle of an instant", async () => {
      const client = await openSession(files);
      for (const to of ["interrupt", "statement", "statement", "event", "statement", "interrupt"]) {
        await client.ask("step", { to });
        await client.ask("input", { step: { press: "up", hold: "1ms" } });
      }
      await runFor(client, 200);
      expect((await expectSameReplay(client)).irqs.D2.raised).toBeGreaterThan(0);
    });
  },
);

test("a run saved while paused on a reset holds that reset", async () => {
  const client = await openSession(STALLED);
  await client.ask("pauseOn", { reset: true });
  await client.ask("speed", { speed: "max" });
  await client.until("state", ({ playback }) => playback.pausedBy === "reset");
  const { text } = await client.ask("record");
  expect((await reportOf(client.folder, text)).resets).toEqual((await client.ask("report")).resets);
});

test("a rewind keeps the inputs before its moment and forgets the rest", async () => {
  const client = await openSession();
  await goTo(client, 100);
  const early = await client.ask("input", { step: { press: "up" } });
  expect(early.atMs).toBe(100 + 1 / 16_000);
  await goTo(client, 500);
  await client.ask("input", { step: { press: "up" } });
  expect((await goTo(client, 900)).events.press.handled).toBe(2);

  await client.ask("rewind", { toMs: 400 });
  expect(client.last("state")).toMatchObject({ atMs: 400, playback: { pausedBy: "rewind" } });
  expect((await goTo(client, 900)).events.press.handled).toBe(1);
});

test("a rewind with replay meets the same reset, until the later inputs are forgotten", async () => {
  const client = await openSession();
  await goTo(client, 100);
  await client.ask("input", { step: { stall: "reading", for: "400ms" } });
  const { resets } = await goTo(client, 900);
  expect(resets).toHaveLength(1);

  await client.ask("rewind", { toMs: 50, replay: true });
  expect(client.last("state")).toMatchObject({ resets: [], playback: { inputsAhead: 1 } });
  // A run that is saved now ends here, so it must not hold a stall that it never meets.
  expect((await client.ask("record")).text).not.toContain("stall");
  await client.ask("input", { step: { press: "up", hold: "10ms" } });
  const again = await goTo(client, 900, { replay: true });
  expect(again.resets.map(({ atMs }) => atMs)).toEqual([resets[0].atMs]);
  expect([again.events.press.handled, again.playback.inputsAhead]).toEqual([1, 0]);
  await expectSameReplay(client);

  await client.ask("rewind", { toMs: 70 });
  expect(await goTo(client, 900)).toMatchObject({ resets: [], events: { press: { handled: 1 } } });
});

test("a press that a rewind lands in still ends", async () => {
  const client = await openSession();
  await goTo(client, 100);
  await client.ask("input", { step: { press: "up", hold: "forever" } });
  await goTo(client, 300);
  await client.ask("input", { step: { release: "up" } });
  await goTo(client, 400);

  await client.ask("rewind", { toMs: 200 });
  await goTo(client, 500);
  await client.ask("input", { step: { press: "up" } });
  expect((await goTo(client, 900)).events.press.handled).toBe(2);
});

test("side by side, each side is the run that it would be alone", async () => {
  const client = await openSession();
  await client.ask("input", { step: { press: "up" } });
  await client.ask("compare", { variant: { params: { workMs: 30 } } });
  await client.ask("input", { step: INPUTS[2] });
  await runFor(client, 1000);
  const a = await expectSameReplay(client);
  const { text } = await client.ask("record");
  const alone = await reportOf(client.folder, text.replace("workMs: 1", "workMs: 30"));
  expect(await client.ask("report", { side: "b" })).toEqual(alone);
  expect(alone.lost.total).toBeGreaterThan(a.lost.total);
  const both = client.all("state").filter(({ b }) => b);
  expect(both.map(({ b }) => b.atMs)).toEqual(both.map(({ atMs }) => atMs));

  await client.ask("compare", { variant: null });
  expect(
    (await client.until("state", ({ b, playback }) => !b && playback.status === "paused")).atMs,
  ).toBe(a.durationMs);
  await expect(client.ask("report", { side: "b" })).rejects.toThrow('no side "b"');
});
