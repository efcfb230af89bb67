import { EventQueue, type Hal, runOnce } from "irqlab";

/** panel-load with a loop that polls instead of sleeping, as peers/panel.c has with SLEEP=0. */
export default function main(hal: Hal): void {
  const queue = new EventQueue(hal, { capacity: 8 });
  const handlers = { tick: () => hal.busy(0.05) };
  hal.irq.attach("tick", () => queue.post("tick"));
  hal.tick.start(1);
  hal.watchdog.start(250);
  while (true) {
    while (queue.depth === 0) {}
    runOnce(hal, queue, handlers);
    hal.watchdog.feed();
  }
}
