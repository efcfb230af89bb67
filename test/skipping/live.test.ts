import fc from "fast-check";
import { expect, test } from "vitest";
import { asMain, jobFromSource } from "../support/chip.js";
import { onV8 } from "./both-ways.js";

const FIRMWARE = asMain(`let presses = 0, last = 0;
  hal.gpio.mode("D2", "pullup");
  hal.gpio.interruptOn("D2", "falling");
  hal.irq.attach("D2", () => presses++);
  hal.watchdog.start(8);
  while (true) {
    hal.watchdog.feed();
    const seen = hal.irq.critical(() => presses);
    if (hal.elapsed(last) >= 5) { last = hal.millis(); hal.mark(seen); }
    if (seen === 2) while (hal.millis() > 0) {}
  }`);
const SETTINGS = {
  chip: { clock: "4MHz" },
  devices: { up: { type: "button", pin: "D2", bounce: "0ms" } },
};

/** The answers of a live engine. Each command is a function of the present time. */
async function answersTo(commands, { scenario, program }, skipsLoops, polls = []) {
  const answers = [];
  const waiting = [...commands, () => ({ name: "end" })];
  const poll = (nowMs) => {
    polls.push(nowMs);
    const isDue = answers.length === commands.length + 1 - waiting.length;
    return isDue ? JSON.stringify(waiting.shift()(nowMs)) : "";
  };
  const job = { kind: "live", scenario, program: { ...program, skipsLoops } };
  // A skipped stretch is added up in one step, which rounds differently.
  const rounded = (key, value) => (key === "busyMs" ? value.toFixed(9) : value);
  await onV8(job, (json) => answers.push(JSON.parse(json, rounded)), poll);
  return answers;
}

const advance = fc
  .record({
    forMs: fc.constantFrom(0.001, 0.7, 3),
    until: fc.constantFrom(undefined, undefined, undefined, "statement", "interrupt"),
    pauseOn: fc.record({ reset: fc.boolean(), drop: fc.constant(false) }),
  })
  .map(({ forMs, ...how }) => (nowMs) => ({
    name: "advance",
    given: { toMs: nowMs + forMs, ...how },
  }));
const press = fc.constant(() => ({
  name: "input",
  given: { action: "press", device: "up", holdMs: 0.5 },
}));
const timeline = fc
  .tuple(fc.constantFrom(0.02, 0.5, 4, 30), fc.constantFrom(0, 0.3), fc.constantFrom(40, 900))
  .map(([lengthMs, agoMs, width]) => (nowMs) => {
    const toMs = nowMs - agoMs;
    return { name: "timeline", given: { fromMs: Math.max(0, toMs - lengthMs), toMs, width } };
  });

const charts = fc.constant(() => ({
  name: "topics",
  given: { series: { intervalMs: 10, fromMs: 0 } },
}));

test("a live run pauses at the same lines, and draws the same timeline and charts, with and without skipping", async () => {
  const job = await jobFromSource(FIRMWARE, SETTINGS);
  const command = fc.oneof(advance, advance, advance, advance, timeline, timeline, press, charts);
  const commands = fc.sample(command, { seed: 3, numRuns: 120 });
  const plain = await answersTo(commands, job, false);
  expect(await answersTo(commands, job, true)).toEqual(plain);
  expect(plain.map(({ pausedBy }) => pausedBy)).toEqual(
    expect.arrayContaining(["reset", "statement"]),
  );
});

test("a long skip gives the charts each of their samples, with few polls", async () => {
  const body = `const queue = new EventQueue(hal);
    const wait = (ms) => { const from = hal.millis(); while (hal.elapsed(from) < ms) hal.watchdog.feed(); };
    hal.watchdog.start(250);
    hal.irq.attach("tick", () => { queue.post("a"); wait(27); });
    hal.tick.start(130);
    while (true) { wait(170); queue.take(); }`;
  const job = await jobFromSource(asMain(body), SETTINGS);
  const commands = [
    () => ({ name: "advance", given: { toMs: 500 } }),
    () => ({ name: "topics", given: { series: { intervalMs: 10, fromMs: 0 } } }),
  ];
  const [polls, plainPolls] = [[], []];
  const [, { samples }] = await answersTo(commands, job, true, polls);
  expect(samples).toEqual((await answersTo(commands, job, false, plainPolls))[1].samples);
  // The ISR runs from 130 ms to 157 ms, and its event waits until 170 ms.
  const shown = samples
    .slice(12, 17)
    .map(({ cpu, waitingMs }) => [10 * cpu.isr, waitingMs].map(Math.round));
  expect(shown).toEqual([
    [0, 0],
    [10, 10],
    [10, 20],
    [7, 30],
    [0, 40],
  ]);
  expect(polls.length).toBeLessThan(20);
  // A loop that runs must still give the driver its chances to ask for an answer.
  expect(plainPolls.length).toBeGreaterThan(50);
});

test.each([
  ["plays", {}, true],
  ["may pause at a reset", { pauseOn: { reset: true, drop: false } }, true],
  ["steps", { until: "interrupt" }, false],
])("while a live run %s, skipping is on: %j %s", async (_, how, skips) => {
  // Without skipping, this loop makes more facts than a live run keeps.
  const commands = [() => ({ name: "advance", given: { toMs: 400, ...how } })];
  const [{ snapshot }] = await answersTo(
    commands,
    await jobFromSource(FIRMWARE, { ...SETTINGS, chip: { clock: "8MHz" } }),
    true,
  );
  expect(snapshot.forgottenMs < 0).toBe(skips);
});
