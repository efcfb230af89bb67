import type { Hal } from "../../hal/hal.js";

/** Gives the worker a job of `ms`, and calls `done` from the worker's ISR when it has finished. */
export function startInBackground(hal: Hal, ms: number, done: () => void): void {
  hal.irq.attach("worker", () => {
    const job = hal.worker.take();
    if (typeof job?.result === "function") job.result();
    else if (job) hal.fault("a Looper or NodeLoop is using hal.worker. Start this job through it.");
  });
  hal.worker.start(ms, done);
}
