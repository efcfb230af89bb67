import { describe, expect, test } from "vitest";
import { marksOf, runMain } from "../support/chip.js";

const TEXT = "Señal 42: ok\n";
const ECHO = `hal.uart.baud(params.baud); hal.uart.interruptOn("received"); const bytes = [];
  hal.irq.attach("uart", () => bytes.push(hal.uart.receive()));
  hal.delay(50); hal.mark(bytes); hal.print(${JSON.stringify(TEXT)});`;

const computer = (properties, at = "1ms") => ({
  devices: { pc: { type: "serial", ...properties } },
  timeline: [{ at, send: "pc", text: TEXT }],
});
const received = (report) => Buffer.from(JSON.parse(marksOf(report)[0])).toString();
const codesOf = (report) => report.findings.map(({ code }) => code);

describe.each([true, false])("with flow control %s", (flowControl) => {
  const run = (baud, at) =>
    runMain(ECHO, { params: { baud }, ...computer({ baud: 9600, flowControl }, at) });

  test.each([9150, 9600, 10_080])("%i baud understands 9600, both ways", async (baud) => {
    const report = await run(baud);
    expect([received(report), report.serial, report.findings]).toEqual([TEXT, TEXT, []]);
  });

  test.each([4800, 8800, 10_500, 115_200])("%i baud does not, either way", async (baud) => {
    const report = await run(baud);
    expect(received(report)).not.toBe(TEXT);
    expect(report.serial).not.toBe(TEXT);
    expect(report.findings[0]).toMatchObject({
      code: "baud-mismatch",
      evidence: { baud, remoteBaud: 9600 },
      where: "main.ts:1",
    });
  });

  test("a byte that starts before firmware has set the rate arrives whole", async () => {
    const report = await run(9600, "0ms");
    expect([received(report), report.findings]).toEqual([TEXT, []]);
  });
});

test("at twice the sender's rate, each bit is sampled twice", async () => {
  // The wire carries a start bit and 1, 0, 0, 0: the receiver sees 0, 11, 00, 00, 0, and a low stop bit.
  const report = await runMain(ECHO, {
    params: { baud: 20_000 },
    devices: { pc: { type: "serial", baud: 10_000 } },
    timeline: [{ at: "1ms", send: "pc", bytes: [1] }],
  });
  expect([marksOf(report), report.uart.framingErrors]).toEqual([["[6]"], 1]);
});

describe("an overrun is lost once", () => {
  const flood = computer({ flowControl: false });

  test("at the latch, where the ISR is late", async () => {
    const report = await runMain(
      `hal.uart.interruptOn("received"); hal.irq.attach("uart", () => hal.uart.receive());
      hal.irq.critical(() => hal.delay(1.95));`,
      flood,
    );
    expect(report.uart.overruns).toBe(9);
    expect(report.lost).toMatchObject({ total: 9, latch: 9, uart: 0 });
  });

  test("in the UART, where the line has no ISR", async () => {
    const report = await runMain(`hal.uart.interruptOn("received");`, flood, { facts: true });
    expect(report.lost).toMatchObject({ total: 13, latch: 0, uart: 13 });
    expect(report.facts.filter(({ kind, lost }) => kind === "uart" && lost)).toHaveLength(13);
  });
});

describe('"empty" is a level', () => {
  const driver = (whenDone) => `const text = [..."hi"];
    hal.irq.attach("uart", () => {
      if (text.length > 0) hal.uart.send(text.shift().codePointAt(0));
      else ${whenDone};
    });
    hal.uart.interruptOn("empty"); hal.mark(text.length); while (true) hal.sleep();`;

  test("that fires at once on an idle UART", async () => {
    const report = await runMain(driver(`hal.uart.interruptOn("none")`));
    expect([marksOf(report), report.serial, report.irqs.uart.serviced]).toEqual([["1"], "hi", 3]);
    expect(report.findings).toEqual([]);
  });

  test("and storms if it is left on", async () => {
    const { findings } = await runMain(driver(""), { duration: "30ms" });
    expect(findings).toMatchObject([{ code: "interrupt-storm", evidence: { trigger: "empty" } }]);
    expect(findings[0].remedy).toContain("hal.uart.interruptOn()");
  });

  test('while "sent" waits for a character', async () => {
    const report = await runMain(`hal.irq.attach("uart", () => {}); hal.uart.interruptOn("sent");`);
    expect(report.irqs.uart.raised).toBe(0);
  });
});

test("a storm of unread bytes is told to read them", async () => {
  const { findings } = await runMain(
    `hal.irq.attach("uart", () => {}); hal.uart.interruptOn("received");`,
    { ...computer({}), duration: "30ms" },
  );
  expect(findings[0].remedy).toContain("hal.uart.receive()");
});

test.each([
  ["serial.flush();", []],
  ["", ["output-lost"]],
])("a reset after print() and %j gets %j", async (flush, codes) => {
  const report = await runMain(
    `if (hal.resetCause() !== "power-on") return;
    const serial = new BufferedSerial(hal); serial.print("bye"); ${flush} hal.reset();`,
  );
  expect(codesOf(report)).toEqual(codes);
  expect(report.serial.length + (report.findings[0]?.evidence.characters ?? 0)).toBe(3);
});
