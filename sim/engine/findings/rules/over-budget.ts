import { qualifiers, type Rule } from "../rule.js";

/** A handler ran for longer than the `budgetMs` of its loop. */
export const overBudget: Rule<"over-budget"> = ({ detectors, context }, now) =>
  detectors
    .longRunsBy(now)
    .filter(({ key }) => key.lane === "handler")
    .map(({ key, size, detail, count, at, point, ...rest }) => ({
      evidence: {
        type: key.name,
        longestMs: context.ms(size),
        budgetMs: context.ms(detail),
        count,
        ...qualifiers(context, rest),
      },
      at,
      where: context.where(point),
    }));
