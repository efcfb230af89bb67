/** About how far back `coresInUse` looks. */
const MEMORY_MS = 200;

/**
 * Estimates the processor time of work that is done in other threads. The wall clock will not do,
 * as on a busy computer it makes every bench look greedy, and Node tells only the whole process's
 * time. So that is shared out equally among the work under way, as the system shares its cores.
 */
export class Timekeeper {
  private readonly underWay = new Set<{ usedMs: number }>();
  /** Processor time, of which the older counts for less. */
  private recentMs = 0;
  private last = { usedMs: 0, wallMs: 0 };

  /** By the whole process, of late. */
  get coresInUse(): number {
    this.shareOut();
    return this.recentMs / MEMORY_MS;
  }

  async time(work: () => Promise<unknown>): Promise<number> {
    const piece = { usedMs: 0 };
    this.shareOut();
    this.underWay.add(piece);
    try {
      await work();
      this.shareOut();
      return piece.usedMs;
    } finally {
      this.underWay.delete(piece);
    }
  }

  private shareOut(): void {
    const { user, system } = process.cpuUsage();
    const now = { usedMs: (user + system) / 1000, wallMs: performance.now() };
    const usedMs = now.usedMs - this.last.usedMs;
    const wallMs = now.wallMs - this.last.wallMs;
    const eachMs = Math.min(usedMs / this.underWay.size, wallMs);
    for (const piece of this.underWay) piece.usedMs += eachMs;
    this.recentMs = ((this.recentMs + usedMs) * MEMORY_MS) / (MEMORY_MS + wallMs);
    this.last = now;
  }
}
