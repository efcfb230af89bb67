import type { Tally } from "../tally/tally.js";
import type { Case, Code } from "./evidence.js";

/** Finds the cases of one finding, worst first, as of the cycle `now`. It changes nothing. */
export type Rule<C extends Code> = (tally: Tally, now: number) => Case<C>[];
