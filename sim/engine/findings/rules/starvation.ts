import { qualifiers, type Rule } from "../rule.js";

/** Later events kept going ahead of one that waited. The line is its handler, or else theirs. */
export const starvation: Rule<"starvation"> = ({ queues, events, context }, now) =>
  queues.all.flatMap((queue) => {
    const { name, overtaking, starvation } = queue;
    const oldest = queue.oldest();
    const within = overtaking.starvedBy(now);
    const cases = [
      ...within.worstFirst().map((each) => ({ ...each, by: "own-queue" as const })),
      ...starvation.starved
        .worstFirst()
        .filter(({ key }) => !within.has(key))
        .map((each) => {
          // Its wait was last noted as the loop passed it over, and may have gone on since.
          const waits = oldest?.type === each.key && oldest.postedAt <= each.at + each.size;
          const open = waits && { size: now - each.at, unfinished: "ongoing" as const };
          return { ...each, ...open, by: "other-queues" as const };
        }),
    ];
    return cases.map(({ key, size, detail, at, by, unfinished }) => {
      // A handler that has never run has no known line.
      const { point } = key.routine;
      const busiest = events.types.reduce((a, b) => (b.takes > a.takes ? b : a));
      return {
        evidence: {
          type: key.routine.name,
          queue: name,
          waitedMs: context.ms(size),
          overtaken: detail,
          by,
          ...qualifiers(context, { unfinished }),
        },
        at,
        where: context.where(point < 0 ? busiest.routine.point : point),
      };
    });
  });
