import type { Rule } from "../rule.js";

/** Work missed a deadline that the scenario sets. The evidence says what had the CPU instead. */
export const deadlineMissed: Rule<"deadline-missed"> = ({ deadlines, context }, now) =>
  deadlines.missed(now).map(({ miss, first, point }) => {
    const { ms, cycles, where } = context;
    const { users, seen, injected } = first.use;
    const own = users.find(([label]) => label === miss.work)?.[1] ?? 0;
    const [rival, second] = users.filter(([label]) => label !== miss.work);
    const others = seen - own - (rival?.[1] ?? 0) - (second?.[1] ?? 0);
    const took = first.end - first.cause;
    const isStallToBlame =
      injected > 0 &&
      (miss.how === "late" || miss.how === "unfinished"
        ? took - injected <= cycles(miss.deadlineMs)
        : 2 * injected > seen);
    return {
      evidence: {
        ...miss,
        seenMs: ms(seen),
        ownMs: ms(own),
        ...(rival && { rival: rival[0], rivalMs: ms(rival[1]) }),
        ...(second && { second: second[0], secondMs: ms(second[1]) }),
        ...(others > 0 && { othersMs: ms(others) }),
        ...(isStallToBlame && { injectedMs: ms(first.lastStall) }),
      },
      at: first.cause,
      where: where(point),
    };
  });
