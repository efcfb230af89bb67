// Work that cannot be cut into chunks can be given away. The handler only starts the worker and
// returns, so clicks are handled meanwhile, and the result comes back as one more event.
import { EventQueue, type Hal, type Pin, runLoop } from "irqlab";

type Events = {
  job: undefined;
  result: number;
  click: undefined;
};

interface Params {
  doneBy: "worker" | "handler";
  jobMs: number;
}

const JOB = "D2";
const CLICK = "D3";
const CLICK_LED = "D11";
const CLICK_MS = 2;

export default function main(hal: Hal, { doneBy, jobMs }: Params): void {
  const queue = new EventQueue<Events>(hal);
  let jobs = 0;

  const postOnPress = (pin: Pin, type: "job" | "click"): void => {
    hal.gpio.mode(pin, "pullup");
    hal.gpio.interruptOn(pin, "falling");
    hal.irq.attach(pin, () => queue.post(type));
  };
  postOnPress(JOB, "job");
  postOnPress(CLICK, "click");
  hal.gpio.mode(CLICK_LED, "output");
  hal.irq.attach("worker", () => queue.post("result", Number(hal.worker.take()?.result)));

  runLoop(hal, queue, {
    job() {
      jobs++;
      if (doneBy === "worker") {
        hal.worker.start(jobMs, jobs);
      } else {
        hal.busy(jobMs);
        queue.post("result", jobs);
      }
    },
    result: (job) => hal.mark(`job ${job} done`),
    click() {
      hal.mark("click");
      hal.gpio.write(CLICK_LED, hal.gpio.read(CLICK_LED) ? 0 : 1);
      hal.busy(CLICK_MS);
    },
  });
}
