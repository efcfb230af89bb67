// A lamp that each press of its button turns on or off.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const LAMP = "D10";

export default function main(hal: Hal): void {
  let lit = false;
  let wasDown = false;
  hal.gpio.mode(LAMP, "output");
  hal.gpio.mode(BUTTON, "pullup");
  // Samples further apart than the contacts bounce see each press as one change.
  hal.tick.start(10);
  hal.irq.attach("tick", () => {
    const down = hal.gpio.read(BUTTON) === 0;
    if (down && !wasDown) lit = !lit;
    wasDown = down;
    hal.gpio.write(LAMP, lit ? 1 : 0);
  });
  while (true) hal.sleep();
}
