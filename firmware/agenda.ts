/** Things that fall due, soonest first. Those due at the same time keep their order of arrival. */
export class Agenda<Entry extends { readonly dueAt: number }> {
  readonly #entries: Entry[] = [];

  get entries(): readonly Entry[] {
    return this.#entries;
  }

  get first(): Entry | undefined {
    return this.#entries[0];
  }

  add(entry: Entry): void {
    // From the back, since a new entry is usually due later than most.
    const before = this.#entries.findLastIndex(({ dueAt }) => dueAt <= entry.dueAt);
    this.#entries.splice(before + 1, 0, entry);
  }

  remove(entry: Entry): void {
    const position = this.#entries.indexOf(entry);
    if (position >= 0) this.#entries.splice(position, 1);
  }

  /** Removes the first entry and returns it, if it is due by `now`. */
  takeDue(now: number): Entry | undefined {
    return this.first && this.first.dueAt <= now ? this.#entries.shift() : undefined;
  }
}
