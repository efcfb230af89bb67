import type { Backlog } from "../../tally/detectors/backlog.js";
import type { Rule } from "../rule.js";

const LEAST_MS = 500;
const LEAST_ROUNDS = 4;
const LEAST_GAIN = 4;
/** In standard errors. One stall scores about 1 however long it is, and chance seldom 3. */
const LEAST_STEADINESS = 3.5;

/** A queue's backlog has been rising steadily, and still is. The line is the costliest handler. */
export const overload: Rule<"overload"> = ({ queues, events, context }, now) =>
  queues.all
    .filter(({ backlog }) => context.ms(now - backlog.rise.at) >= LEAST_MS)
    .filter(({ backlog }) => isSteady(backlog) && goesOn(backlog, now))
    .map(({ name, counts, backlog }) => {
      const { rise, arrivals, lost, roundAt } = backlog;
      const perSecond = (count: number, cycles: number) => (1000 * count) / context.ms(cycles);
      // The first rise starts at power-on and not at a take, so its last handler has yet to run.
      const handled = rise.takes - (rise.arrivalsBefore === 0 ? 1 : 0);
      const [costliest] = events.types
        .map(({ routine }) => routine)
        .sort((a, b) => b.duration.total - a.duration.total);
      return {
        evidence: {
          queue: name,
          lengthMs: context.ms(now - rise.at),
          arrivalsPerSecond: perSecond(arrivals - rise.arrivalsBefore, now - rise.at),
          handledPerSecond: perSecond(handled, roundAt - rise.at - rise.idle),
          depth: counts.capacity > 0 ? counts.depth : 0,
          lost: lost - rise.lostBefore,
        },
        at: rise.at,
        where: context.where(costliest?.point ?? -1),
      };
    });

/** Whether the rounds' gains are too even to be one stall, or a run of bad luck. */
function isSteady({ rise, roundAt }: Backlog): boolean {
  const { rounds, gain, squares } = rise;
  if (rounds < LEAST_ROUNDS || gain < LEAST_GAIN || roundAt - rise.at <= rise.idle) return false;
  const variance = (squares - (gain * gain) / rounds) / (rounds - 1);
  return gain * gain >= LEAST_STEADINESS * LEAST_STEADINESS * rounds * variance;
}

/** If the queue has drained, or the arrivals have stopped, it was a burst. */
function goesOn(backlog: Backlog, now: number): boolean {
  const { rise, arrivals, lastArrivalAt } = backlog;
  const meanGap = (lastArrivalAt - rise.at) / (arrivals - rise.arrivalsBefore);
  const drained = backlog.idleFor(now) > 2 * rise.longestIdle;
  return !drained && now - lastArrivalAt <= rise.slack * meanGap;
}
