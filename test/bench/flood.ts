import { EventQueue, type Hal, runLoop } from "irqlab";

interface Params {
  periodMs: number;
  capacity: number;
  urgent: boolean;
}

/** Events come faster than they are handled, so the queue stays full. */
export default function main(hal: Hal, { periodMs, capacity, urgent }: Params): void {
  const priorities = urgent ? { odd: 1 } : undefined;
  const queue = new EventQueue(hal, { capacity, overflow: "drop-oldest", priorities });
  let count = 0;
  hal.irq.attach("tick", () => queue.post(count++ % 3 === 0 ? "odd" : "even"));
  hal.tick.start(periodMs);
  runLoop(hal, queue, { odd: () => hal.busy(1), even: () => hal.busy(1) });
}
