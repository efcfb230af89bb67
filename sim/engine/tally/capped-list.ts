const MOST_ENTRIES = 10_000;

/** Keeps the first entries, and counts the rest. */
export class CappedList<T> {
  readonly entries: T[] = [];
  omitted = 0;

  constructor(private readonly most = MOST_ENTRIES) {}

  get count(): number {
    return this.entries.length + this.omitted;
  }

  get full(): boolean {
    return this.entries.length >= this.most;
  }

  add(entry: T): void {
    if (this.full) this.omitted++;
    else this.entries.push(entry);
  }
}
