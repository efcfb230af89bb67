/** Something that has happened `count` times, and the first of the worst of those times. */
export interface Sighting {
  at: number;
  point: number;
  count: number;
  /** How bad it was, or 0 if all times are alike. */
  size: number;
  /** A second figure about that time, such as the limit that `size` went past. */
  detail: number;
}

/** Evidence for findings, in memory that grows with the number of culprits and not with time. */
export class Sightings<Key> {
  private readonly known = new Map<Key, Sighting>();

  note(key: Key, at: number, point: number, size = 0, detail = 0): void {
    const known = this.known.get(key);
    if (known && size <= known.size) known.count++;
    else this.known.set(key, { at, point, count: (known?.count ?? 0) + 1, size, detail });
  }

  has(key: Key): boolean {
    return this.known.has(key);
  }

  forget(key: Key): void {
    this.known.delete(key);
  }

  /** For adding what is still going on, without changing the record of what is over. */
  copy(): Sightings<Key> {
    const copy = new Sightings<Key>();
    for (const [key, sighting] of this.known) copy.known.set(key, { ...sighting });
    return copy;
  }

  /** Equals come in the order in which they were first seen. */
  worstFirst(): (Sighting & { key: Key })[] {
    return [...this.known]
      .map(([key, sighting]) => ({ key, ...sighting }))
      .sort((a, b) => b.size - a.size);
  }
}
