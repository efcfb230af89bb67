import type { Observer } from "../facts.js";
import type { Statistic } from "../report.js";
import type { Distribution } from "./distribution.js";

/** What every part of the tally needs to turn records into facts and figures. */
export interface Context {
  observer: Observer | undefined;
  readonly cyclesPerMs: number;
  /** The names that records refer to. */
  readonly names: readonly string[];
  ms(cycles: number): number;
  cycles(ms: number): number;
  where(point: number): string | null;
  summary(distribution: Distribution): Statistic;
}

/**
 * The most cycles for which an ISR or a critical section may hold interrupts back: the period of
 * the usual 1 kHz tick, or on a very slow clock the time of 250 statements.
 */
export function longestHold({ cycles }: Context): number {
  return Math.max(cycles(1), 1000);
}
