// Code that does not return, and what an injected stall is blamed for.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { jobFromSource, runInProcess, runMain, runScenario } from "../support/chip.js";
import { codesOf, expectFindings, findingsOf, IDLE, pulses } from "./support.js";

/** Runs a lab with `added` put before the first `anchor` in its main.ts, and gives that line. */
async function runEdited(lab, anchor, added) {
  const { scenario, firmware } = loadScenario(lab, { set: ["duration=2s"] });
  const text = readFileSync(join(dirname(firmware), "main.ts"), "utf8");
  const line = text.slice(0, text.indexOf(anchor)).split("\n").length;
  const overlay = { [firmware]: text.replace(anchor, `${added} ${anchor}`) };
  const { program } = await compileFirmware({ main: firmware, timing: scenario.timing, overlay });
  return [runInProcess({ scenario, program }).findings, `main.ts:${line}`];
}

/** A slow clock, so that a minute of spinning is quick to run. */
const MINUTE = { timing: "realistic", chip: { clock: "20kHz" }, duration: "60s" };
const SET_UP = { code: "never-returns", evidence: { running: "main" } };

describe("never-returns", () => {
  test("names a handler's loop that counts the wrong way", async () => {
    const loop = "for (let i = 0; i < 3; i--) hal.busy(workMs);";
    const [findings, where] = await runEdited("hello", "lit = !lit;", loop);
    expect(findings).toMatchObject([
      { code: "never-returns", evidence: { running: "press" }, where },
    ]);
  });

  test.each(["let setpoint", "hal.watchdog.start"])(
    "names the boiler's set-up at %s",
    async (at) => {
      const [findings, where] = await runEdited("boiler", at, "while (true) {}");
      expect(findings).toMatchObject([{ ...SET_UP, where }]);
    },
  );

  test("names an ISR, and not the handler that it interrupted", async () => {
    const findings = await findingsOf(
      `hal.gpio.interruptOn("D3", "rising"); hal.irq.attach("D3", () => {
        while (true) hal.sleep();
      }); hal.trace.handle("work", () => hal.busy(500));`,
      { ...pulses({ at: "100ms" }), duration: "2s" },
    );
    expect(findings[0]).toMatchObject({ evidence: { running: "irq:D3" }, where: "main.ts:2" });
  });

  test.each([
    ["a wait for a pin", `hal.gpio.mode("D2", "pullup");\nwhile (hal.gpio.read("D2")) {}`],
    [
      "a blink",
      `hal.gpio.mode("D9", "output");\nfor (let i = 0; i < 3; i--) { hal.gpio.write("D9", i % 2); hal.delay(90); }`,
    ],
    ["a helper's loop", "const wait = () => {\nwhile (true) {} };\nwait();"],
  ])("names set-up that is stuck in %s", async (_, setUp) => {
    await expectFindings(`${setUp}\n${IDLE}`, MINUTE, { ...SET_UP, where: "main.ts:2" });
  });

  test.each([
    "const main = () => {\nfor (;;);\nfor (;;); }; export default main;",
    "function main() {\nfor (;;);\nfor (;;); } export { main as default };",
    "export default () => {\nfor (;;);\nfor (;;); };",
    "export default function main() {}\nfor (;;);",
  ])("finds the set-up of %j", async (source) => {
    const { findings } = runInProcess(await jobFromSource(source, MINUTE));
    expect(findings).toMatchObject([{ ...SET_UP, where: "main.ts:2" }]);
  });

  const POLL = `hal.gpio.write("D9", !hal.gpio.read("D2"));`;
  test.each([
    "while (true) {}",
    `while (true) { ${POLL} }`,
    `const loop = () => { ${POLL} }; while (true) loop(); function later() {}`,
    `let running = true; while (running) { ${POLL} } hal.mark("bye");`,
    `if (hal.resetCause() === "power-on") while (true) { ${POLL} } ${IDLE}`,
    `while (hal.millis() < 90000) { hal.gpio.write("D9", hal.millis() & 512); } ${IDLE}`,
    `hal.delay(90000); ${IDLE}`,
    "",
  ])("spares the honest %j", async (loop) => {
    await expectFindings(
      `hal.gpio.mode("D2", "pullup"); hal.gpio.mode("D9", "output"); ${loop}`,
      MINUTE,
    );
  });

  test("gives one long wait in a handler ten seconds, and goes when it returns", async () => {
    const body = `hal.trace.handle("save", () => hal.busy(12000)); ${IDLE}`;
    await expectFindings(body, { duration: "9s" });
    await expectFindings(body, { duration: "11s" }, { code: "never-returns" });
    await expectFindings(body, { duration: "13s" });
  });
});

describe("an injected stall", () => {
  const stalled = (target, forMs) =>
    runScenario("boiler", [
      "duration=2s",
      `timeline=[{ at: 1s, stall: "${target}", for: ${forMs}ms }]`,
    ]);

  test.each(["reading", "main", "irq:adc"])("in %s blames no line", async (target) => {
    const report = await stalled(target, 800);
    expect(report.resets).toMatchObject([
      { injected: true, explanation: expect.stringContaining("injected stall") },
    ]);
    expect(codesOf(report)).toContain("watchdog-timeout");
    for (const { where, evidence, message } of report.findings) {
      expect([where, evidence.injectedMs]).toEqual([null, 800]);
      expect(message).toContain("injected stall of 800 ms");
    }
  });

  test("does not excuse the firmware's own long work", async () => {
    const report = await runMain(
      `hal.irq.attach("tick", () => hal.busy(hal.millis() === 200 ? 5 : 0)); hal.tick.start(100);
      hal.watchdog.start(900); hal.busy(5000);`,
      { timing: "ideal", timeline: [{ at: "50ms", stall: "irq:tick", for: "20ms" }] },
    );
    expect(report.resets[0].injected).toBe(false);
    expect(report.findings).toMatchObject([
      { code: "heavy-isr", where: null, evidence: { longestMs: 20, injectedMs: 20 } },
      { code: "heavy-isr", where: "main.ts:1", evidence: { longestMs: 5 } },
      { code: "watchdog-timeout", where: "main.ts:2" },
    ]);
  });
});

test("a sleep that never ended is not worded as if it had", async () => {
  const body = `const queue = new EventQueue(hal); hal.irq.attach("timer0", () => queue.post("a"));
    hal.timer.once("timer0", 100); hal.delay(100); hal.sleep();`;
  const [ongoing] = await findingsOf(body);
  expect(ongoing.message).toContain("slept for 900 ms so far");
  const [cut] = await findingsOf(body, { timeline: [{ at: "950ms", reset: "external" }] });
  expect(cut.message).toContain("850 ms, until a reset");
});

test("a burst that overflowed its queue is explained after it has ended", async () => {
  const report = await runScenario("sensor-queue", ["params.samples=50", "params.capacity=16"]);
  expect(report.findings).toMatchObject([{ code: "queue-overflow", evidence: { lost: 14 } }]);
});

test("a Looper that is not responding names the handler that holds it", async () => {
  const { findings } = await runScenario("looper/not-responding");
  const found = findings.find(({ code }) => code === "not-responding");
  expect(found.evidence.ranMs).toBe(5000);
  expect(found.where).toMatch(/^main\.ts:/);
});
