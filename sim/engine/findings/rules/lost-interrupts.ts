import type { Rule } from "../rule.js";

/** Requests that meant something found their latch set. The line shown is what held the CPU. */
export const lostInterrupts: Rule<"lost-interrupts"> = ({ symptoms, context }) =>
  symptoms.losses.lines
    .flatMap(({ line, count, first }) => (first ? [{ line, count, ...first }] : []))
    .sort((a, b) => b.count - a.count)
    .map(({ line, count, at, point, holder }) => ({
      evidence: { line: line.task.name, lost: count, raised: line.raised, ...holder },
      at,
      where: context.where(point < 0 ? line.task.point : point),
    }));
