// A thermostat whose sensor can hang the loop. Its watchdog is there to bring it back.
import { EventQueue, type Hal, runOnce } from "irqlab";

export default function main(hal: Hal): void {
  const queue = new EventQueue(hal, { overflow: "drop-oldest" });
  const handlers = { reading: () => hal.busy(2) };
  hal.watchdog.start(250);
  hal.irq.attach("tick", () => queue.post("reading"));
  hal.tick.start(50);

  while (true) {
    // A feed says that the loop is alive, which no ISR can know.
    hal.watchdog.feed();
    if (runOnce(hal, queue, handlers)) continue;
    hal.irq.critical(() => {
      if (queue.depth === 0) hal.sleep();
    });
  }
}
