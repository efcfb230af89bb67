import type { Hal } from "irqlab";

/** Listens to every device of full.yaml. */
export default function main(hal: Hal, { workMs }): void {
  hal.mark(hal.resetCause());
  hal.gpio.mode("D9", "output");
  hal.gpio.mode("D2", "pullup");
  hal.gpio.interruptOn("D2", "falling");
  hal.irq.attach("D2", () => hal.gpio.write("D9", 1));
  for (const pin of ["D3", "D5"] as const) {
    hal.gpio.interruptOn(pin, "rising");
    hal.irq.attach(pin, () => hal.busy(workMs));
  }
  hal.irq.attach("tick", () => hal.mark(`${hal.adc.read("A0")} ${hal.uart.receive()}`));
  hal.tick.start(100);
  while (true) hal.sleep();
}
