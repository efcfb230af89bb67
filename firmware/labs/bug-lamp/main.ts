// A lamp that each press of its button turns on or off.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const LAMP = "D10";

export default function main(hal: Hal): void {
  let lit = false;
  hal.gpio.mode(LAMP, "output");
  hal.gpio.mode(BUTTON, "pullup");
  hal.gpio.interruptOn(BUTTON, "falling");
  hal.irq.attach(BUTTON, () => {
    lit = !lit;
    hal.gpio.write(LAMP, lit ? 1 : 0);
  });
  while (true) hal.sleep();
}
