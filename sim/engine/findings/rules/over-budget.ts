import type { Rule } from "../rule.js";

/** A handler ran for longer than the `budgetMs` of its loop. */
export const overBudget: Rule<"over-budget"> = (tally, now) => {
  const { ms, where } = tally.context;
  return tally
    .overstaysBy(now)
    .filter(({ key }) => key.lane === "handler")
    .map(({ key, size, limit, count, at, point }) => ({
      evidence: { type: key.name, longestMs: ms(size), budgetMs: ms(limit), count },
      at,
      where: where(point),
    }));
};
