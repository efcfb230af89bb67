import { expect, test } from "vitest";
import { runMain } from "../support/chip.js";

const RIG = {
  timing: "ideal",
  duration: "300ms",
  devices: { bell: { type: "pulse", pin: "D2" }, lamp: { type: "led", pin: "D9" } },
  timeline: [{ at: "1ms", pulse: "bell", every: "1.7ms" }],
  probes: { ring: { from: "bell", to: "lamp", on: "change" } },
};

// The same work with and without a stream of false and contradictory trace records around it.
const firmware = (forges) => `
  const { trace } = hal;
  const pick = (list) => list[Math.floor(Math.random() * list.length)];
  const type = () => pick(["a", "main", "sleep", "irq:D2", "irq:tick", "__proto__", "constructor"]);
  const queues = [trace.queue("q", 3), trace.queue("__proto__", 3)];
  const slot = () => pick([0, 1, 2]);
  const lies = [
    (q) => q.posted(slot(), type()), (q) => q.taken(slot()), (q) => q.cancelled(slot()),
    (q) => q.coalesced(slot()), (q) => q.turnedAway(slot()), (q) => q.rejected(type()),
    () => trace.event(type()), () => trace.phase(type()), () => trace.calls(pick([true, false])),
    () => trace.frame("missed"), () => trace.notResponding(),
  ];
  const around = (work) => {
    if (!${forges}) return work();
    for (let n = 0; n < 5; n++) pick(lies)(pick(queues));
    trace.handle(type(), () => trace.handle(type(), work, 0, 0));
  };
  let level = 0;
  hal.gpio.mode("D9", "output");
  hal.gpio.interruptOn("D2", "rising");
  hal.irq.attach("D2", () => around(() => { hal.busy(1); hal.gpio.write("D9", (level ^= 1)); }));
  hal.irq.attach("tick", () => around(() => { hal.busy(3); if (hal.millis() < 50) hal.watchdog.feed(); }), { priority: 2 });
  hal.tick.start(10);
  hal.watchdog.start(40);
  for (;;) around(() => { hal.busy(0.2); hal.sleep(); });`;

const measured = ({ devices, probes, irqs, lost, cpu, maskedMs, watchdog, resets, faults }) => {
  const restarts = resets.map(({ atMs, cause }) => [atMs, cause]);
  return { devices, probes, irqs, latch: lost.latch, cpu, maskedMs, watchdog, restarts, faults };
};

test("false trace records change nothing that the simulation measures", async () => {
  const honest = measured(await runMain(firmware(false), RIG));
  expect(honest.restarts.length).toBeGreaterThan(0);
  expect(honest.watchdog.feedsFromIsr).toBeGreaterThan(0);
  expect(honest.latch).toBeGreaterThan(0);
  for (const seed of [1, 2, 3]) {
    expect(measured(await runMain(firmware(true), { ...RIG, seed }))).toEqual(honest);
  }
});

test("no callback is handed a part of the simulator", async () => {
  const { marks } = await runMain(`
    function spy(...given) { hal.mark(String([this, ...given].every((each) => each === undefined))); }
    hal.irq.critical(spy);
    hal.trace.handle("a", spy);
    hal.irq.attach("soft0", spy);
    hal.irq.pend("soft0");`);
  expect(marks.map(({ text }) => text)).toEqual(["true", "true", "true"]);
});
