// A smoke alarm. The detector holds its pin low for as long as there is smoke.
import type { Hal } from "irqlab";

const SMOKE = "D4";
const SIREN = "D9";

export default function main(hal: Hal): void {
  hal.gpio.mode(SIREN, "output");
  hal.gpio.mode(SMOKE, "pullup");
  hal.gpio.interruptOn(SMOKE, "falling");
  hal.irq.attach(SMOKE, () => hal.gpio.write(SIREN, 1));
  // Smoke that was there before the chip started makes no edge.
  if (hal.gpio.read(SMOKE) === 0) hal.irq.pend(SMOKE);
  while (true) hal.sleep();
}
