import type { Hal, QueueTrace } from "../../hal/hal.js";
import type { Cell } from "./ring.js";

/** A queue's counters, and what it tells the simulator. On a real board, keep only the counters. */
export class QueueLog {
  readonly trace: QueueTrace;
  peakDepth = 0;
  /** The trace needs no call for a drop: the next post takes the same slot. */
  dropped = 0;
  rejected = 0;

  constructor(
    private readonly hal: Hal,
    name: string,
    private readonly capacity: number,
  ) {
    this.trace = hal.trace.queue(name, capacity);
  }

  store(cell: Cell, depth: number): void {
    if (depth > this.peakDepth && this.capacity > 0) this.peakDepth = depth;
    cell.site = this.hal.trace.callSite();
    this.trace.posted(cell.slot, cell.type, cell.data);
  }

  reject(type: string, data: unknown): void {
    this.rejected++;
    this.trace.rejected(type, data);
  }
}
