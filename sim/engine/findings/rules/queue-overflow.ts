import { qualifiers, type Rule } from "../rule.js";
import { overload } from "./overload.js";
import { stuckLoop } from "./stuck-loop.js";

/** A few refusals are a full queue doing its job, and the report's `lost` shows them. */
const LEAST_LOST = 5;

/** A queue lost events, and no overload, stuck loop, storm or watchdog reset explains it. */
export const queueOverflow: Rule<"queue-overflow"> = (tally, now) => {
  const { queues, context } = tally;
  const overflowed = queues.all.filter(({ backlog }) => backlog.lost >= LEAST_LOST);
  if (overflowed.length === 0 || tally.detectors.storms.worst) return [];
  // No loop has taken events too slowly, if there was none.
  if (tally.watchdog.expiredWithoutLoop) return [];
  const explained = [...overload(tally, now), ...stuckLoop(tally, now)];
  return overflowed.flatMap(({ name, counts: { posted, capacity }, backlog }) => {
    const { firstLoss, lost } = backlog;
    if (!firstLoss || explained.some(({ evidence }) => evidence.queue === name)) return [];
    const { at, handler, stall } = firstLoss;
    const injected = qualifiers(context, { injected: stall });
    const evidence = { queue: name, lost, posted, capacity, ...injected };
    return { evidence, at, where: context.where(handler?.point ?? -1) };
  });
};
