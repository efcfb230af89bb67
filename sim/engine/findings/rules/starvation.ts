import type { Rule } from "../rule.js";

/** Later events kept going ahead of one that waited. The line is its handler, or else theirs. */
export const starvation: Rule<"starvation"> = ({ queues, events, context }, now) =>
  queues.all.flatMap(({ name, overtaking }) =>
    overtaking
      .starvedBy(now)
      .worstFirst()
      .map(({ key, size, detail, at }) => {
        // A handler that has never run has no known line.
        const { point } = key.task;
        const busiest = events.types.reduce((a, b) => (b.takes > a.takes ? b : a));
        return {
          evidence: {
            type: key.task.name,
            queue: name,
            waitedMs: context.ms(size),
            overtaken: detail,
          },
          at,
          where: context.where(point < 0 ? busiest.task.point : point),
        };
      }),
  );
