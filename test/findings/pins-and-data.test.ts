import { describe, test } from "vitest";
import { expectFindings, IDLE } from "./support.js";

describe("floating-input", () => {
  const reading = (mode) =>
    `hal.delay(5);\n hal.gpio.mode("D2", "${mode}");\n hal.gpio.read("D2");`;

  test("is a read of a pin that nothing holds, and points at its mode", async () => {
    await expectFindings(reading("pullup"), {});
    await expectFindings(reading("input"), { devices: { door: { type: "pulse", pin: "D2" } } });
    await expectFindings(
      reading("input"),
      {},
      {
        code: "floating-input",
        evidence: { pin: "D2", count: 1 },
        atMs: 5,
        where: "main.ts:2",
      },
    );
  });

  test("is an interrupt from such a pin, but not a pin that is never looked at", async () => {
    const listening = 'hal.gpio.interruptOn("D2", "change"); hal.irq.attach("D2", () => {});';
    await expectFindings(`hal.gpio.mode("D2", "input"); ${IDLE}`, {});
    await expectFindings(`${listening} hal.gpio.mode("D2", "pullup"); ${IDLE}`, {});
    await expectFindings(listening + IDLE, {}, { code: "floating-input" });
  });

  test("is an analog pin with nothing wired to it", async () => {
    const devices = { temp: { type: "temperature", pin: "A0" } };
    await expectFindings('hal.adc.read("A0");', { devices });
    await expectFindings('hal.adc.read("A1");', { devices }, { evidence: { pin: "A1" } });
  });
});

test("pin-not-output is a 1 written to a pin that never becomes an output", async () => {
  await expectFindings('hal.gpio.write("D9", 1); hal.gpio.mode("D9", "output");', {});
  await expectFindings('hal.gpio.write("D9", 0);', {});
  await expectFindings(
    'hal.delay(5);\n hal.gpio.write("D9", 1);',
    {},
    {
      code: "pin-not-output",
      evidence: { pin: "D9", count: 1 },
      atMs: 5,
      where: "main.ts:2",
    },
  );
});

test("missing-isr is a request on a line that has never had an ISR", async () => {
  const attach = 'hal.irq.attach("tick", () => {});';
  await expectFindings(`hal.tick.start(300); hal.delay(200); ${attach}`, {});
  await expectFindings('hal.gpio.mode("D2", "pullup"); hal.gpio.interruptOn("D2", "falling");', {});
  await expectFindings(
    'hal.uart.interruptOn("sent"); hal.print("ab");',
    {},
    { code: "missing-isr", evidence: { line: "uart", raised: 2 } },
  );
  await expectFindings(
    `hal.delay(5);\n hal.tick.start(300); ${IDLE}`,
    {},
    {
      code: "missing-isr",
      evidence: { line: "tick", raised: 3 },
      atMs: 5,
      where: "main.ts:2",
    },
  );
});

test("missing-trigger is a pin's ISR that nothing can request", async () => {
  const attach = 'hal.gpio.mode("D2", "pullup");\n hal.irq.attach("D2", () => {});';
  await expectFindings(`${attach} hal.gpio.interruptOn("D2", "falling");`, {});
  await expectFindings(`${attach} hal.irq.pend("D2");`, {});
  await expectFindings(attach, { duration: "100ms" });
  await expectFindings(
    attach,
    { duration: "101ms" },
    { code: "missing-trigger", evidence: { pin: "D2" }, where: "main.ts:2" },
  );
});

test("lost-update needs the ISR to change the variable between the read and the write", async () => {
  const racing = (isr, atMs) => `let total = 0, other = 0;
    hal.irq.attach("timer0", () => { ${isr}; }); hal.timer.once("timer0", ${atMs});
    const before = total; hal.busy(2);
    total = before + 1;`;
  await expectFindings(racing("total++", 3), {});
  await expectFindings(racing("other += total", 1), {});
  await expectFindings(
    racing("total++", 1),
    {},
    {
      code: "lost-update",
      evidence: { variable: "total", count: 1 },
      atMs: 2,
      where: "main.ts:4",
    },
  );
});
