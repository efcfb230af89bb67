import { expect, test } from "vitest";
import {
  arrivalMs,
  latencySegments,
} from "../../dashboard/client/views/timeline/latency-segments.js";
import { TrailSearch } from "../../sim/engine/live/trail.js";
import { runMain } from "../support/chip.js";

const QUEUE = "const events = new EventQueue(hal, { capacity: 2 });";
const TICK = `hal.tick.start(5); hal.irq.attach("tick", () => {
  hal.busy(0.5); events.post("work"); hal.busy(1);
});`;

test.each([
  ["a heavy ISR", `const events = new DirectCalls(hal, handlers); ${TICK}`],
  ["an ISR that goes on after its post", `${QUEUE} ${TICK} runLoop(hal, events, handlers);`],
  [
    "a loop that pauses between its take and its handler",
    `${QUEUE} ${TICK} while (true) {
       if (!events.take()) continue;
       hal.busy(1);
       hal.trace.handle("work", handlers.work);
     }`,
  ],
])("with %s, the legs add up to the report's latency", async (_, body) => {
  const report = await runMain(
    `const handlers = { work: () => hal.busy(7) }; ${body}`,
    { duration: "100ms" },
    { facts: true },
  );
  const latencies = [];
  for (const journey of report.facts.filter(({ kind }) => kind === "journey")) {
    const search = new TrailSearch(journey);
    for (const fact of report.facts) search.add(fact);
    const legs = latencySegments(search.trail);
    const endMs = arrivalMs(search.trail);
    expect([...legs.map((leg) => leg.startMs), endMs]).toEqual([
      journey.causeMs,
      ...legs.map((leg) => leg.endMs),
    ]);
    if (search.trail.handler) latencies.push(endMs - journey.causeMs);
  }
  expect(Math.max(...latencies)).toBeCloseTo(report.events.work.latencyMs.max, 9);
});
