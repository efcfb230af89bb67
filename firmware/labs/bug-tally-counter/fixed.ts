// Counts visitors with a button, and logs each one over a slow serial line.
import { BufferedSerial, EventQueue, type Hal, runLoop } from "irqlab";

const BUTTON = "D2";

export default function main(hal: Hal): void {
  const serial = new BufferedSerial(hal, { capacity: 64 });
  let visitors = 0;
  const log = (): void => serial.print(`Visitors so far today: ${++visitors}\n`);
  hal.uart.baud(1200);
  hal.gpio.mode(BUTTON, "pullup");
  hal.gpio.interruptOn(BUTTON, "falling");
  // A full buffer waits for the uart ISR, which can preempt a handler but not the button's ISR.
  const queue = new EventQueue(hal);
  hal.irq.attach(BUTTON, () => queue.post("visitor"));
  runLoop(hal, queue, { visitor: log });
}
