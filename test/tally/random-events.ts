// Random firmware whose ISRs post events, most of which are handled before anything else happens.
import { Random } from "../../hal/mcu/random.js";

export function randomEvents(seed: number) {
  const stream = new Random(seed, "events");
  const below = (limit: number): number => Math.floor(stream.next() * limit);
  const pick = (...choices) => choices[below(choices.length)];
  const rarely = (...choices) => (stream.next() < 0.2 ? pick(...choices) : undefined);
  /** A statement that runs once in some calls. */
  const sometimes = (...statements) =>
    `if (++calls % ${2 + below(90)} === 0) ${pick(...statements)};`;
  const busy = (): string => `hal.busy(${pick(0, 0.01, 0.05, "(calls % 7) / 50")});`;
  const unusual = (): string =>
    sometimes(
      `hal.busy(${pick(0.4, 1.2, 3, 12)})`,
      'hal.irq.pend("soft0")',
      'queue.post("b", "text")',
      "hal.watchdog.feed()",
      "hal.irq.critical(() => hal.busy(0.02))",
      "hal.irq.critical(() => hal.busy(1.1))",
      'hal.gpio.write("D13", calls % 4 < 2)',
      'other?.post("b")',
      "hal.irq.disable('D2'), hal.delay(2), hal.irq.enable('D2')",
    );
  const isr = (line: string, type: string): string => `hal.irq.attach("${line}", () => {
    ${busy()} ${rarely(unusual()) ?? ""} queue.post("${type}", calls); ${rarely(unusual()) ?? ""}
  }, { priority: ${1 + below(3)} });`;
  const handler = (): string =>
    `() => { ${busy()} ${unusual()} ${rarely(sometimes("throw new Error()", "hal.reset()")) ?? ""} }`;
  const queueOptions =
    rarely(
      "priorities: { b: 2 }, maxUrgentInARow: 2",
      'coalesce: ["a"]',
      'overflow: "drop-oldest"',
    ) ?? "";
  const budget = `{ ${rarely("budgetMs: 0.1", "budgetMs: 1") ?? ""} }`;
  const turn = `runOnce(hal, queue, handlers, ${budget})`;
  const loop = pick(
    `runLoop(hal, queue, handlers, ${budget});`,
    `runLoop(hal, queue, handlers, ${budget});`,
    `while (true) { hal.watchdog.feed(); if (!${turn}) hal.sleep(); }`,
    `while (true) { if (${turn}) ${sometimes("hal.watchdog.feed()")} else hal.sleep(); }`,
    `while (true) { hal.sleep(); ${turn}; hal.watchdog.feed(); }`,
  );
  const body = `let calls = 0;
    const queue = new EventQueue(hal, { capacity: ${pick(0, 1, 2, 8, 8)}, ${queueOptions} });
    const other = ${rarely('new EventQueue(hal, { name: "other" })')};
    const handlers = { a: ${handler()}, b: ${handler()} };
    hal.gpio.mode("D13", "output");
    hal.gpio.mode("D2", "pullup");
    hal.gpio.interruptOn("D2", "change");
    ${isr("tick", "a")} ${isr("timer0", "b")} ${isr("D2", pick("a", "b"))}
    hal.irq.attach("soft0", () => queue.post("b"));
    hal.tick.start(${pick(0.2, 0.5, 1, 1, 2)});
    hal.timer.every("timer0", ${pick(3.3, 7, 41)});
    ${pick(`hal.watchdog.start(${pick(3, 10, 50)});`, "")}
    ${loop}`;
  const stall = {
    at: `${below(200)}ms`,
    stall: pick("main", "a", "irq:tick"),
    for: pick("0.3ms", "11ms"),
  };
  const settings = {
    duration: "300ms",
    seed,
    timing: rarely("ideal") ?? "realistic",
    devices: {
      key: { type: "button", pin: "D2", ...pick({ bounce: "4ms" }, {}) },
      lamp: { type: "led", pin: "D13" },
    },
    timeline: [{ at: "5ms", every: "30ms", press: "key", hold: "12ms" }, ...pick([stall], [])],
    ...rarely({ deadlines: { a: "0.5ms" } }),
  };
  return { body, settings };
}
