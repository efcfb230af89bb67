import { performance } from "node:perf_hooks";
import { Shared } from "../../../../host/channel.js";
import { STUCK_SECONDS } from "../../../../host/limits.js";
import type { Thread } from "../thread.js";

const LOOK_EVERY_MS = 100;

/**
 * Holds a sandbox's thread to its time limits. Node does not tell a thread's processor time, and
 * the wall clock would stop healthy runs on a busy computer. So at each look, the time that the
 * whole process has used is shared out among the threads that are at work.
 */
export class CpuLimit {
  private static readonly all = new Set<CpuLimit>();
  private static timer: NodeJS.Timeout | undefined;

  private silentSeconds = 0;
  private secondsLeft = Number.POSITIVE_INFINITY;

  /** It ends with the thread. */
  constructor(private readonly thread: Thread) {
    CpuLimit.all.add(this);
    CpuLimit.timer ??= CpuLimit.keepLooking();
  }

  /** For the job about to start. */
  allow(seconds: number): void {
    this.secondsLeft = seconds;
  }

  private static keepLooking(): NodeJS.Timeout {
    let usage = process.cpuUsage();
    let loop = performance.eventLoopUtilization();
    return setInterval(() => {
      const { user, system } = process.cpuUsage(usage);
      const { active, idle, utilization } = performance.eventLoopUtilization(loop);
      usage = process.cpuUsage();
      loop = performance.eventLoopUtilization();

      for (const watch of CpuLimit.all) if (watch.thread.closed) CpuLimit.all.delete(watch);
      const working = new Set(
        [...CpuLimit.all].filter(({ thread }) => !thread.read(Shared.Waiting)),
      );
      // This thread has had its share too, and no thread can use more time than has passed.
      const shareMs = Math.min(
        (user + system) / 1000 / (working.size + utilization),
        active + idle,
      );
      for (const watch of CpuLimit.all) watch.look(working.has(watch), shareMs / 1000);
      if (CpuLimit.all.size > 0) return;
      clearInterval(CpuLimit.timer);
      CpuLimit.timer = undefined;
    }, LOOK_EVERY_MS).unref();
  }

  private look(working: boolean, seconds: number): void {
    const { thread } = this;
    if (thread.isAlive()) this.silentSeconds = 0;
    else if (working) this.silentSeconds += seconds;
    if (working) this.secondsLeft -= seconds;

    if (this.silentSeconds > STUCK_SECONDS) thread.kill("stuck");
    else if (working && this.secondsLeft < 0) thread.kill("time");
  }
}
