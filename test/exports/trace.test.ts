import { describe, expect, test } from "vitest";
import { MOST_TRACE_EVENTS, Trace } from "../../sim/exports/trace.js";
import { exported, OVERLOADED, overloaded } from "./exported.js";

/** Reads as Perfetto does: in order of time, ties in the file's order, with a stack for each track. */
function read(text) {
  const events = JSON.parse(text).traceEvents.filter(({ ph }) => ph !== "M");
  const stacks = {};
  const slices = [];
  const arrows = {};
  for (const event of events.sort((a, b) => a.ts - b.ts)) {
    stacks[event.tid] ??= [];
    const stack = stacks[event.tid];
    if (event.ph === "B") stack.push({ ...event, parent: stack.at(-1)?.name });
    if (event.ph === "E") {
      expect(stack.at(-1).name).toBe(event.name);
      slices.push({ ...stack.pop(), end: event.ts });
    }
    if (event.ph === "s") arrows[event.id] = { from: stack.at(-1) };
    if (event.ph === "f") arrows[event.id].to = stack.at(-1);
  }
  expect(Object.values(stacks).flat()).toEqual([]);
  return { events, slices, arrows: Object.values(arrows) };
}

describe.each(["realistic", "ideal"])("with %s timing", async (timing) => {
  const { report, text } = await exported("trace", OVERLOADED, overloaded(timing));

  test("every ISR and handler is a slice, nested as it ran", () => {
    const { slices } = read(text);
    const named = (name) => slices.filter((slice) => slice.name === name && slice.cat !== "device");
    expect(named("irq:D3")).toHaveLength(report.irqs.D3.serviced);
    expect(named("door")).toHaveLength(report.events.door.handled);
    expect(named("irq:D3").map(({ parent }) => parent)).toEqual(
      expect.arrayContaining(["door", "irq:tick"]),
    );
    expect(named("door").filter(({ parent }) => parent)).toEqual([]);
  });

  test("a reset closes the firmware's slices, and the end all others", () => {
    const slices = read(text).slices.filter(({ cat }) => cat !== "device");
    const resetAt = report.resets[0].atMs * 1000;
    expect(slices.filter(({ ts, end }) => ts < resetAt - 0.001 && end > resetAt + 0.001)).toEqual(
      [],
    );
    const endsOf = (how) => slices.filter(({ args }) => args.ended === how).map(({ end }) => end);
    expect(endsOf("reset")[0]).toBeCloseTo(resetAt, 3);
    expect(new Set(endsOf("open"))).toEqual(new Set([50_000]));
  });

  test("an arrow leads to each handler from the ISR that posted its event", () => {
    const { arrows } = read(text);
    expect(arrows).toHaveLength(report.events.door.handled);
    for (const { from, to } of arrows) {
      expect([from.name, to.name]).toEqual(["irq:D3", "door"]);
      expect(from.ts - from.args.latencyUs).toBeCloseTo(to.ts - to.args.latencyUs, 3);
    }
  });

  test("depth is a counter, and each loss an instant", () => {
    const { events } = read(text);
    const depths = events
      .filter(({ name }) => name === "Queue events")
      .map(({ args }) => args.depth);
    expect(Math.max(...depths)).toBe(3);
    expect(events.filter(({ cat }) => cat === "lost")).toHaveLength(report.lost.total);
  });
});

test("a run with too many events is refused", () => {
  const trace = new Trace(() => {}, { name: "", scenario: { devices: {} } });
  const span = { kind: "span", lane: "isr", name: "tick", depth: 0, startMs: 100, endMs: 100 };
  expect(() => {
    for (let count = 0; count <= MOST_TRACE_EVENTS / 2; count++) trace.see(span);
  }).toThrow("A trace holds up to 2,000,000 events");
});
