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
    .filter(({ backlog }) => context.ms(now - backlog.climb.at) >= LEAST_MS)
    .filter(({ backlog }) => isSteady(backlog) && goesOn(backlog, now))
    .map(({ name, counts, backlog }) => {
      const { climb, arrivals, lost, roundAt } = backlog;
      const perSecond = (count: number, cycles: number) => (1000 * count) / context.ms(cycles);
      // The first climb starts at power-on and not at a take, so its last handler has yet to run.
      const handled = climb.takes - (climb.arrivalsBefore === 0 ? 1 : 0);
      const [costliest] = events.types
        .map(({ routine }) => routine)
        .sort((a, b) => b.duration.total - a.duration.total);
      return {
        evidence: {
          queue: name,
          lengthMs: context.ms(now - climb.at),
          arrivalsPerSecond: perSecond(arrivals - climb.arrivalsBefore, now - climb.at),
          handledPerSecond: perSecond(handled, roundAt - climb.at - climb.idle),
          depth: counts.capacity > 0 ? counts.depth : 0,
          lost: lost - climb.lostBefore,
        },
        at: climb.at,
        where: context.where(costliest?.point ?? -1),
      };
    });

/** Whether the rounds' gains are too even to be one stall, or a run of bad luck. */
function isSteady({ climb, roundAt }: Backlog): boolean {
  const { rounds, gain, squares } = climb;
  if (rounds < LEAST_ROUNDS || gain < LEAST_GAIN || roundAt - climb.at <= climb.idle) return false;
  const variance = (squares - (gain * gain) / rounds) / (rounds - 1);
  return gain * gain >= LEAST_STEADINESS * LEAST_STEADINESS * rounds * variance;
}

/** If the queue has drained, or the arrivals have stopped, it was a burst. */
function goesOn(backlog: Backlog, now: number): boolean {
  const { climb, arrivals, lastArrivalAt } = backlog;
  const meanGap = (lastArrivalAt - climb.at) / (arrivals - climb.arrivalsBefore);
  const drained = backlog.idleFor(now) > 2 * climb.longestIdle;
  return !drained && now - lastArrivalAt <= climb.slack * meanGap;
}
