import type { Worker } from "../hal.js";
import { duration } from "./arguments.js";
import type { Alarm } from "./clock.js";
import type { Cpu } from "./cpu.js";
import type { Peripheral } from "./peripheral.js";

const MOST_JOBS = 1024;

/** Stands for a DMA engine, a radio or another thread: work that takes time but not the CPU. */
export function createWorker(cpu: Cpu): Peripheral<Worker> {
  const { clock, interrupts } = cpu;
  const line = interrupts.line("worker");
  const running = new Set<Alarm>();
  const finished: { result: unknown }[] = [];
  line.held = () => finished.length > 0;

  return {
    hal: {
      start(ms, result) {
        cpu.charge(1);
        const cycles = duration(cpu, "hal.worker.start: ms", ms);
        if (running.size + finished.length >= MOST_JOBS) {
          cpu.fault(`hal.worker.start: ${MOST_JOBS} jobs are already running or uncollected`);
        }
        const job = clock.alarm(() => {
          running.delete(job);
          finished.push({ result });
          interrupts.requestIfHeld(line);
        });
        running.add(job);
        if (cycles > 0) clock.schedule(job, clock.now + cycles);
        else job.fire();
        cpu.checkInterrupts();
      },
      take() {
        cpu.chargeHarmless(1);
        if (finished.length > 0) cpu.meter.unchanged = false;
        return finished.shift();
      },
    },
    reset() {
      for (const job of running) clock.cancel(job);
      running.clear();
      finished.length = 0;
    },
  };
}
