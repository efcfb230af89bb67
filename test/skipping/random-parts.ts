// Random firmware that polls among the parts, and PWM. It is often wrong, so that findings come too.
import { Random } from "../../hal/mcu/random.js";

export function randomParts(seed: number) {
  const stream = new Random(seed, "parts");
  const pick = (...choices) => choices[Math.floor(stream.next() * choices.length)];
  let names = 0;
  const onChange = (input: string, action: string): string => {
    const name = `seen[${names++}]`;
    return `{ const now = ${input}; if (now !== ${name}) { ${name} = now; ${action} } }`;
  };
  const pulse = (pin: string, ms: number): string =>
    `hal.gpio.write("${pin}", 1); hal.delay(${ms}); hal.gpio.write("${pin}", 0);`;
  const action = (): string =>
    pick(
      `hal.pwm.write("D6", ${pick(0, 0.3, 1, "(hal.millis() % 10) / 10")}, ${pick(500, 20_000)});`,
      'hal.pwm.stop("D6");',
      'hal.gpio.write("D6", 1);',
      `hal.pwm.write("D9", ${pick(0.2, 0.4)}, 200);`,
      pulse("D9", pick(1, 1.5)),
      pulse("D7", pick(0.002, 0.01)),
      `${pulse("D7", 0.01)} { const from = hal.millis(); while (!hal.gpio.read("D8") && hal.elapsed(from) < 2) {} }
        while (hal.gpio.read("D8")) {} hal.mark(hal.micros());`,
      `hal.gpio.write("D13", hal.millis() & 2); ${pulse("D11", 0.001)}`,
      'hal.gpio.write("D0", hal.gpio.read("D1")); hal.gpio.write("D1", !hal.gpio.read("D1"));',
      "hal.mark(hal.micros());",
    );
  const input = (): string =>
    pick(
      'hal.gpio.read("D2")',
      'hal.gpio.read("D2") + 2 * hal.gpio.read("D3")',
      'hal.gpio.read("D4")',
      'hal.gpio.read("D8")',
      'hal.gpio.read("D9")',
      'hal.adc.read("A4") > 2',
      `hal.millis() >> ${pick(1, 2, 3)}`,
      `hal.millis() >> ${pick(2, 5)}`,
    );
  const statement = (): string =>
    pick(
      () => onChange(input(), action()),
      () => onChange(input(), action()),
      () =>
        onChange(input(), `hal.irq.critical(() => { ${action()} hal.busy(${pick(0, 1.5)}); });`),
      () =>
        `hal.pwm.write("D5", ${pick("0.5", 'hal.adc.read("A4") / 3.3', 'hal.gpio.read("D4") / 2')}, 20_000);`,
      () => `hal.irq.critical(() => ${input()});`,
      () => pick('hal.pwm.stop("D6");', 'hal.gpio.write("D6", 0);', "hal.delay(0.02);"),
    )();
  const source = `export default function main(hal) {
const seen = [];
for (const pin of [0, 1, 7, 9, 10, 11, 12, 13, 14, 15]) hal.gpio.mode("D" + pin, "output");
hal.gpio.write("D14", 1);
hal.irq.attach("tick", () => { ${action()} hal.busy(${pick(0, 0.3, 2)}); });
hal.tick.start(${pick(3.7, 6.1, 23)});
hal.irq.attach("D2", () => { ${pick('hal.gpio.read("D3");', "")} });
${pick('hal.gpio.interruptOn("D2", "falling");', "")}
while (true) {
${Array.from({ length: pick(2, 3, 5) }, statement).join("\n")}
}
}`;

  const at = (): string => `${(stream.next() * 50).toFixed(3)}ms`;
  const settings = {
    duration: "80ms",
    seed,
    chip: { clock: pick("1MHz", "3686400Hz", "16MHz") },
    devices: {
      knob: { type: "encoder", a: "D2", b: "D3" },
      mode: { type: "switch", pin: "D4", resistor: true },
      level: { type: "potentiometer", pin: "A4" },
      dimmer: { type: "led", pin: "D5" },
      lamp: { type: "led", pin: "D6" },
      eye: { type: "ultrasonic", trigger: "D7", echo: "D8", cm: pick(5, 40) },
      arm: { type: "servo", pin: "D9" },
      lcd: { type: "lcd", rs: "D10", e: "D11", data: ["D12", "D13", "D14", "D15"] },
      display: {
        type: "sevenSegment",
        segments: ["D6", "D10", "D11", "D12", "D13", "D14", "D15"],
        digits: ["D0", "D1"],
      },
    },
    checks: pick({}, { short: { never: "dimmer", for: "20us" } }, {}),
    timeline: [
      { at: at(), turn: "knob", by: pick(3, -5), over: pick("12ms", "30ms") },
      { at: at(), set: "mode", to: true },
      { at: at(), set: "level", to: 90, over: pick("0ms", "10ms") },
      ...pick([], [], [{ at: at(), reset: "external" }]),
    ],
  };
  return { source, settings };
}
