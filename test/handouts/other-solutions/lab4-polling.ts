// The alarm with no queue and no timers: it polls both pins, and compares the clock.
import type { Hal } from "irqlab";

export default function main(hal: Hal, { exitMs, entryMs, sirenMs }): void {
  for (const pin of ["D2", "D3"] as const) hal.gpio.mode(pin, "pullup");
  for (const pin of ["D10", "D11", "D12"] as const) hal.gpio.mode(pin, "output");
  let [state, since, keyWas, doorWas] = [0, 0, 1, 1];
  while (true) {
    const [key, door] = [hal.gpio.read("D2"), hal.gpio.read("D3")];
    const waited = hal.elapsed(since);
    let next = state;
    if (key < keyWas) next = state === 0 ? 1 : 0;
    else if (state === 1 && waited >= exitMs) next = 2;
    else if (state === 2 && door < doorWas) next = 3;
    else if (state === 3 && waited >= entryMs) next = 4;
    else if (state === 4 && waited >= sirenMs) next = 2;
    if (next !== state) [state, since] = [next, hal.millis()];
    [keyWas, doorWas] = [key, door];
    for (const pin of ["D10", "D11", "D12"] as const) hal.gpio.write(pin, 0);
    if (state === 1 || state === 3) hal.gpio.write("D10", 1);
    if (state >= 2) hal.gpio.write("D11", 1);
    if (state === 4) hal.gpio.write("D12", 1);
    hal.delay(8);
  }
}
