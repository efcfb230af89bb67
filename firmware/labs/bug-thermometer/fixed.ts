// A thermometer with a button that switches its display between °C and °F.
import { EventQueue, type Hal, runOnce } from "irqlab";

const BUTTON = "D2";
const FAHRENHEIT_LAMP = "D10";
const CONVERSION_MS = 750;

export default function main(hal: Hal): void {
  let fahrenheit = false;
  const switchUnit = (): void => {
    fahrenheit = !fahrenheit;
    hal.gpio.write(FAHRENHEIT_LAMP, fahrenheit ? 1 : 0);
  };
  hal.gpio.mode(FAHRENHEIT_LAMP, "output");
  hal.gpio.mode(BUTTON, "pullup");
  // The ISR sees a tap whenever it comes, and the queue keeps it until the loop is free.
  const queue = new EventQueue(hal);
  hal.gpio.interruptOn(BUTTON, "falling");
  hal.irq.attach(BUTTON, () => queue.post("press"));

  while (true) {
    if (runOnce(hal, queue, { press: switchUnit })) continue;
    hal.delay(CONVERSION_MS); // Stands for reading the sensor.
  }
}
