/** "ongoing" has not ended yet. "cut" was ended by a reset, a fault or a drop, and not by itself. */
export type Unfinished = "ongoing" | "cut";

/** Something that has happened `count` times, and the first of the worst of those times. */
export interface Occurrence {
  at: number;
  point: number;
  count: number;
  /** How bad it was, or 0 if all times are alike. */
  size: number;
  /** A second figure about that time, such as the limit that `size` went past. */
  detail: number;
  /** The cycles of the injected stall that caused it, or 0. */
  injected: number;
  unfinished: Unfinished | undefined;
}

/** Evidence for findings, in memory that grows with the number of culprits and not with time. */
export class Occurrences<Key> {
  private readonly known = new Map<Key, Occurrence>();
  /** Kept apart, so that an injected stall never hides the firmware's own mistake. */
  private readonly injected = new Map<Key, Occurrence>();
  private unfinished: Unfinished | undefined = undefined;

  note(key: Key, at: number, point: number, size = 0, detail = 0, injected = 0): void {
    const occurrences = injected > 0 ? this.injected : this.known;
    const known = occurrences.get(key);
    if (known && size <= known.size) known.count++;
    else {
      const count = (known?.count ?? 0) + 1;
      occurrences.set(key, {
        at,
        point,
        count,
        size,
        detail,
        injected,
        unfinished: this.unfinished,
      });
    }
  }

  /** What was noted last for that key happens `times` more times. */
  repeat(key: Key, times: number): void {
    const known = this.known.get(key);
    if (known) known.count += times;
  }

  /** Whatever `noting` notes was cut short. */
  noteCutShort(noting: () => void): void {
    this.unfinished = "cut";
    noting();
    this.unfinished = undefined;
  }

  has(key: Key): boolean {
    return this.known.has(key);
  }

  forget(key: Key): void {
    this.known.delete(key);
  }

  /** A copy to which a rule adds what is still going on. */
  copy(): Occurrences<Key> {
    const copy = new Occurrences<Key>();
    for (const [key, occurrence] of this.known) copy.known.set(key, { ...occurrence });
    for (const [key, occurrence] of this.injected) copy.injected.set(key, { ...occurrence });
    copy.unfinished = "ongoing";
    return copy;
  }

  /** Equals come in the order in which they were first seen. */
  worstFirst(): (Occurrence & { key: Key })[] {
    return [...this.known, ...this.injected]
      .map(([key, occurrence]) => ({ key, ...occurrence }))
      .sort((a, b) => b.size - a.size);
  }
}
