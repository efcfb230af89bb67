// A beacon on a mast, which flashes day and night.
import type { Hal } from "irqlab";

const LAMP = "D10";
const HALF_PERIOD_MS = 250;

export default function main(hal: Hal): void {
  let lit = false;
  let deadline = hal.millis() + HALF_PERIOD_MS;
  hal.gpio.mode(LAMP, "output");
  hal.irq.attach("tick", () => {});
  hal.tick.start(10);

  while (true) {
    hal.sleep();
    if (hal.millis() >= deadline) {
      deadline = hal.millis() + HALF_PERIOD_MS;
      lit = !lit;
      hal.gpio.write(LAMP, lit ? 1 : 0);
    }
  }
}
