// A kitchen timer that counts milliseconds on the tick, and saves its count in case the power fails.
import { EventQueue, type Hal, runLoop } from "irqlab";

const SET_MS = 2000;

export default function main(hal: Hal): void {
  const queue = new EventQueue(hal);
  let counted = 0;
  hal.irq.attach("tick", () => {
    counted++;
    if (counted === SET_MS) queue.post("done");
    else if (counted % 250 === 0) queue.post("save");
  });
  hal.tick.start(1);

  const writeFlash = (value: number): void => {
    hal.busy(20);
    hal.retained[0] = value;
  };
  runLoop(hal, queue, {
    // Only the read needs the mask. A latch remembers one tick, so a masked write loses the rest.
    save: () => writeFlash(hal.irq.critical(() => counted)),
    done: () => hal.mark("done"),
  });
}
