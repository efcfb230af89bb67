/** Items sorted by their due time, soonest first. Those due at the same time keep their order of arrival. */
export class DueList<Entry extends { readonly dueAt: number }> {
  readonly #entries: Entry[] = [];

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get first(): Entry | undefined {
    return this.#entries[0];
  }

  /** Returns the entry that is now just ahead of it. */
  add(entry: Entry): Entry | undefined {
    const position = this.#countDue(entry.dueAt);
    this.#entries.splice(position, 0, entry);
    return position > 0 ? this.#entries[position - 1] : undefined;
  }

  remove(entry: Entry): void {
    const position = this.#entries.indexOf(entry);
    if (position >= 0) this.#entries.splice(position, 1);
  }

  /** The entries that are due by `now`, as a copy. */
  due(now: number): Entry[] {
    return this.#entries.slice(0, this.#countDue(now));
  }

  /** Removes the first entry and returns it, if it is due by `now`. */
  takeDue(now: number): Entry | undefined {
    return this.first && this.first.dueAt <= now ? this.#entries.shift() : undefined;
  }

  /** A binary search. */
  #countDue(now: number): number {
    let low = 0;
    let high = this.#entries.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#entries[middle] as Entry).dueAt <= now) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
