// Students can read and import the files in provided/, but not change them.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const LAMP = "D13";

/** Sets up the pins. `isr` then runs at each press. */
export function setUp(hal: Hal, isr: () => void): void {
  hal.gpio.mode(LAMP, "output");
  hal.gpio.mode(BUTTON, "pullup");
  hal.gpio.interruptOn(BUTTON, "falling");
  hal.irq.attach(BUTTON, isr);
}

export function setLamp(hal: Hal, lit: boolean): void {
  hal.gpio.write(LAMP, lit ? 1 : 0);
}
