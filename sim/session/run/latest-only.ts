import pLimit from "p-limit";
import { Superseded } from "../protocol/request-error.js";

/**
 * Runs costly work one at a time, and skips all but the newest of those that wait. So somebody who
 * drags a timeline starts two replays and not a hundred.
 */
export class LatestOnly {
  private readonly limit = pLimit(1);

  run<T>(work: () => Promise<T>): Promise<T> {
    return this.limit(() => {
      if (this.limit.pendingCount > 0) throw new Superseded();
      return work();
    });
  }
}
