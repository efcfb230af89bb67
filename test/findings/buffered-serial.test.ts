import { describe, expect, test } from "vitest";
import { marksOf, markTimesOf, runMain } from "../support/chip.js";

// At 10,000 baud a character takes 1 ms.
const open = (options) =>
  `hal.uart.baud(10000); const serial = new BufferedSerial(hal, ${options});`;

describe.each(["ideal", "realistic"])("with %s timing", (timing) => {
  test("print waits only for room, and flush for the wire", async () => {
    const report = await runMain(
      `${open("{ capacity: 4 }")} serial.print("abcde"); hal.mark(serial.depth);
       serial.print(123); hal.mark(serial.depth); serial.flush(); hal.mark(serial.depth);`,
      { timing },
    );
    expect(report.serial).toBe("abcde123");
    expect(marksOf(report)).toEqual(["4", "4", "0"]);
    expect(markTimesOf(report).map(Math.round)).toEqual([0, 3, 8]);
    expect(report.findings).toEqual([]);
  });

  test("a full buffer hangs an ISR, unless the uart's is more urgent", async () => {
    const fromIsr = (priority) => `${open(`{ capacity: 4, priority: ${priority} }`)}
      hal.irq.attach("soft0", () => serial.print("abcdefgh")); hal.irq.pend("soft0"); hal.mark("back");`;
    const hung = await runMain(fromIsr(1), { timing, duration: "50ms" });
    expect([hung.serial, marksOf(hung)]).toEqual(["", []]);
    const drained = await runMain(fromIsr(2), { timing });
    expect([drained.serial, marksOf(drained)]).toEqual(["abcdefgh", ["back"]]);
  });
});

test("nothing is lost or doubled when main, an ISR and hal.print all write", async () => {
  const report = await runMain(`${open("{ capacity: 200 }")} let ticks = 0;
    hal.irq.attach("tick", () => { if (ticks++ < 50) serial.print("t"); }, { priority: 3 });
    hal.tick.start(0.0031);
    for (let n = 0; n < 20; n++) serial.print("añ😀"); hal.print("xyz");`);
  expect(report.serial.replace(/[txyz]/g, "")).toBe("añ😀".repeat(20));
  expect(report.serial.replace(/[^t]/g, "")).toHaveLength(50);
  expect(report.serial.replace(/[^xyz]/g, "")).toBe("xyz");
});

test("a bad option is a fault that names it", async () => {
  const { faults } = await runMain(open("{ capacity: 0 }"));
  expect(faults[0].message).toContain("BufferedSerial: capacity must be");
});
