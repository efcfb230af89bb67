// A thermometer with a button that switches its display between °C and °F.
import type { Hal } from "irqlab";

const BUTTON = "D2";
const CONVERSION_MS = 750;

export default function main(hal: Hal): void {
  let fahrenheit = false;
  const switchUnit = (): void => {
    fahrenheit = !fahrenheit;
    hal.mark(fahrenheit ? "°F" : "°C");
  };
  hal.gpio.mode(BUTTON, "pullup");

  let wasDown = false;
  while (true) {
    const down = hal.gpio.read(BUTTON) === 0;
    if (down && !wasDown) switchUnit();
    wasDown = down;
    hal.delay(CONVERSION_MS); // Stands for reading the sensor.
  }
}
