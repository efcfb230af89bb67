// A thermometer with a button that switches its display between °C and °F.
import type { Hal } from "irqlab";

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

  let wasDown = false;
  while (true) {
    const down = hal.gpio.read(BUTTON) === 0;
    if (down && !wasDown) switchUnit();
    wasDown = down;
    hal.delay(CONVERSION_MS); // Stands for reading the sensor.
  }
}
