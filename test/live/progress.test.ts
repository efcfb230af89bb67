// Long work tells how far it has come.
import { expect, test } from "vitest";
import { FIRMWARE, openSession, SCENARIO } from "./panel.js";

// Each reading computes, so that simulated time costs wall time.
const SLOW = {
  "main.ts": FIRMWARE.replace(
    "hal.busy(params.workMs);",
    "let sum = 0; for (let i = 0; i < 10000; i++) sum = (sum * 31 + i) % 9973;",
  ),
  "scenario.yaml": `${SCENARIO}duration: 100h\nexpect: { resets.count: 0 }\n`,
};

test.each([{ type: "check" }, { type: "export", format: "html" }])(
  "$type tells its progress",
  async (request) => {
    const client = await openSession(SLOW);
    await client.ask("pause");
    client.write(JSON.stringify(request));
    const first = await client.next("progress", ({ fraction }) => fraction > 0);
    const later = await client.next("progress", ({ fraction }) => fraction > first.fraction);
    expect(later.request).toBe(request.type);
    expect(later.fraction).toBeLessThan(1);
  },
);

test("a far seek says where it is going, and only while it goes", async () => {
  const client = await openSession(SLOW);
  await client.ask("seek", { toMs: 100 });
  expect(client.last("state").playback).not.toHaveProperty("seekMs");
  client.write(JSON.stringify({ type: "seek", toMs: 3e8 }));
  const { atMs, playback } = await client.next("state", (state) => state.atMs > 100);
  expect(playback).toMatchObject({ status: "seeking", seekMs: 3e8 });
  expect(atMs).toBeLessThan(3e8);
});

test("a timeline of history that the engine has forgotten tells the progress of its replay", async () => {
  const client = await openSession(SLOW);
  await client.ask("seek", { toMs: 120_000 });
  client.write(JSON.stringify({ type: "timeline", fromMs: 0, toMs: 120_000, width: 100 }));
  const { request, fraction } = await client.next("progress", (each) => each.fraction > 0);
  expect(request).toBe("timeline");
  expect(fraction).toBeLessThan(1);
});
