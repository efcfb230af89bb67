import { EventQueue, type Hal, runLoop } from "irqlab";

export default function main(hal: Hal, params: { isr: string; workMs: number }): void {
  const queue = new EventQueue(hal);
  hal.mark(`${hal.resetCause()} at ${hal.millis()}, ${params.isr}`);
  hal.gpio.mode("D2", "pullup");
  hal.gpio.mode("D9", "output");
  hal.gpio.interruptOn("D2", "falling");
  hal.irq.attach("D2", () => queue.post("press"));
  runLoop(hal, queue, {
    press() {
      hal.busy(params.workMs);
      hal.gpio.write("D9", 1);
    },
  });
}
