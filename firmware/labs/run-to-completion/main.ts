// The loop runs one handler at a time, each to its end. B's interrupt is taken at once, in the
// middle of A, but all it does is post. B's handler starts only when A's has returned.
import { EventQueue, type Hal, type Pin, runLoop } from "irqlab";

type Events = {
  A: undefined;
  B: undefined;
};

interface Params {
  aMs: number;
  bMs: number;
}

export default function main(hal: Hal, { aMs, bMs }: Params): void {
  const queue = new EventQueue<Events>(hal);

  /** Wires a button to an event, and returns a handler that keeps `led` lit while it works. */
  const job = (type: keyof Events, button: Pin, led: Pin, ms: number): (() => void) => {
    hal.gpio.mode(led, "output");
    hal.gpio.mode(button, "pullup");
    hal.gpio.interruptOn(button, "falling");
    hal.irq.attach(button, () => {
      hal.mark(`${type} arrives`);
      queue.post(type);
    });
    return () => {
      hal.mark(`${type} starts`);
      hal.gpio.write(led, 1);
      hal.busy(ms);
      hal.gpio.write(led, 0);
      hal.mark(`${type} ends`);
    };
  };

  runLoop(hal, queue, {
    A: job("A", "D2", "D10", aMs),
    B: job("B", "D3", "D11", bMs),
  });
}
