/** The latest entries of an endless list, in a ring of fixed size. */
export class RingBuffer<T> {
  /** How many were ever added. */
  total = 0;
  /** With no prototype, because V8 is slow to store into an array whose prototype is frozen. */
  private readonly ring: Record<number, T> = Object.setPrototypeOf([], null);

  constructor(private readonly size: number) {}

  /** Returns the entry that made room, if one had to. */
  add(entry: T): T | undefined {
    const index = this.total++ % this.size;
    const evicted = this.total > this.size ? this.ring[index] : undefined;
    this.ring[index] = entry;
    return evicted;
  }

  copy(): RingBuffer<T> {
    const copy = new RingBuffer<T>(this.size);
    Object.assign(copy.ring, this.ring);
    copy.total = this.total;
    return copy;
  }

  /** Oldest first, leaving out the first `skip` ever added. */
  list(skip = 0): T[] {
    const entries: T[] = [];
    for (let index = Math.max(0, skip, this.total - this.size); index < this.total; index++) {
      entries.push(this.ring[index % this.size] as T);
    }
    return entries;
  }
}
