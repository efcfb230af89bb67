// A ring buffer and a loop written by hand. Telling hal.trace about each post, take and handler is
// all it takes to get the charts, counters and stalls that EventQueue and runLoop get.
import type { Hal } from "irqlab";

interface Params {
  capacity: number;
  handlerMs: number;
}

const DOOR = "D2";

export default function main(hal: Hal, { capacity, handlerMs }: Params): void {
  const trace = hal.trace.queue("ring", capacity);
  const slots = new Uint32Array(capacity);
  let head = 0;
  let count = 0;
  let visitors = 0;

  /** Called from one ISR only, which the loop cannot interrupt. */
  function post(visitor: number): void {
    if (count === capacity) {
      trace.rejected("door", visitor);
      return;
    }
    const tail = (head + count) % capacity;
    slots[tail] = visitor;
    count++;
    trace.posted(tail, "door", visitor);
  }

  /** Call it masked: a post in the middle of `count--` would be forgotten. */
  function takeOrSleep(): number | undefined {
    if (count === 0) {
      hal.sleep();
      return undefined;
    }
    const visitor = slots[head];
    trace.taken(head);
    head = (head + 1) % capacity;
    count--;
    return visitor;
  }

  function greet(visitor: number): void {
    hal.mark(`visitor ${visitor}`);
    hal.busy(handlerMs);
  }

  hal.gpio.mode(DOOR, "pullup");
  hal.gpio.interruptOn(DOOR, "falling");
  hal.irq.attach(DOOR, () => post(++visitors));

  while (true) {
    const visitor = hal.irq.critical(takeOrSleep);
    if (visitor !== undefined) hal.trace.handle("door", greet, visitor);
  }
}
