import { qualifiers, type Rule } from "../rule.js";

/** Requests that meant something found their latch set. The line shown is what held them back. */
export const lostInterrupts: Rule<"lost-interrupts"> = ({ detectors, context }) =>
  detectors.losses.lines
    .flatMap(({ line, count, first }) => (first ? [{ line, count, ...first }] : []))
    .sort((a, b) => b.count - a.count)
    .map(({ line, at, point, holder, stall }) => ({
      evidence: {
        line: line.routine.name,
        lost: line.lost,
        raised: line.raised,
        ...(line.harmless > 0 && { harmless: line.harmless }),
        ...holder,
        ...qualifiers(context, { injected: stall }),
      },
      at,
      where: context.where(point < 0 ? line.routine.point : point),
    }));
