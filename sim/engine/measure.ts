import { REPORT_VERSION, type Report } from "./report.js";
import type { Tally } from "./tally/tally.js";

export type Measurements = Omit<Report, "findings" | "expectations">;

/** Reads the tally's ledgers as they stand at the cycle `now`. */
export function measure(tally: Tally, now: number): Measurements {
  const { activity, resets, marks, faults, serial, context } = tally;
  activity.account(now);
  const share = (cycles: number): number => (now > 0 ? cycles / now : 0);
  const queues = tally.queues.all.map(({ counts }) => counts);
  const latch = sum(tally.irqs.lines.map(({ lost }) => lost));
  const harmless = sum(tally.irqs.lines.map((line) => line.harmless));
  const queue = sum(queues.map(({ dropped, rejected }) => dropped + rejected));
  const reset = tally.irqs.wiped + sum(queues.map(({ lostOnReset }) => lostOnReset));
  return {
    version: REPORT_VERSION,
    durationMs: context.ms(now),
    resets: resets.entries.slice(),
    watchdog: tally.watchdog.report(now),
    irqs: tally.irqs.report(),
    queues: tally.queues.report(),
    events: tally.events.report(),
    probes: tally.devices.probeReport(),
    devices: tally.devices.report(now),
    cpu: {
      isr: share(activity.isrCycles),
      main: now > 0 ? share(now - activity.isrCycles - activity.sleepCycles) : 1,
      sleep: share(activity.sleepCycles),
    },
    maskedMs: context.summary(tally.masking.lengths),
    lost: { total: latch + queue + reset, latch, queue, reset, harmless },
    frames: { ...tally.frames },
    serial: serial.entries.join(""),
    marks: marks.entries.slice(),
    faults: faults.entries.slice(),
    omitted: {
      resets: resets.omitted,
      marks: marks.omitted,
      faults: faults.omitted,
      serial: serial.omitted,
    },
  };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
