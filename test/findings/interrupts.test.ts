import { describe, expect, test } from "vitest";
import { runMain } from "../support/chip.js";
import { codesOf, expectFindings, findingsOf, IDLE, pulses } from "./support.js";

const onDoor = (isr, trigger = "rising") =>
  `hal.gpio.interruptOn("D3", "${trigger}");\n hal.irq.attach("D3", () => { ${isr} });\n`;
const TICK = 'hal.irq.attach("tick", () => {}); hal.tick.start(10);';
const ONCE = pulses({ at: "100ms" });

describe("heavy-isr", () => {
  test("begins just over 1 ms", async () => {
    await expectFindings(onDoor("hal.busy(1)") + IDLE, ONCE);
    await expectFindings(onDoor("hal.busy(1.001)") + IDLE, ONCE, {
      code: "heavy-isr",
      evidence: { line: "D3", longestMs: 1.001, limitMs: 1, count: 1 },
      atMs: 100,
      where: "main.ts:2",
    });
  });

  test("blames the ISR that is long, not the one that it preempts", async () => {
    const urgent = 'hal.irq.attach("soft0", () => hal.busy(5), { priority: 2 });';
    await expectFindings(onDoor('hal.irq.pend("soft0"); hal.busy(0.5)') + urgent + IDLE, ONCE, {
      evidence: { line: "soft0", longestMs: 5 },
    });
  });

  test("sees an ISR that has not returned", async () => {
    await expectFindings(onDoor("hal.busy(1e6)") + IDLE, ONCE, {
      code: "heavy-isr",
      evidence: { longestMs: 900 },
    });
  });

  test("counts once an ISR that a reset cuts short", async () => {
    const timeline = [...ONCE.timeline, { at: "150ms", reset: "external" }];
    const evidence = { longestMs: 50, count: 1 };
    await expectFindings(onDoor("hal.busy(1e6)") + IDLE, { ...ONCE, timeline }, { evidence });
  });

  test("spares a short ISR on a very slow clock", async () => {
    const slow = { timing: "realistic", chip: { clock: "32kHz" } };
    const report = await runMain(
      `hal.irq.attach("tick", () => { for (let i = 0; i < 20; i++); });
      hal.tick.start(100); ${IDLE}`,
      slow,
    );
    expect(report.irqs.tick.durationMs.max).toBeGreaterThan(2);
    expect(report.findings).toEqual([]);
  });

  test("shows the worst three lines", async () => {
    const findings = await findingsOf(`for (const n of [0, 1, 2, 3, 4]) {
      hal.irq.attach("soft" + n, () => hal.busy(2 + n)); hal.irq.pend("soft" + n); }`);
    expect(findings.map(({ evidence }) => evidence.line)).toEqual(["soft4", "soft3", "soft2"]);
  });
});

describe("long-critical-section", () => {
  const masked = (ms) => `${TICK} hal.delay(5);\n hal.irq.critical(() => hal.busy(${ms})); ${IDLE}`;

  test("begins just over 1 ms", async () => {
    await expectFindings(masked(1), {});
    await expectFindings(
      masked(1.001),
      {},
      {
        code: "long-critical-section",
        evidence: { longestMs: 1.001, count: 1 },
        atMs: 5,
        where: "main.ts:2",
      },
    );
  });

  test("does not count a masked sleep", async () => {
    await expectFindings(`${TICK} while (true) hal.irq.critical(() => hal.sleep());`, {});
  });

  test("spares a masked start-up, unless a request has to wait over 1 ms for it", async () => {
    const startUp = (ms) => `hal.irq.mask(); ${TICK} hal.busy(${ms}); hal.irq.unmask(); ${IDLE}`;
    await expectFindings(startUp(11), {});
    await expectFindings(startUp(11.001), {}, { code: "long-critical-section" });
  });

  test("sees a mask that is never lifted", async () => {
    for (const end of ["", "while (true) hal.busy(1);"]) {
      await expectFindings(
        `hal.irq.mask(); ${TICK} ${end}`,
        {},
        { code: "long-critical-section", evidence: { longestMs: 1000 } },
        { code: "lost-interrupts" },
      );
    }
  });

  test("takes masking at the end of a main that has worked for a halt", async () => {
    await expectFindings(`${TICK} hal.delay(50); hal.irq.mask();`, {});
  });
});

describe("lost-interrupts", () => {
  const hold = (ms) => `hal.delay(95); hal.irq.critical(() => hal.busy(${ms})); ${IDLE}`;
  const lostOf = async (body, settings) => {
    const report = await runMain(body, settings);
    return {
      latch: report.lost.latch,
      found: report.findings.find(({ code }) => code === "lost-interrupts"),
    };
  };

  test("needs a second request, not just a late one", async () => {
    const body = `${onDoor("")} hal.delay(99.9);\n hal.irq.critical(() => hal.busy(0.5)); ${IDLE}`;
    await expectFindings(body, pulses({ at: "100ms", every: "0.5ms", count: 2 }));
    await expectFindings(body, pulses({ at: "100ms", every: "0.3ms", count: 2 }), {
      code: "lost-interrupts",
      evidence: { line: "D3", lost: 1, raised: 2, heldBy: "mask" },
      atMs: 100.3,
      where: "main.ts:4",
    });
  });

  test("names the other ISR that was in the way", async () => {
    const body = `${onDoor("hal.busy(0.9)")} hal.irq.attach("tick", () => {}); hal.tick.start(0.4); ${IDLE}`;
    await expectFindings(body, ONCE, {
      evidence: { line: "tick", heldBy: "isr", isr: "D3" },
      where: "main.ts:2",
      remedy: expect.stringContaining("give tick a higher priority"),
    });
  });

  test.each([
    ["ISR", 'hal.irq.pend("soft0")'],
    ["critical section", "hal.irq.critical(() => hal.busy(0.1))"],
  ])("names the long ISR, and not the short %s on top of it", async (_, brief) => {
    const urgent = 'hal.irq.attach("soft0", () => hal.busy(0.1), { priority: 2 });';
    const body = onDoor(`hal.busy(0.55); ${brief}`) + urgent + IDLE;
    await expectFindings(body, pulses({ at: "100ms", every: "0.3ms", count: 3 }), {
      evidence: { line: "D3", heldBy: "isr", isr: "D3" },
      where: "main.ts:2",
    });
  });

  test("does not name a longer ISR that the line could have preempted", async () => {
    const body = `${onDoor("hal.busy(0.5); hal.irq.critical(() => hal.busy(0.45))")}
      hal.irq.attach("tick", () => {}, { priority: 2 }); hal.tick.start(0.2); ${IDLE}`;
    await expectFindings(body, ONCE, { evidence: { line: "tick", heldBy: "mask" } });
  });

  test("ignores a button's bounce, but not its next press", async () => {
    const body = `hal.gpio.mode("D3", "pullup"); ${onDoor("", "falling")} ${hold(100)}`;
    const presses = (count) => ({
      devices: { up: { type: "button", pin: "D3" } },
      timeline: [{ at: "100ms", press: "up", hold: "20ms", every: "50ms", count }],
    });
    const single = await lostOf(body, presses(1));
    expect(single.latch).toBeGreaterThan(1);
    expect(single.found).toBeUndefined();
    const double = await lostOf(body, presses(2));
    expect(double.found).toMatchObject({ evidence: { lost: 10, harmless: 9 }, atMs: 150 });
  });

  test("ignores requests that firmware disabled and then cleared", async () => {
    const paused = (clear) =>
      `${TICK} hal.irq.disable("tick"); hal.delay(35); ${clear} hal.irq.enable("tick"); ${IDLE}`;
    await expectFindings(paused('hal.irq.clear("tick");'), {});
    await expectFindings(paused(""), {}, { evidence: { lost: 2, heldBy: "disable" }, atMs: 20 });
  });

  test("ignores lines whose one run serves every request", async () => {
    const { latch, found } = await lostOf(`hal.irq.attach("soft0", () => {});
      hal.irq.critical(() => { hal.irq.pend("soft0"); hal.irq.pend("soft0"); });
      for (let n = 0; n < 3; n++) { hal.uart.interruptOn("sent"); hal.print("ab"); }
      hal.irq.attach("uart", () => {});`);
    expect(latch).toBe(6);
    expect(found).toBeUndefined();
  });

  test("sees bytes overrun from a sender with no flow control", async () => {
    const { found } = await lostOf(
      `hal.uart.interruptOn("received"); hal.irq.attach("uart", () => hal.uart.receive()); ${hold(20)}`,
      {
        devices: { pc: { type: "serial", flowControl: false } },
        timeline: [{ at: "100ms", send: "pc", text: "abcd" }],
      },
    );
    expect(found.evidence).toMatchObject({ line: "uart", lost: 3 });
  });
});

describe("interrupt-storm", () => {
  const loaded = (busy, forMs) => `hal.irq.attach("tick", () => hal.busy(${busy}));
    hal.tick.start(0.1); hal.delay(${forMs}); hal.tick.stop(); ${IDLE}`;

  test("begins above 80% of the CPU", async () => {
    await expectFindings(loaded(0.079, 100), {});
    await expectFindings(
      loaded(0.081, 100),
      {},
      {
        code: "interrupt-storm",
        evidence: { line: "tick", share: expect.closeTo(0.81) },
        where: "main.ts:1",
      },
    );
  });

  test("must last 10 ms, as measured in blocks of 32 entries", async () => {
    await expectFindings(loaded(0.09, 10), {});
    await expectFindings(loaded(0.09, 17), {}, { code: "interrupt-storm" });
  });

  test("names the held level, and not the tick that goes on through it", async () => {
    const body = `hal.gpio.mode("D3", "pullup"); ${onDoor("", "low")} ${TICK} ${IDLE}`;
    const devices = { up: { type: "button", pin: "D3" } };
    const report = await runMain(body, { devices, timeline: [{ at: "100ms", press: "up" }] });
    expect(report.findings).toMatchObject([{ code: "interrupt-storm", evidence: { line: "D3" } }]);
    expect(report.findings[0].evidence.lengthMs).toBeCloseTo(80, -1);
  });

  test("leaves an ISR that is too slow for its source to heavy-isr", async () => {
    const findings = await findingsOf(
      onDoor("hal.busy(5)") + IDLE,
      pulses({ at: "1ms", every: "2ms" }),
    );
    expect(codesOf({ findings })).toEqual(["heavy-isr", "lost-interrupts"]);
  });
});

test("a CPU that hangs after a fault gets no findings for that", async () => {
  const body = `hal.watchdog.start(200); hal.irq.attach("tick", () => hal.irq.critical(() => hal.fault("x")));
    hal.tick.start(10); ${IDLE}`;
  const report = await runMain(body, { duration: "400ms" });
  expect(report.faults).toHaveLength(2);
  expect(report.resets).toHaveLength(1);
  expect(report.lost.latch).toBeGreaterThan(0);
  expect(report.findings).toEqual([]);
});
