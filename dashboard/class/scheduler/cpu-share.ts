import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import type { Limit } from "./concurrency.js";
import type { RateLimit } from "./rate-limit.js";

const RETRY_MS = 25;
const THROTTLE_CHECK_MS = 1000;

/** What all the benches of a class compete for. */
export interface SharedCpu {
  /** For the slices of live runs that are over their budget. */
  sliceQueue: Limit;
  /** For checks, replays and exports. */
  jobQueue: Limit;
  /** Whether the computer is so busy that more work would delay other benches. */
  isBusy(): boolean;
}

/**
 * Decides when one bench's engines may work. Work within its budget is never throttled. Work over
 * its budget is throttled while the computer is busy, so it gets only the time that is spare.
 */
export class CpuShare {
  /** One bench has at most one place in the shared queue of jobs. */
  private readonly ownJobs = pLimit(1);

  constructor(
    private readonly cpu: SharedCpu,
    /** The budget of its live runs. */
    readonly cpuMs: RateLimit,
    /** Of their answers, which the main thread has to parse and send on. */
    readonly characters: RateLimit,
  ) {}

  /** A live run is throttled between two slices. `isWanted` is false once the run has ended. */
  async runSlice(slice: () => Promise<void>, isWanted: () => boolean): Promise<void> {
    const overBudget = () => this.cpuMs.balance < 0;
    const mustWait = () => this.characters.balance < 0 || (overBudget() && this.cpu.isBusy());
    while (isWanted() && mustWait()) await sleep(RETRY_MS);
    const run = async () => isWanted() && slice();
    await (overBudget() ? this.cpu.sliceQueue(run) : run());
  }

  /** Any other job has no slices, so its engine is told to throttle itself. Its budget is a second. */
  runJob<T>(job: () => Promise<T>, throttle: (throttled: boolean) => void): Promise<T> {
    const run = () => {
      const timer = setInterval(() => throttle(this.cpu.isBusy()), THROTTLE_CHECK_MS);
      return job().finally(() => clearInterval(timer));
    };
    return this.ownJobs(() => this.cpu.jobQueue(run));
  }
}
