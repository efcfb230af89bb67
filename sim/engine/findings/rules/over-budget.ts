import type { Rule } from "../rule.js";

/** A handler ran for longer than the `budgetMs` of its loop. */
export const overBudget: Rule<"over-budget"> = ({ symptoms, context: { ms, where } }, now) =>
  symptoms
    .longRunsBy(now)
    .filter(({ key }) => key.lane === "handler")
    .map(({ key, size, detail, count, at, point }) => ({
      evidence: { type: key.name, longestMs: ms(size), budgetMs: ms(detail), count },
      at,
      where: where(point),
    }));
