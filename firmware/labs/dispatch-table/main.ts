// A dispatch table gives each type of event its handler. The loop knows nothing about any of them:
// it takes an event, looks its type up, and calls what it finds.
import { EventQueue, type Hal, type Handlers, runLoop } from "irqlab";

type Events = {
  tick: number;
  /** Degrees Celsius. */
  sensor: number;
  /** Which one. */
  button: number;
};

interface Params {
  lastTick: number;
}

const START = "D2";
const HANDLER_MS = 100;

export default function main(hal: Hal, { lastTick }: Params): void {
  const queue = new EventQueue<Events>(hal);
  const show = (text: string): void => {
    hal.mark(text);
    hal.busy(HANDLER_MS);
  };

  const table: Handlers<Events> = {
    tick(count) {
      show(`tick ${count}`);
      // It goes to the back of the queue, behind the sensor and the button.
      if (count < lastTick) queue.post("tick", count + 1);
    },
    sensor: (celsius) => show(`sensor ${celsius}`),
    button: (which) => show(`button ${which}`),
  };

  hal.gpio.mode(START, "pullup");
  hal.gpio.interruptOn(START, "falling");
  hal.irq.attach(START, () => {
    queue.post("tick", 1);
    queue.post("sensor", 24);
    queue.post("button", 4);
  });

  runLoop(hal, queue, table);
}
