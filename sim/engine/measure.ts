import { wordFailure } from "./checks/wording.js";
import { REPORT_VERSION, type Report } from "./report.js";
import type { EventStats } from "./tally/events.js";
import type { Tally } from "./tally/tally.js";

export type Measurements = Omit<Report, "findings" | "selfReported" | "expectations">;

/** Reads the tally's stats as they stand at the cycle `now`. */
export function measure(tally: Tally, now: number): Measurements {
  const { activity, masking, detectors, resets, marks, faults, serial, context } = tally;
  activity.account(now);
  tally.pwm.catchUp(now);
  const share = (cycles: number): number => (now > 0 ? cycles / now : 0);
  const queues = tally.queues.all.map(({ counts }) => counts);
  const latch = sum(tally.irqs.lines.map(({ lost }) => lost));
  const harmless = sum(tally.irqs.lines.map((line) => (line.attached ? line.harmless : 0)));
  const queue = sum(queues.map(({ dropped, rejected }) => dropped + rejected));
  const reset = tally.irqs.wiped + sum(queues.map(({ lostOnReset }) => lostOnReset));
  const uart = tally.uart.lost;
  const workedUntil = detectors.workedUntil(now);
  const { checks, failures: failedChecks } = tally.checks.report(now);
  const { deadlines, failures: missedDeadlines } = tally.deadlines.report(now);
  return {
    version: REPORT_VERSION,
    durationMs: context.ms(now),
    resets: resets.entries.slice(),
    watchdog: tally.watchdog.report(now),
    irqs: tally.irqs.report(workedUntil),
    queues: tally.queues.report(),
    events: tally.events.report(workedUntil, waitingSince(tally)),
    probes: tally.probes.report(now),
    devices: tally.devices.report(now, detectors),
    checks,
    deadlines,
    failures: [...failedChecks, ...missedDeadlines].map(({ path, ...failure }) => ({
      path,
      message: wordFailure(failure, "en", String),
      ...failure,
    })),
    cpu: {
      isr: share(activity.isrCycles),
      main: now > 0 ? share(now - activity.isrCycles - activity.sleepCycles) : 1,
      sleep: share(activity.sleepCycles),
    },
    maskedMs: context.summary(masking.lengths),
    stillMaskedMs: masking.masked && !detectors.halted ? context.ms(masking.lengthAt(now)) : null,
    lost: { total: latch + queue + reset + uart, latch, queue, reset, uart, harmless },
    uart: { ...tally.uart.counts },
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

/** For each event type that waits in a queue, when its oldest was posted. */
function waitingSince({ queues }: Tally): Map<EventStats, number> {
  const since = new Map<EventStats, number>();
  for (const queue of queues.all) {
    for (let slot = queue.oldest(); slot?.type; slot = slot.newer) {
      if (slot.postedAt < (since.get(slot.type) ?? Infinity)) since.set(slot.type, slot.postedAt);
    }
  }
  return since;
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
