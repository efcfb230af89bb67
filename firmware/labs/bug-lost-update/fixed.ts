// A car park's counter. Cars that come in interrupt, and every 100 ms one car is let out.
import type { Hal, Pin } from "irqlab";

const ENTRANCE = "D3";
const BARRIER = "D11";
const DISPLAY = "D8";

let parked = 10;

export default function main(hal: Hal): void {
  const pulse = (pin: Pin): void => {
    hal.gpio.write(pin, 1);
    hal.gpio.write(pin, 0);
  };
  hal.gpio.mode(BARRIER, "output");
  hal.gpio.mode(DISPLAY, "output");
  hal.gpio.interruptOn(ENTRANCE, "rising");
  hal.irq.attach(ENTRANCE, () => {
    parked++;
  });

  for (let exits = 0; exits < 3; exits++) {
    hal.delay(100);
    // Masked, or a car counted between the read and the write would be written over.
    hal.irq.critical(() => {
      const before = parked;
      hal.busy(0.02); // Stands for working out the fee.
      parked = before - 1;
    });
    pulse(BARRIER);
  }
  // The display counts pulses: one for each car.
  for (let shown = 0; shown < parked; shown++) pulse(DISPLAY);
  hal.mark(`${parked} parked`);
}
