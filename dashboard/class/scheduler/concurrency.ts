export interface LaneOptions {
  /** How many pieces of work go at once. */
  width: number;
  /** Work that takes longer than this goes on, but no longer holds up what waits behind it. */
  patienceMs?: number;
  /** The most at once, counting those. */
  most?: number;
}

/** Work that takes its turn, first come first served. */
export class Lane {
  private readonly waiting: (() => void)[] = [];
  private readonly blocking = new Set<object>();
  private running = 0;

  constructor(private readonly options: LaneOptions) {}

  async take<T>(work: () => Promise<T>): Promise<T> {
    const turn = {};
    await new Promise<void>((start) => {
      this.waiting.push(() => {
        this.blocking.add(turn);
        this.running++;
        start();
      });
      this.advance();
    });
    const makeWay = (): void => {
      this.blocking.delete(turn);
      this.advance();
    };
    const { patienceMs } = this.options;
    const timer = patienceMs === undefined ? undefined : setTimeout(makeWay, patienceMs);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      this.running--;
      makeWay();
    }
  }

  private advance(): void {
    const { width, most = Number.POSITIVE_INFINITY } = this.options;
    if (this.blocking.size < width && this.running < most) this.waiting.shift()?.();
  }
}
