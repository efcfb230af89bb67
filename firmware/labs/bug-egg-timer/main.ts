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
    save: () => hal.irq.critical(() => writeFlash(counted)),
    done: () => hal.mark("done"),
  });
}
