// Counts visitors with a button, and logs each one over a slow serial line.
import { BufferedSerial, type Hal } from "irqlab";

const BUTTON = "D2";

export default function main(hal: Hal): void {
  const serial = new BufferedSerial(hal, { capacity: 64 });
  let visitors = 0;
  const log = (): void => serial.print(`Visitors so far today: ${++visitors}\n`);
  hal.uart.baud(1200);
  hal.gpio.mode(BUTTON, "pullup");
  hal.gpio.interruptOn(BUTTON, "falling");
  hal.irq.attach(BUTTON, log);
  while (true) hal.sleep();
}
