import type { Hal } from "../../hal/hal.js";
import { Fifo } from "./fifo.js";
import type { QueueLog } from "./queue-log.js";
import type { QueueOptions } from "./queue-options.js";
import { agedPriority, leavingOrder } from "./queue-order.js";
import type { Cell } from "./ring.js";

/** The oldest of the most urgent events leaves first. Aging or a quota can prevent starvation. */
export class PriorityBuffer extends Fifo {
  private readonly priorities: Map<string, number | undefined>;
  private readonly agingMs: number | undefined;
  private readonly maxUrgentInARow: number;
  /** How many events in a row have left ahead of the oldest. */
  private urgentInARow = 0;

  constructor(
    private readonly hal: Hal,
    capacity: number,
    options: QueueOptions,
    log: QueueLog,
  ) {
    super(capacity, options.overflow === "drop-oldest", log);
    this.priorities = new Map(Object.entries(options.priorities ?? {}));
    this.agingMs = options.agingMs;
    this.maxUrgentInARow = options.maxUrgentInARow ?? Number.POSITIVE_INFINITY;
  }

  override pop(): Cell | undefined {
    if (this.ring.count === 0) return undefined;
    const position = this.urgentInARow < this.maxUrgentInARow ? this.mostUrgent() : 0;
    this.urgentInARow = position === 0 ? 0 : this.urgentInARow + 1;
    return this.ring.remove(position);
  }

  override list(): Cell[] {
    const urgency = (cell: Cell): number => this.urgency(cell);
    return leavingOrder(super.list(), urgency, this.maxUrgentInARow, this.urgentInARow);
  }

  /** Drops the oldest of the least urgent, unless the new event is less urgent still. */
  protected override makeRoom(type: string): boolean {
    const { ring } = this;
    if (!this.dropsOldest) return false;
    let victim = 0;
    for (let position = 1; position < ring.count; position++) {
      if (this.urgency(ring.at(position)) < this.urgency(ring.at(victim))) victim = position;
    }
    if (this.urgency(ring.at(victim)) > (this.priorities.get(type) ?? 0)) return false;
    ring.remove(victim);
    this.log.dropped++;
    return true;
  }

  protected override stored(cell: Cell): void {
    cell.priority = this.priorities.get(cell.type) ?? 0;
    if (this.agingMs) cell.postedAt = this.hal.trace.now();
    this.log.trace.priority(cell.slot, cell.priority);
    super.stored(cell);
  }

  private mostUrgent(): number {
    let next = 0;
    let highest = Number.NEGATIVE_INFINITY;
    for (let position = 0; position < this.ring.count; position++) {
      const urgency = this.urgency(this.ring.at(position));
      if (urgency <= highest) continue;
      highest = urgency;
      next = position;
    }
    return next;
  }

  private urgency({ priority, postedAt }: Cell): number {
    if (!this.agingMs) return priority;
    return agedPriority(priority, this.hal.trace.now() - postedAt, this.agingMs);
  }
}
