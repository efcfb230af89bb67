import { performance as nodePerformance } from "node:perf_hooks";

/** About how far back `coresInUse` looks. */
const AVERAGING_MS = 200;
/** The system may count processor time in steps as large as this. */
const CLOCK_TICK_MS = 16;

/** The processor time that one engine has used. */
export interface CpuAccount {
  usedMs: number;
}

/**
 * Estimates each engine's processor time. Node gives only the whole process's, and the wall clock
 * would charge an engine for the time that other programs take. So each sample divides the
 * process's time equally among the threads that are working, as the system divides its cores.
 */
export class CpuAccounting {
  private readonly tracked = new Set<{ account: CpuAccount; isWorking(): boolean }>();
  /** A moving sum of processor time, in which older time counts for less. */
  private recentMs = 0;
  private last = { usedMs: 0, wallMs: 0, loop: nodePerformance.eventLoopUtilization() };

  /** The recent load of the whole process. */
  get coresInUse(): number {
    this.sample();
    return this.recentMs / AVERAGING_MS;
  }

  /** Charges `account` at each sample at which it is working. Returns the function that stops this. */
  track(account: CpuAccount, isWorking: () => boolean): () => void {
    const entry = { account, isWorking };
    this.sample();
    this.tracked.add(entry);
    return () => {
      this.sample();
      this.tracked.delete(entry);
    };
  }

  /** What `account` is charged for `work`, which may be too short for a periodic sample to see. */
  async measure(account: CpuAccount, work: () => Promise<unknown>): Promise<number> {
    const stop = this.track(account, () => true);
    const beforeMs = account.usedMs;
    await work().finally(stop);
    return account.usedMs - beforeMs;
  }

  sample(): void {
    const { user, system } = process.cpuUsage();
    const loop = nodePerformance.eventLoopUtilization();
    const now = { usedMs: (user + system) / 1000, wallMs: performance.now(), loop };
    const usedMs = now.usedMs - this.last.usedMs;
    const wallMs = now.wallMs - this.last.wallMs;
    const mainThread = nodePerformance.eventLoopUtilization(loop, this.last.loop).utilization || 0;
    const working = new Set<CpuAccount>();
    for (const { account, isWorking } of this.tracked) if (isWorking()) working.add(account);
    // A thread cannot use more time than has passed, but one tick can bring earlier time with it.
    const eachMs = Math.min(usedMs / (working.size + mainThread), Math.max(wallMs, CLOCK_TICK_MS));
    for (const account of working) account.usedMs += eachMs;
    this.recentMs = ((this.recentMs + usedMs) * AVERAGING_MS) / (AVERAGING_MS + wallMs);
    this.last = now;
  }
}

/** The process has one, which the sandbox's time limits and a class's scheduler both use. */
export const cpuAccounting = new CpuAccounting();
