import { expect, test } from "vitest";
import { SignalRecorder } from "../../sim/exports/signals.js";

/** Of a failure from 100 to 200 ms, whose window is 0 to 300 ms. */
function lanesOf(condition, facts, [atMs, endMs] = [100, 200]) {
  const recorder = new SignalRecorder({ atMs, endMs }, { kind: "never", condition }, 1000);
  for (const fact of facts) recorder.see(fact);
  return recorder.finish().lanes;
}

test("a value is cut at the window's ends, and where a new move interrupts a ramp", () => {
  const move = (atMs, from, to, overMs) => ({
    kind: "value",
    device: "t",
    name: "c",
    atMs,
    from,
    to,
    overMs,
  });
  const [{ points }] = lanesOf(
    { kind: "value", device: "t", value: "c" },
    [move(0, 0, 100, 1000), move(500, 20, 20, 0), move(550, 20, 120, 100), move(700, 0, 0, 0)],
    [400, 500],
  );
  expect([...new Set(points.map(String))]).toEqual([
    "300,30",
    "500,50",
    "500,20",
    "550,20",
    "600,70",
  ]);
});

test("a text that was set before the window is shown from its start", () => {
  const texts = [
    [0, "a"],
    [250, "b"],
    [450, "c"],
    [600, "d"],
  ];
  const facts = texts.map(([atMs, text]) => ({ kind: "text", device: "lcd", atMs, text }));
  expect(lanesOf({ kind: "shows", device: "lcd" }, facts, [400, 500])).toMatchObject([
    {
      texts: [
        [300, "b"],
        [450, "c"],
      ],
    },
  ]);
});

test("a fast signal takes bounded room, and one that never changes is left out", () => {
  const edges = Array.from({ length: 10_000 }, (_, index) => ({
    kind: "device",
    device: "clock",
    atMs: index * 0.03,
    active: index % 2 === 0,
  }));
  const steady = { kind: "device", device: "power", atMs: 0, active: true };
  expect(lanesOf({ kind: "active", device: "clock" }, [steady, ...edges])).toMatchObject([
    { name: "clock", high: [[0, expect.closeTo(300, 1)]] },
  ]);
});
