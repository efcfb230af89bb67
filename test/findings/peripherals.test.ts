// Misuse of the ADC, the lines and the pins, beside the sound code that looks like it.
import { describe, expect, test } from "vitest";
import { runMain } from "../support/chip.js";
import { expectFindings, IDLE, pulses } from "./support.js";

const SENSORS = {
  devices: {
    room: { type: "temperature", pin: "A0", celsius: 20 },
    flue: { type: "temperature", pin: "A1", celsius: 120 },
  },
};

describe("the ADC", () => {
  const shared = { code: "shared-adc", evidence: { pin: "A0", other: "A1" }, where: "main.ts:1" };
  test.each([
    `hal.adc.start("A0");\nhal.adc.start("A1"); hal.delay(1);`,
    `hal.adc.start("A0");\nhal.delay(1); hal.adc.read("A1");`,
    `hal.adc.start("A0");\nhal.irq.attach("soft0", () => hal.adc.start("A1")); hal.delay(1); hal.irq.pend("soft0"); hal.delay(1);`,
  ])("gives the later pin's result after %j", async (body) => {
    await expectFindings(`${body} if (hal.adc.result() < 1.5) hal.fault("A0");`, SENSORS, shared);
  });

  test.each([
    `hal.irq.attach("tick", () => hal.adc.read("A1")); hal.tick.start(0.997);
      while (true) hal.irq.critical(() => hal.adc.read("A0"));`,
    `hal.irq.attach("tick", () => hal.adc.read("A0")); hal.tick.start(0.997); while (true) hal.adc.read("A0");`,
    `let left = 9; hal.irq.attach("adc", () => { if (left--) hal.adc.start(left % 2 ? "A0" : "A1"); hal.adc.result(); });
      hal.adc.start("A0");`,
  ])("is used soundly by %j", (body) => expectFindings(body, { ...SENSORS, duration: "50ms" }));
});

test.each([
  `for (const n of [1, 2]) hal.irq.attach("timer0", () => hal.mark(n));`,
  `const isr = () => {}; hal.irq.attach("timer0", isr);\nhal.irq.attach("timer0", isr, { priority: 2 });`,
  `if (hal.resetCause() === "power-on") { hal.irq.attach("timer0", () => {}); hal.reset(); }\nhal.irq.attach("timer0", () => {});`,
])("no ISR is replaced by %j", (body) => expectFindings(body, {}));

test("an avr watchdog stops, and one that never ran needs no stopping", async () => {
  await expectFindings("hal.watchdog.start(50); hal.watchdog.stop();", {
    chip: { watchdog: "avr" },
  });
  await expectFindings("hal.watchdog.stop();", {});
});

test("requests before the first ISR are lost only if firmware then attaches one", async () => {
  const run = async (rest) => {
    const body = `hal.gpio.interruptOn("D3", "rising"); hal.delay(50); ${rest}`;
    const settings = pulses({ at: "1ms", every: "1ms", count: 5 });
    const { irqs, lost, facts } = await runMain(body, settings, { facts: true });
    const { raised, serviced, cleared, pending } = irqs.D3;
    expect(serviced + irqs.D3.lost + cleared + pending).toBe(raised);
    expect(facts.filter(({ outcome }) => outcome === "lost")).toHaveLength(lost.latch);
    return lost.total;
  };
  expect(await run("hal.reset();")).toBe(0);
  expect(await run(`hal.irq.clear("D3"); hal.irq.attach("D3", () => {});`)).toBe(0);
  expect(await run(`hal.irq.attach("D3", () => {});`)).toBe(4);
});

test.each([
  ["hal.irq.critical(() => { log(); total++; });", "main.ts:2"],
  ["hal.irq.mask(); log(); log(); total++; hal.irq.unmask();", "main.ts:2"],
  ["hal.irq.mask(); log(); hal.irq.unmask(); total++;", undefined],
  ["log(); total++;", undefined],
])("a lost update in %j names the unmask at %s", async (turn, unmaskedAt) => {
  const { findings } = await runMain(
    `let total = 0; const log = () => { hal.irq.mask();
    hal.irq.unmask(); }; hal.irq.attach("D3", () => hal.irq.critical(() => total++)); hal.gpio.interruptOn("D3", "rising");
    while (true) { ${turn} }`,
    { ...pulses({ at: "1ms", every: "100us", arrivals: "poisson" }), duration: "50ms" },
  );
  expect(findings[0].code).toBe("lost-update");
  expect(findings[0].evidence.unmaskedAt).toBe(unmaskedAt);
});

describe("contact-bounce", () => {
  const PRESSES = {
    timing: "realistic",
    chip: { clock: "2MHz" },
    devices: { button: { type: "button", pin: "D2" } },
    timeline: [{ at: "100ms", press: "button", every: "200ms", count: 4 }],
  };
  const SET_UP = `hal.gpio.mode("D2", "pullup"); hal.gpio.mode("D9", "output");
    const toggle = () => hal.gpio.write("D9", !hal.gpio.read("D9")); let last = -99;`;
  const on = (trigger, isr) =>
    `hal.gpio.interruptOn("D2", "${trigger}"); hal.irq.attach("D2", () => { ${isr} });`;
  const QUEUE = "const queue = new EventQueue(hal, { capacity: 64 });";
  const LOCK_OUT = "if (hal.millis() - last < 20) return; last = hal.millis(); toggle();";
  const QUIET = `const quiet = hal.millis() - last >= 20; last = hal.millis(); if (!quiet || hal.gpio.read("D2")) return;`;

  test.each([
    ["an ISR", "repeated", on("falling", "toggle();")],
    [
      "a slow handler",
      "repeated",
      `${QUEUE} ${on("falling", `queue.post("a");`)} runLoop(hal, queue, { a() { hal.busy(9); hal.mark("press"); } });`,
    ],
    [
      "a flag",
      "repeated",
      `let flag; ${on("falling", "flag = true;")} while (true) if (flag) { flag = false; toggle(); }`,
    ],
    [
      "polling",
      "repeated",
      `while (true) { const now = hal.gpio.read("D2"); if (now < last) toggle(); last = now; }`,
    ],
    ["a lock-out after the press", "on-release", on("falling", LOCK_OUT)],
    ["a lock-out after the release", "on-press", on("rising", LOCK_OUT)],
  ])("is found in %s", async (_, how, body) => {
    await expectFindings(SET_UP + body, PRESSES, {
      code: "contact-bounce",
      evidence: { device: "button", how },
    });
  });

  test.each([
    ["a quiet time in the ISR", on("change", `${QUIET} toggle();`)],
    [
      "a note of each ignored bounce",
      on(
        "change",
        `const quiet = hal.millis() - last >= 20; last = hal.millis(); if (quiet) toggle();\nelse hal.mark("bounce");`,
      ),
    ],
    [
      "a timer that each edge restarts",
      `${on("change", `hal.timer.once("timer0", 20);`)} hal.irq.attach("timer0", () => hal.gpio.read("D2") || toggle());`,
    ],
    [
      "a debouncing handler",
      `${QUEUE} ${on("change", `queue.post("a");`)} runLoop(hal, queue, { a() { ${QUIET} toggle(); } });`,
    ],
    ["an output that runs by itself", `${on("change", "")} while (true) toggle();`],
    [
      "a burst of output for each press",
      `let flag; ${on("change", `${QUIET} flag = true;`)} while (true) if (flag) { flag = false; for (let n = 0; n < 400; n++) toggle(); }`,
    ],
    ["an output that is only set", on("falling", `hal.gpio.write("D9", 1);`)],
  ])("is not found with %s", async (_, body) => {
    for (const seed of [1, 2, 3]) await expectFindings(SET_UP + body, { ...PRESSES, seed });
  });
});

describe("hidden-edge", () => {
  const alerts = (secondAt) => ({
    duration: "2s",
    devices: {
      motor: { type: "temperature", pin: "A0", alert: "D2" },
      battery: { type: "temperature", pin: "A1", alert: "D2" },
    },
    timeline: [
      { at: "450ms", set: "motor", to: 90 },
      { at: secondAt, set: "battery", to: 90 },
    ],
  });
  const EDGE = `hal.gpio.interruptOn("D2", "falling"); hal.irq.attach("D2", () => hal.gpio.read("D2"));`;

  test("needs a pin that firmware has stopped reading", async () => {
    await expectFindings(EDGE + IDLE, alerts("950ms"), { code: "hidden-edge", atMs: 1000 });
    await expectFindings(
      `${EDGE} while (true) { hal.gpio.read("D2"); hal.delay(300); }`,
      alerts("950ms"),
    );
  });

  test("is not two alerts that one request serves", () =>
    expectFindings(EDGE + IDLE, alerts("450ms")));
});

describe.each([
  ["temperature", { pin: "A0", celsius: 50 }, "(volts - 0.5) * 100"],
  ["smoke", { pin: "D4", analog: "A0" }, "((volts - 0.3) / 3) * 100 + 50"],
])("noise on %s", (type, keys, value) => {
  const read = async (settings, extra = "") => {
    const { marks } = await runMain(
      `for (let n = 0; n < 900; n++) { ${extra} hal.delay(n + 1 - hal.trace.now());
        const volts = hal.adc.read("A0"); hal.mark(${value}); }`,
      { timing: "ideal", devices: { sensor: { type, ...keys, noise: 2 } }, ...settings },
    );
    return marks.map(({ text }) => Number(text));
  };

  test("has the deviation asked for", async () => {
    const values = await read({});
    const deviation = Math.sqrt(values.reduce((sum, each) => sum + (each - 50) ** 2, 0) / 900);
    expect(deviation).toBeGreaterThan(1.85);
    expect(deviation).toBeLessThan(2.15);
  });

  test("follows the seed, and not how often firmware reads", async () => {
    const values = await read({});
    expect(await read({}, `hal.adc.read("A0");`)).toEqual(values);
    expect(await read({ seed: 2 })).not.toEqual(values);
  });
});

test("a noisy smoke detector chatters at its threshold", async () => {
  const { devices } = await runMain(IDLE, {
    devices: { smoke: { type: "smoke", pin: "D4", noise: 2 } },
    timeline: [{ at: "0ms", set: "smoke", to: 50 }],
  });
  expect(devices.smoke.activations).toBeGreaterThan(10);
});
