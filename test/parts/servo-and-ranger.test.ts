import { describe, expect, test } from "vitest";
import { codesOf, IDLE } from "../findings/support.js";
import { marksOf, runMain } from "../support/chip.js";

describe("a servo", () => {
  const run = (body, more = {}) =>
    runMain(body, { devices: { arm: { type: "servo", pin: "D9" } }, timing: "ideal", ...more });
  const pulses = (ms) => `hal.pwm.write("D9", ${ms} / 20, 50);`;

  test("turns at 60° in 100 ms, from the end of the first pulse", async () => {
    const report = await run(`${pulses(2.4)} ${IDLE}`, {
      checks: { slow: { never: "arm.angle > 150" } },
    });
    expect(report.checks.slow.firstAtMs).toBeCloseTo(102.4, 3);
    expect(report.devices.arm).toMatchObject({
      activeMs: 150,
      values: { angle: { last: 180, min: 90 } },
    });
  });

  test.each([
    ["stops at its end", pulses(0.45), 0],
    ["ignores a change within its dead band", pulses(1.476), 90],
    ["follows one just outside it", pulses(1.478), 90.58],
    ["stops 60 ms after the last pulse", `${pulses(2.4)} hal.delay(10); hal.pwm.stop("D9");`, 126],
  ])("%s", async (_, body, angle) => {
    const report = await run(`${body} ${IDLE}`);
    expect(report.devices.arm.values.angle.last).toBeCloseTo(angle, 2);
    expect(report.findings).toEqual([]);
  });

  test("says that PWM at the default 1 kHz is not its signal", async () => {
    expect((await run(`\nhal.pwm.write("D9", 0.5); ${IDLE}`)).findings).toMatchObject([
      { code: "servo-signal", where: "main.ts:2", evidence: { widthMs: 0.5, periodMs: 1 } },
    ]);
  });

  const pulse = 'hal.gpio.write("D9", 1); hal.delay(ms); hal.gpio.write("D9", 0);';
  const nextWidth = "const ms = [1, 1, 2, 1, 1.2, 1.4, 1.2][n++ % 7];";
  test.each([
    [
      "in an ISR",
      `hal.irq.attach("tick", () => { ${nextWidth} ${pulse} }); hal.tick.start(20); ${IDLE}`,
    ],
    [
      "masked",
      `while (true) { ${nextWidth} hal.irq.critical(() => { ${pulse} }); hal.delay(18); }`,
    ],
    ["in the loop", `while (true) { ${nextWidth} ${pulse} hal.delay(18); }`],
  ])("finds no jitter in pulses that change on purpose, %s", async (_, body) => {
    const report = await run(`let n = 0; hal.gpio.mode("D9", "output"); ${body}`, {
      timing: "realistic",
    });
    expect(codesOf(report).filter((code) => code.startsWith("servo"))).toEqual([]);
  });

  test("blames the critical section that holds up the timer which ends a pulse", async () => {
    const report = await run(`hal.gpio.mode("D9", "output");
      hal.irq.attach("timer0", () => hal.gpio.write("D9", 0));
      hal.irq.attach("tick", () => { hal.gpio.write("D9", 1); hal.timer.once("timer0", 1.5); });
      hal.tick.start(20); hal.delay(101.4);
      hal.irq.critical(() => hal.busy(0.5)); ${IDLE}`);
    expect(report.findings).toMatchObject([
      {
        code: "servo-jitter",
        where: "main.ts:5",
        evidence: { heldBy: "mask", widthMs: 1.9, nextMs: 1.5, count: 1 },
      },
    ]);
  });
});

describe("a ranger", () => {
  const run = (body, cm = 100) =>
    runMain(
      `hal.gpio.mode("D7", "output");
       const trigger = (ms) => { hal.gpio.write("D7", 1); hal.delay(ms); hal.gpio.write("D7", 0); };
       ${body}`,
      {
        devices: { eye: { type: "ultrasonic", trigger: "D7", echo: "D8", cm } },
        duration: "100ms",
      },
      { facts: true },
    );
  const MEASURE = `trigger(0.01); while (!hal.gpio.read("D8")) {}
    const from = hal.micros(); while (hal.gpio.read("D8")) {}
    hal.mark(Math.round((hal.micros() - from) / 58));`;

  test.each([
    [2, 0.116],
    [400, 23.2],
    [401, 38],
  ])("at %d cm has an echo of %d ms, and ignores a trigger meanwhile", async (cm, ms) => {
    const report = await run("trigger(0.01); hal.delay(0.25); trigger(0.01);", cm);
    expect(report.devices.eye).toMatchObject({ activations: 1, activeMs: ms });
    const [, , fell, rose] = report.facts.filter(({ kind, atMs }) => kind === "pin" && atMs > 0);
    expect(rose.atMs - fell.atMs).toBeCloseTo(0.2, 9);
    expect(report.findings).toEqual([]);
  });

  test("ignores a short trigger, and says so", async () => {
    const report = await run("trigger(0.005);");
    expect(report.devices.eye.activations).toBe(0);
    expect(report.findings).toMatchObject([
      { code: "pulse-too-short", where: "main.ts:2", evidence: { device: "eye", limitMs: 0.01 } },
    ]);
  });

  test.each([
    [3, "100", []],
    [5.69, "110", ["echo-timed-late"]],
    [0.1, "86", ["echo-timed-late"]],
  ])("with an ISR of 0.9 ms from %d ms on, reads %s cm", async (atMs, cm, codes) => {
    const report = await run(
      `hal.irq.attach("timer0", () => hal.busy(0.9)); hal.timer.once("timer0", ${atMs}); ${MEASURE}`,
    );
    expect([marksOf(report), codesOf(report)]).toEqual([[cm], codes]);
    for (const { where, evidence } of report.findings)
      expect([where, evidence.heldBy]).toEqual(["main.ts:3", "irq:timer0"]);
  });

  test("finds nothing in a short ISR at an edge that firmware does not wait for", async () => {
    const report =
      await run(`hal.irq.attach("timer0", () => hal.busy(0.1)); hal.timer.once("timer0", 0.22);
      hal.gpio.interruptOn("D8", "falling"); hal.irq.attach("D8", () => hal.mark("end"));
      trigger(0.01); while (true) hal.irq.critical(() => hal.sleep());`);
    expect([marksOf(report), codesOf(report)]).toEqual([["end"], []]);
  });

  test("may be measured with interrupts masked", async () => {
    const report = await run(`hal.irq.critical(() => { ${MEASURE} });`, 10);
    expect([marksOf(report), codesOf(report)]).toEqual([["10"], []]);
  });
});
