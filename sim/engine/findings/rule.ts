import type { Tally } from "../tally/tally.js";
import type { Case, Code } from "./evidence.js";

/** Finds the cases of one finding, worst first, as of the cycle `now`. It changes nothing. */
export type Rule<C extends Code> = (tally: Tally, now: number) => Case<C>[];

/** How long start-up code may take over two steps that belong together, in either order. */
export const SET_UP_MS = 100;
