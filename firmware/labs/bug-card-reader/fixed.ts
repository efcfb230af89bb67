// A card reader. The uart ISR keeps up to 8 characters, and every 100 ms the loop collects them.
import type { Hal } from "irqlab";

const CAPACITY = 8;
const LOCK = "D11";

// One slot always stays free. Were all in use, head would equal tail, just as when it is empty.
const slots = new Uint8Array(CAPACITY + 1);
let head = 0;
let tail = 0;

function put(byte: number): void {
  const used = (tail - head + slots.length) % slots.length;
  if (used === CAPACITY) return;
  slots[tail] = byte;
  tail = (tail + 1) % slots.length;
}

export default function main(hal: Hal): void {
  hal.gpio.mode(LOCK, "output");
  hal.uart.interruptOn("received");
  hal.irq.attach("uart", () => put(hal.uart.receive() ?? 0));

  while (true) {
    hal.delay(100);
    let card = "";
    for (; head !== tail; head = (head + 1) % slots.length) {
      card += String.fromCharCode(slots[head] ?? 0);
    }
    if (!card) continue;
    hal.gpio.write(LOCK, 1);
    hal.print(`${card}\n`);
    hal.gpio.write(LOCK, 0);
  }
}
