import type { Observer } from "../facts.js";
import type { Statistic } from "../report.js";
import type { Distribution } from "./distribution.js";

/** What every ledger of the tally needs in order to put records into words. */
export interface Context {
  readonly observer: Observer | undefined;
  /** The names that records refer to. */
  readonly names: readonly string[];
  ms(cycles: number): number;
  where(point: number): string | null;
  summary(distribution: Distribution): Statistic;
}
