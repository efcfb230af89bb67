/**
 * Estimates the processor time of work that is done in other threads. The wall clock will not do,
 * as on a busy computer it makes every bench look greedy, and Node tells only the whole process's
 * time. So that is shared out equally among the work under way, as the system shares out its cores.
 */
export class Timekeeper {
  private working = 0;
  /** What a piece of work would have been given if it had always been under way. */
  private shareMs = 0;
  private readAt = { usedMs: 0, wallMs: 0 };

  async time(work: () => Promise<unknown>): Promise<number> {
    const before = this.read();
    this.working++;
    try {
      await work();
      return this.read() - before;
    } finally {
      this.working--;
    }
  }

  private read(): number {
    const { user, system } = process.cpuUsage();
    const now = { usedMs: (user + system) / 1000, wallMs: performance.now() };
    if (this.working > 0) {
      const eachMs = (now.usedMs - this.readAt.usedMs) / this.working;
      this.shareMs += Math.min(eachMs, now.wallMs - this.readAt.wallMs);
    }
    this.readAt = now;
    return this.shareMs;
  }
}
