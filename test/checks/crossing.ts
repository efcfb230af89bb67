// A small lab with a check and a deadline that both fail once `holdMs` is over 5.

export const CROSSING = {
  "main.ts": `import { EventQueue, runLoop } from "irqlab";

export default function main(hal, { holdMs }) {
  const queue = new EventQueue(hal);
  hal.gpio.mode("D2", "pullup");
  hal.gpio.mode("D9", "output");
  hal.gpio.mode("D10", "output");
  hal.gpio.write("D9", 1);
  hal.gpio.interruptOn("D2", "falling");
  hal.irq.attach("D2", () => queue.post("press"));
  hal.irq.attach("tick", () => queue.post("sample"));
  hal.tick.start(10);
  runLoop(hal, queue, {
    press() {
      hal.gpio.write("D10", 1);
      hal.busy(holdMs);
      hal.gpio.write("D9", 0);
    },
    sample() {
      hal.busy(1);
    },
  });
}
`,
  "scenario.yaml": `firmware: main.ts
timing: ideal
duration: 300ms
params: { holdMs: 8 }
devices:
  button: { type: button, pin: D2 }
  green: { type: led, pin: D9, color: green }
  walk: { type: led, pin: D10, color: white }
timeline:
  - { at: 107ms, press: button, hold: 20ms }
checks:
  safe: { never: [green, walk], for: 5ms }
  answer: { when: button, then: walk, within: 2ms, from: 50ms }
deadlines: { sample: 3ms }
`,
};

export const OVERLAP =
  "green and walk were both on for 8 ms, from 107 ms. The most allowed is 5 ms.";
