import { expect, test } from "vitest";
import { runMain } from "../support/chip.js";

const QUEUE = "const events = new EventQueue(hal);";
const RUN = "runLoop(hal, events, handlers);";
const LOOPER = "const looper = new Looper(hal);";
const LOOP = "looper.loop(handlers);";
const TIMERS = "const timers = new SoftwareTimers(hal, events);";
const DIRECT = "const events = new DirectCalls(hal, handlers);";
const onTick = (post) => `hal.tick.start(5); hal.irq.attach("tick", () => ${post});`;

// The set-up is on line 1, the typo on line 2, and the loop on line 4.
test.each([
  ["runLoop", QUEUE, `events.post("bel");`, RUN],
  ["runOnce", QUEUE, `events.post("bel");`, "runOnce(hal, events, handlers);"],
  ["an ISR", QUEUE, onTick(`events.post("bel")`), RUN],
  ["a handler", QUEUE, `handlers.bell = () => events.post("bel"); events.post("bell");`, RUN],
  ["a software timer", QUEUE + TIMERS, `timers.after(9, "bel");`, RUN],
  ["direct calls", DIRECT, onTick(`events.post("bel")`), "hal.delay(20);"],
  ["a timer with direct calls", DIRECT + TIMERS, `timers.every(9, "bel");`, "hal.delay(20);"],
  ["Looper.post", LOOPER, `looper.post("bel");`, LOOP],
  ["Looper.postDelayed", LOOPER, `looper.postDelayed("bel", 9);`, LOOP],
  ["Looper.postAfterWork", LOOPER, `looper.postAfterWork("bel", 9);`, LOOP],
  ["Looper.postInput in an ISR", LOOPER, onTick(`looper.postInput("bel")`), LOOP],
  [
    "the wrong one of two queues",
    `${QUEUE} const other = new EventQueue(hal); other.post("bel");`,
    `events.post("bel");`,
    `other.post("bel"); ${RUN}`,
  ],
])("with %s, an event with no handler is a fault at its post", async (_, setUp, typo, loop) => {
  const { faults } = await runMain(
    `const handlers = { bell() {}, knock() {} }; ${setUp}\n${typo}\nhal.mark("next");\n${loop}`,
  );
  const message = expect.stringContaining(
    'the event "bel" has no handler. There are handlers for "bell", "knock".',
  );
  expect(faults).toMatchObject([{ where: "main.ts:2", message }]);
});
