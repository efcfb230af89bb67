// One hardware tick serves any number of timers. Here one blinks an LED for ever, and another
// turns a stair light off. A timer can expire only on a tick, so a slow tick makes it late.
import { EventQueue, type Hal, runLoop, SoftwareTimers } from "irqlab";

type Events = {
  blink: undefined;
  press: undefined;
  lightOff: undefined;
};

interface Params {
  tickMs: number;
  lightMs: number;
}

const SWITCH = "D2";
const HEARTBEAT = "D10";
const LIGHT = "D11";
const BLINK_MS = 250;

export default function main(hal: Hal, { tickMs, lightMs }: Params): void {
  const queue = new EventQueue<Events>(hal);
  const timers = new SoftwareTimers(hal, queue, { tickMs });
  let lightTimer: number | undefined;

  hal.gpio.mode(HEARTBEAT, "output");
  hal.gpio.mode(LIGHT, "output");
  hal.gpio.mode(SWITCH, "pullup");
  hal.gpio.interruptOn(SWITCH, "falling");
  hal.irq.attach(SWITCH, () => queue.post("press"));
  timers.every(BLINK_MS, "blink");

  runLoop(hal, queue, {
    blink: () => hal.gpio.write(HEARTBEAT, hal.gpio.read(HEARTBEAT) ? 0 : 1),
    press() {
      timers.cancel(lightTimer);
      // It may have expired just now, in which case its event is already in the queue.
      queue.cancel("lightOff");
      lightTimer = timers.after(lightMs, "lightOff");
      hal.gpio.write(LIGHT, 1);
    },
    lightOff() {
      hal.gpio.write(LIGHT, 0);
      hal.mark("light off");
    },
  });
}
