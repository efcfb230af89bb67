// A beacon on a mast, which flashes day and night.
import type { Hal } from "irqlab";

const LAMP = "D10";
const HALF_PERIOD_MS = 250;

export default function main(hal: Hal): void {
  let lit = false;
  let changedAt = hal.millis();
  hal.gpio.mode(LAMP, "output");
  hal.irq.attach("tick", () => {});
  hal.tick.start(10);

  while (true) {
    hal.sleep();
    // millis() goes back to 0 at 2^32, but the time elapsed is right across that.
    if (hal.elapsed(changedAt) >= HALF_PERIOD_MS) {
      changedAt = hal.millis();
      lit = !lit;
      hal.gpio.write(LAMP, lit ? 1 : 0);
    }
  }
}
