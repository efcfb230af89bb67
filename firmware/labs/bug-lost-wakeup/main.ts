// A battery-powered door chime, which sleeps whenever it has nothing to do.
import { EventQueue, type Hal, runOnce } from "irqlab";

const DOOR = "D3";
const CHIME = "D9";

export default function main(hal: Hal): void {
  const queue = new EventQueue(hal);
  const handlers = {
    door() {
      hal.gpio.write(CHIME, 1);
      hal.busy(5);
      hal.gpio.write(CHIME, 0);
    },
  };
  hal.gpio.mode(CHIME, "output");
  hal.gpio.interruptOn(DOOR, "rising");
  hal.irq.attach(DOOR, () => queue.post("door"));
  hal.irq.attach("tick", () => {});
  hal.tick.start(100);

  while (true) {
    if (runOnce(hal, queue, handlers)) continue;
    hal.busy(0.02); // Stands for switching the peripherals off.
    hal.sleep();
  }
}
