// A turnstile. Its sensor holds REQUEST high until it gets a pulse on ACKNOWLEDGE.
import { EventQueue, type Hal, runLoop } from "irqlab";

const REQUEST = "D3";
const ACKNOWLEDGE = "D8";
const GATE = "D11";

export default function main(hal: Hal): void {
  const queue = new EventQueue(hal);
  const acknowledge = (): void => {
    hal.gpio.write(ACKNOWLEDGE, 1);
    hal.gpio.write(ACKNOWLEDGE, 0);
  };
  const letThrough = (): void => {
    hal.gpio.write(GATE, 1);
    hal.delay(10);
    hal.gpio.write(GATE, 0);
  };
  hal.watchdog.start(100);
  hal.irq.attach("tick", () => {});
  hal.tick.start(20);
  hal.gpio.mode(ACKNOWLEDGE, "output");
  hal.gpio.mode(GATE, "output");
  hal.gpio.interruptOn(REQUEST, "high");
  hal.irq.attach(REQUEST, () => {
    // While the level holds, the ISR runs again as soon as it returns, and no handler gets a turn.
    acknowledge();
    queue.post("passenger");
  });

  runLoop(hal, queue, { passenger: letThrough });
}
