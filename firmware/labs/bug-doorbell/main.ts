// A doorbell, which rings for as long as its button is held.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const BELL = "D9";

export default function main(hal: Hal): void {
  hal.gpio.mode(BELL, "output");
  hal.gpio.mode(BUTTON, "input");
  hal.gpio.interruptOn(BUTTON, "change");
  hal.irq.attach(BUTTON, () => hal.gpio.write(BELL, hal.gpio.read(BUTTON) ? 0 : 1));
  while (true) hal.sleep();
}
