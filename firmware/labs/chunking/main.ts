// A long load keeps every click waiting. Cut into chunks, each of which posts the next, it is the
// same work, but a click now waits for one chunk at most.
import { EventQueue, type Hal, type Pin, runLoop } from "irqlab";

type Events = {
  /** How many chunks are left, this one included. */
  load: number;
  click: undefined;
};

interface Params {
  loadMs: number;
  chunks: number;
}

const LOAD = "D2";
const CLICK = "D3";
const LOADING_LED = "D10";
const CLICK_LED = "D11";
const CLICK_MS = 2;

export default function main(hal: Hal, { loadMs, chunks }: Params): void {
  const queue = new EventQueue<Events>(hal);

  const onPress = (pin: Pin, isr: () => void): void => {
    hal.gpio.mode(pin, "pullup");
    hal.gpio.interruptOn(pin, "falling");
    hal.irq.attach(pin, isr);
  };
  onPress(LOAD, () => queue.post("load", chunks));
  onPress(CLICK, () => queue.post("click"));
  hal.gpio.mode(LOADING_LED, "output");
  hal.gpio.mode(CLICK_LED, "output");

  runLoop(hal, queue, {
    load(left) {
      hal.gpio.write(LOADING_LED, 1);
      hal.busy(loadMs / chunks);
      // Posted after the work, so that it goes behind the clicks that came meanwhile.
      if (left > 1 && queue.post("load", left - 1)) return;
      hal.gpio.write(LOADING_LED, 0);
      hal.mark(left > 1 ? "load abandoned: the queue is full" : "loaded");
    },
    click() {
      hal.gpio.write(CLICK_LED, hal.gpio.read(CLICK_LED) ? 0 : 1);
      hal.busy(CLICK_MS);
    },
  });
}
