import type { QueueLog } from "./queue-log.js";
import { type Cell, Ring } from "./ring.js";

/** First in, first out. It is not safe against interrupts: `EventQueue` masks them around it. */
export class Fifo {
  readonly ring: Ring;

  constructor(
    capacity: number,
    protected readonly dropsOldest: boolean,
    protected readonly log: QueueLog,
  ) {
    this.ring = new Ring(capacity);
  }

  /** Returns false if the event was refused. */
  push(type: string, data: unknown): boolean {
    if (this.ring.isFull && !this.makeRoom(type)) {
      this.log.reject(type, data);
      return false;
    }
    const cell = this.ring.append();
    cell.type = type;
    cell.data = data;
    this.stored(cell);
    return true;
  }

  /** The cell keeps its contents only until the next `push`. */
  pop(): Cell | undefined {
    return this.ring.count > 0 ? this.ring.remove(0) : undefined;
  }

  /** The waiting events, next out first. */
  list(): Cell[] {
    return Array.from({ length: this.ring.count }, (_, position) => this.ring.at(position));
  }

  protected makeRoom(_type: string): boolean {
    if (!this.dropsOldest) return false;
    this.ring.remove(0);
    this.log.dropped++;
    return true;
  }

  protected stored(cell: Cell): void {
    this.log.store(cell, this.ring.count);
  }
}
