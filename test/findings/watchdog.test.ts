import { describe, expect, test } from "vitest";
import { runMain } from "../support/chip.js";
import { codesOf, expectFindings, findingsOf, IDLE } from "./support.js";

const loop = (tickMs, workMs) => `const queue = new EventQueue(hal); hal.watchdog.start(250);
  hal.irq.attach("tick", () => queue.post("reading")); hal.tick.start(${tickMs});
  runLoop(hal, queue, {
    reading: () => hal.busy(${workMs}) });`;
const stalls = (...times) => times.map((at) => ({ at, stall: "reading", for: "1s" }));

test("watchdog-fed-in-isr needs a running watchdog, and a feed from an ISR", async () => {
  const feeder = `hal.irq.attach("tick", () => {\n hal.watchdog.feed(); }); hal.tick.start(100); ${IDLE}`;
  await expectFindings(feeder, {});
  await expectFindings(loop(100, 1), {});
  await expectFindings(
    `hal.watchdog.start(250); ${feeder}`,
    {},
    {
      code: "watchdog-fed-in-isr",
      evidence: { line: "tick", count: 9 },
      atMs: 100,
      where: "main.ts:2",
    },
  );
});

test("asleep-past-watchdog begins with a tick as long as the timeout", async () => {
  await expectFindings(loop(249, 0), { duration: "600ms" });
  await expectFindings(
    loop(251, 0),
    { duration: "600ms" },
    {
      code: "asleep-past-watchdog",
      evidence: { timeoutMs: 250, sleptMs: 250, count: 2 },
      atMs: 250,
      where: "main.ts:3",
    },
  );
});

describe("watchdog-timeout", () => {
  test("names the handler that outlasts the watchdog", async () => {
    await expectFindings(loop(200, 249), { duration: "500ms" });
    await expectFindings(
      loop(200, 251),
      { duration: "500ms" },
      {
        code: "watchdog-timeout",
        evidence: { running: "reading", ranMs: 250, timeoutMs: 250, count: 1 },
        atMs: 450,
        where: "main.ts:4",
      },
    );
  });

  test("does not advise chunking a short handler that an ISR calls again and again", async () => {
    const report = await runMain(
      `const calls = new DirectCalls(hal, { label() { hal.busy(9); } });
      hal.irq.attach("tick", () => calls.post("label"));
      hal.tick.start(3); hal.watchdog.start(100);
      runLoop(hal, new EventQueue(hal), {});`,
      { duration: "150ms" },
    );
    expect(report.findings.at(-1)).toMatchObject({
      evidence: { running: "label", longestMs: expect.closeTo(9, 1) },
      remedy: expect.stringContaining("post its event to a queue"),
    });
  });

  test("blames what took the time, though the CPU was asleep at the end", async () => {
    const body = `hal.watchdog.start(250); hal.trace.handle("load", () => hal.busy(240));\n ${IDLE}`;
    const report = await runMain(body, { duration: "300ms" });
    expect(report.resets[0].running).toBe("sleep");
    expect(report.findings).toMatchObject([{ evidence: { running: "load" }, where: "main.ts:1" }]);
  });
});

test("watchdog-fed-early is a feed before the window opens", async () => {
  const feeding = (ms) =>
    `hal.watchdog.start(250, { windowMs: 100 }); while (true) { hal.delay(${ms});\n hal.watchdog.feed(); }`;
  await expectFindings(feeding(100), {});
  await expectFindings(
    feeding(99),
    { duration: "150ms" },
    {
      code: "watchdog-fed-early",
      evidence: { afterMs: 99, count: 1 },
      where: "main.ts:2",
    },
  );
});

describe("reset-loop", () => {
  const loopIn = async (body, settings) =>
    (await findingsOf(body, settings)).find(({ code }) => code === "reset-loop");

  test("begins at the third reset", async () => {
    const unfed = "hal.watchdog.start(100);\n hal.busy(1e6);";
    expect(await loopIn(unfed, { duration: "299ms" })).toBeUndefined();
    expect(await loopIn(unfed, { duration: "301ms" })).toMatchObject({
      evidence: { cause: "watchdog", count: 3, everyMs: 100 },
      atMs: 100,
      where: "main.ts:2",
    });
  });

  test("sees boots that each work for a while, and then die alike", async () => {
    const body = `hal.watchdog.start(100);
      while (hal.millis() < 3000) { hal.delay(50); hal.watchdog.feed(); } hal.busy(1e6);`;
    expect(await loopIn(body, { duration: "10s" })).toMatchObject({ evidence: { count: 3 } });
  });

  test("is not separate hangs, from each of which the chip recovers", async () => {
    const timeline = stalls("2s", "5s", "7s", "11s");
    await expectFindings(
      loop(100, 1),
      { duration: "12s", timeline },
      {
        code: "watchdog-timeout",
        evidence: { count: 4 },
      },
    );
  });

  test("is not someone pressing reset", async () => {
    const timeline = [{ at: "100ms", reset: "external", every: "100ms" }];
    await expectFindings(loop(20, 1), { timeline });
  });

  test("is hal.reset() soon after every boot, and not a few on purpose", async () => {
    await expectFindings(
      "hal.delay(50); hal.reset();",
      {},
      { evidence: { cause: "software", count: 19 } },
    );
    await expectFindings("hal.delay(50); if (hal.retained[0]++ < 5) hal.reset();", {});
    await expectFindings("hal.delay(60000); hal.reset();", { duration: "10min" });
  });

  test("is told of a fault at every boot, with no word of a timeout", async () => {
    const report = await runMain('hal.watchdog.start(100); hal.fault("no sensor");');
    expect(codesOf(report)).toEqual(["reset-loop"]);
  });
});
