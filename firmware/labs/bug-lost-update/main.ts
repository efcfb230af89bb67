// A car park's counter. Cars that come in interrupt, and every 100 ms one car is let out.
import type { Hal } from "irqlab";

const ENTRANCE = "D3";

let parked = 10;

export default function main(hal: Hal): void {
  hal.gpio.interruptOn(ENTRANCE, "rising");
  hal.irq.attach(ENTRANCE, () => {
    parked++;
  });

  for (let exits = 0; exits < 3; exits++) {
    hal.delay(100);
    const before = parked;
    hal.busy(0.02); // Stands for working out the fee.
    parked = before - 1;
  }
  hal.mark(`${parked} parked`);
}
