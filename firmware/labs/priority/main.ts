// An alarm behind a pile of logs. First in, first out, it waits for all of them. With priority it
// goes next, but a log that has started still runs to its end: priority is not preemption.
import { EventQueue, type Hal, runLoop } from "irqlab";

type Events = {
  log: number;
  alarm: undefined;
};

interface Params {
  order: "fifo" | "priority";
  logs: number;
  alarmAfterMs: number;
}

const BURST = "D2";
const SIREN = "D9";
const LOG_MS = 20;

export default function main(hal: Hal, { order, logs, alarmAfterMs }: Params): void {
  const queue = new EventQueue<Events>(hal, {
    capacity: logs + 4,
    priorities: order === "priority" ? { alarm: 1, log: 0 } : undefined,
  });

  hal.gpio.mode(SIREN, "output");
  hal.irq.attach("timer0", () => queue.post("alarm"));
  hal.irq.attach("timer1", () => hal.gpio.write(SIREN, 0));

  hal.gpio.mode(BURST, "pullup");
  hal.gpio.interruptOn(BURST, "falling");
  hal.irq.attach(BURST, () => {
    for (let log = 1; log <= logs; log++) queue.post("log", log);
    hal.timer.once("timer0", alarmAfterMs);
  });

  runLoop(hal, queue, {
    log: () => hal.busy(LOG_MS),
    alarm() {
      hal.gpio.write(SIREN, 1);
      hal.timer.once("timer1", 300);
    },
  });
}
