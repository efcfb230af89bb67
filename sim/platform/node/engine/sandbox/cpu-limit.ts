import { Shared } from "../../../../host/channel.js";
import { STUCK_SECONDS } from "../../../../host/limits.js";
import type { Thread } from "../thread.js";
import { type CpuAccount, cpuAccounting } from "./cpu-accounting.js";

const CHECK_EVERY_MS = 100;

/** Kills a sandbox's thread if one statement, or one job, takes too much processor time. */
export class CpuLimit {
  private static readonly all = new Set<CpuLimit>();
  private static timer: NodeJS.Timeout | undefined;

  private readonly stopTracking: () => void;
  /** Both are readings of `account.usedMs`. */
  private lastAliveMs: number;
  private deadlineMs = Number.POSITIVE_INFINITY;

  /** It ends with the thread. */
  constructor(
    private readonly thread: Thread,
    private readonly account: CpuAccount = { usedMs: 0 },
  ) {
    this.lastAliveMs = account.usedMs;
    this.stopTracking = cpuAccounting.track(account, () => this.isWorking);
    CpuLimit.all.add(this);
    CpuLimit.timer ??= setInterval(CpuLimit.checkAll, CHECK_EVERY_MS).unref();
  }

  /** For the job about to start. */
  allow(seconds: number): void {
    this.deadlineMs = this.account.usedMs + 1000 * seconds;
  }

  private static checkAll(): void {
    cpuAccounting.sample();
    for (const limit of CpuLimit.all) {
      if (!limit.thread.closed) limit.check();
      else if (CpuLimit.all.delete(limit)) limit.stopTracking();
    }
    if (CpuLimit.all.size > 0) return;
    clearInterval(CpuLimit.timer);
    CpuLimit.timer = undefined;
  }

  private get isWorking(): boolean {
    return !this.thread.closed && !this.thread.read(Shared.Waiting);
  }

  private check(): void {
    const { usedMs } = this.account;
    if (this.thread.isAlive()) this.lastAliveMs = usedMs;
    if (usedMs - this.lastAliveMs > 1000 * STUCK_SECONDS) this.thread.kill("stuck");
    else if (this.isWorking && usedMs > this.deadlineMs) this.thread.kill("time");
  }
}
