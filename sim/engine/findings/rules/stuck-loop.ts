import { qualifiers, type Rule } from "../rule.js";

const LEAST_MS = 1000;

/** A queue goes on losing events, and the loop takes no event from any queue. */
export const stuckLoop: Rule<"stuck-loop"> = ({ queues, activity, detectors, context }, now) => {
  if (detectors.halted || detectors.storms.worst) return [];
  const lastTakeAt = Math.max(...queues.all.map(({ backlog }) => backlog.lastTakeAt));
  const [outermost] = activity.stack;
  return queues.all.flatMap(({ name, counts, backlog, newest }) => {
    const { at, lostBefore, sleepBefore } = backlog.overflow;
    if (at <= lastTakeAt || context.ms(backlog.lastArrivalAt - at) < LEAST_MS) return [];
    const holder = outermost && outermost.start <= at ? outermost.routine : undefined;
    const collectsBatches = !holder && counts.taken > 0 && activity.sleepCycles > sleepBefore;
    // An ISR that never returns is a heavy ISR.
    if (holder?.lane === "isr" || collectsBatches) return [];
    return {
      evidence: {
        queue: name,
        running: holder?.label ?? "main",
        lengthMs: context.ms(now - at),
        lost: backlog.lost - lostBefore,
        ...qualifiers(context, { injected: activity.stallAt(now) }),
      },
      at,
      where: context.where((holder ?? newest?.isr)?.point ?? -1),
    };
  });
};
