// A doorbell, which rings for as long as its button is held.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const BELL = "D9";

export default function main(hal: Hal): void {
  hal.gpio.mode(BELL, "output");
  // The button only ties the pin to ground. The rest of the time something must hold it high.
  hal.gpio.mode(BUTTON, "pullup");
  hal.gpio.interruptOn(BUTTON, "change");
  hal.irq.attach(BUTTON, () => hal.gpio.write(BELL, hal.gpio.read(BUTTON) ? 0 : 1));
  while (true) hal.sleep();
}
