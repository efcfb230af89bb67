// A kitchen timer that counts milliseconds on the tick, and saves its count in case the power fails.
import { EventQueue, type Hal, runLoop } from "irqlab";

const SAVING = "D8";
const BELL = "D9";
const SET_MS = 2000;

export default function main(hal: Hal): void {
  const queue = new EventQueue(hal);
  let counted = 0;
  hal.gpio.mode(SAVING, "output");
  hal.gpio.mode(BELL, "output");
  hal.irq.attach("tick", () => {
    counted++;
    if (counted === SET_MS) queue.post("done");
    else if (counted % 250 === 0) queue.post("save");
  });
  hal.tick.start(1);

  const writeFlash = (value: number): void => {
    hal.gpio.write(SAVING, 1);
    hal.busy(20);
    hal.retained[0] = value;
    hal.gpio.write(SAVING, 0);
  };
  runLoop(hal, queue, {
    // Only the read needs the mask. A latch remembers one tick, so a masked write loses the rest.
    save: () => writeFlash(hal.irq.critical(() => counted)),
    done: () => hal.gpio.write(BELL, 1),
  });
}
