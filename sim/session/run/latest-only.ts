import { InputError } from "../../problem.js";

/** A newer question, or a new run, took the place of this one. */
export class Superseded extends InputError {
  constructor() {
    super({ cause: "a newer request or a new run took the place of this one" });
  }
}

/**
 * Runs costly work one at a time. Only the newest waits its turn, so that somebody who drags a
 * timeline starts two replays and not a hundred.
 */
export class LatestOnly {
  private busy: Promise<unknown> = Promise.resolve();
  private newest = 0;

  take<T>(work: () => Promise<T>): Promise<T> {
    const mine = ++this.newest;
    const turn = this.busy.then(() => {
      if (mine !== this.newest) throw new Superseded();
      return work();
    });
    this.busy = turn.catch(() => {});
    return turn;
  }
}
