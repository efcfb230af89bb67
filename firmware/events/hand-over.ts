import type { Hal } from "../../hal/hal.js";
import { Fifo } from "./fifo.js";
import type { QueueLog } from "./queue-log.js";
import type { Cell } from "./ring.js";

/** A queue of capacity 0: an event is accepted only if the loop is ready to take it at once. */
export class HandOver extends Fifo {
  constructor(
    private readonly hal: Hal,
    log: QueueLog,
  ) {
    super(1, false, log);
  }

  override push(type: string, data: unknown): boolean {
    this.expire();
    if (!this.hal.trace.mainIsBusy()) return super.push(type, data);
    this.log.reject(type, data);
    return false;
  }

  override pop(): Cell | undefined {
    this.expire();
    return super.pop();
  }

  protected override stored(cell: Cell): void {
    cell.postedAt = this.hal.trace.now();
    super.stored(cell);
  }

  /** A handler that seemed about to end may go on working. The event is then refused after all. */
  private expire(): void {
    const { now, instantMs } = this.hal.trace;
    if (this.ring.count === 0 || now() - this.ring.at(0).postedAt <= instantMs) return;
    this.log.rejected++;
    this.log.trace.turnedAway(this.ring.remove(0).slot);
  }
}
