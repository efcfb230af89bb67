// A held key repeats without a pause, and presses outrank readings. Under strict priority a reading
// waits for as long as the key is down. Aging, or a cap on urgent events in a row, gives it a turn.
import { EventQueue, type Hal, type Pin, runLoop } from "irqlab";

type Events = {
  press: undefined;
  reading: undefined;
};

interface Params {
  remedy: "none" | "aging" | "cap";
  agingMs: number;
  maxUrgentInARow: number;
}

const KEY = "D2";
const READ = "D3";
const READING_LED = "D10";
const HANDLER_MS = 10;

export default function main(hal: Hal, { remedy, agingMs, maxUrgentInARow }: Params): void {
  const queue = new EventQueue<Events>(hal, {
    priorities: { press: 1, reading: 0 },
    agingMs: remedy === "aging" ? agingMs : undefined,
    maxUrgentInARow: remedy === "cap" ? maxUrgentInARow : undefined,
  });

  const postOnPress = (pin: Pin, type: keyof Events): void => {
    hal.gpio.mode(pin, "pullup");
    hal.gpio.interruptOn(pin, "falling");
    hal.irq.attach(pin, () => queue.post(type));
  };
  postOnPress(KEY, "press");
  postOnPress(READ, "reading");
  hal.gpio.mode(READING_LED, "output");

  runLoop(hal, queue, {
    press() {
      hal.busy(HANDLER_MS);
      if (hal.gpio.read(KEY) === 0) queue.post("press");
    },
    reading() {
      hal.gpio.write(READING_LED, hal.gpio.read(READING_LED) ? 0 : 1);
      hal.busy(HANDLER_MS);
    },
  });
}
