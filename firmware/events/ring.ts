/** A place for one event. The ring makes them all at the start, and uses them over and over. */
export interface Cell {
  /** Its number in the trace. */
  readonly slot: number;
  type: string;
  data: unknown;
  priority: number;
  postedAt: number;
  /** The statement that posted it. */
  site: number;
}

/**
 * A ring buffer of events, oldest first. It keeps a count beside the head, because with a head and
 * a tail alone a full ring looks just like an empty one.
 */
export class Ring {
  count = 0;
  private head = 0;
  private readonly cells: Cell[] = [];

  constructor(private readonly size: number) {
    for (let slot = 0; slot < size; slot++) {
      this.cells.push({ slot, type: "", data: undefined, priority: 0, postedAt: 0, site: -1 });
    }
  }

  get isFull(): boolean {
    return this.count === this.size;
  }

  /** The event at that position, counting from the oldest. */
  at(position: number): Cell {
    return this.cells[this.index(position)] as Cell;
  }

  /** Returns the cell to fill in. The ring must not be full. */
  append(): Cell {
    return this.at(this.count++);
  }

  /** Takes an event out. The cell that is returned keeps its contents until the next `append`. */
  remove(position: number): Cell {
    const cell = this.at(position);
    // Older events move up to close the gap. For the oldest, the FIFO case, nothing moves.
    for (let gap = position; gap > 0; gap--) {
      this.cells[this.index(gap)] = this.at(gap - 1);
      this.cells[this.index(gap - 1)] = cell;
    }
    this.head = this.index(1);
    this.count--;
    return cell;
  }

  /** Takes out every event of one type, in a single pass, and returns their cells. */
  removeAll(type: string): Cell[] {
    const removed: Cell[] = [];
    let kept = 0;
    for (let position = 0; position < this.count; position++) {
      const cell = this.at(position);
      if (cell.type === type) removed.push(cell);
      else this.cells[this.index(kept++)] = cell;
    }
    this.count = kept;
    for (const cell of removed) this.cells[this.index(kept++)] = cell;
    return removed;
  }

  private index(position: number): number {
    const index = this.head + position;
    return index < this.size ? index : index - this.size;
  }
}
