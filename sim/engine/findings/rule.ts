import type { Context } from "../tally/context.js";
import type { Occurrence } from "../tally/occurrences.js";
import type { Tally } from "../tally/tally.js";
import type { Case, Code, MayBeInjected, MayBeUnfinished } from "./evidence.js";

/** Finds the cases of one finding, worst first, as of the cycle `now`. It changes nothing. */
export type Rule<C extends Code> = (tally: Tally, now: number) => Case<C>[];

/** How long start-up code may take over two steps that belong together, in either order. */
export const SET_UP_MS = 100;

/** The keys that evidence has only if the worst case was unfinished, or a stall caused it. */
export function qualifiers(
  { ms }: Context,
  { injected, unfinished }: Partial<Occurrence>,
): MayBeUnfinished & MayBeInjected {
  return { ...(unfinished && { unfinished }), ...(injected ? { injectedMs: ms(injected) } : {}) };
}
