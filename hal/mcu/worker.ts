import type { Worker } from "../hal.js";
import { duration } from "./arguments.js";
import type { Alarm } from "./clock.js";
import type { Cpu } from "./cpu.js";
import type { Peripheral } from "./peripheral.js";
import { JOB_STAGES, type JobStage, Kind } from "./records.js";

export const MOST_JOBS = 1024;

/** Stands for a DMA engine, a radio or another thread: work that takes time but not the CPU. */
export function createWorker(cpu: Cpu): Peripheral<Worker> {
  const { clock, interrupts, records } = cpu;
  const line = interrupts.line("worker");
  const running = new Set<Alarm>();
  const finished: { result: unknown; number: number; ms: number }[] = [];
  let started = 0;
  const trace = (stage: JobStage, { number, ms }: { number: number; ms: number }): void =>
    records.writeValue(Kind.Job, number, JOB_STAGES.indexOf(stage), 0, ms);
  line.held = () => finished.length > 0;

  return {
    hal: {
      start(ms, result) {
        cpu.charge(1);
        const cycles = duration(cpu, "hal.worker.start: ms", ms);
        if (running.size + finished.length >= MOST_JOBS) {
          cpu.fault(`hal.worker.start: ${MOST_JOBS} jobs are already running or uncollected`);
        }
        const job = { result, number: ++started, ms };
        const end = clock.alarm(() => {
          running.delete(end);
          finished.push(job);
          trace("finished", job);
          interrupts.requestIfHeld(line);
        });
        running.add(end);
        trace("started", job);
        if (cycles > 0) clock.schedule(end, clock.now + cycles);
        else end.fire();
        cpu.checkInterrupts();
      },
      take() {
        cpu.chargeHarmless(1);
        const job = finished.shift();
        if (!job) return undefined;
        cpu.meter.unchanged = false;
        trace("collected", job);
        return { result: job.result };
      },
    },
    reset() {
      for (const end of running) clock.cancel(end);
      running.clear();
      finished.length = started = 0;
    },
  };
}
