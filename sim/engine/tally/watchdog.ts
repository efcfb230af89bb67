import type { WatchdogReport } from "../report.js";
import type { Activity } from "./activity.js";
import type { Context } from "./context.js";
import type { Routine } from "./frames.js";
import { Occurrences } from "./occurrences.js";

/** When the watchdog ran, and how it was fed. */
export class WatchdogStats {
  /** In cycles, or 0 while it is not running. */
  timeout = 0;
  /** When it was last fed or started. */
  lastFeed = 0;
  feeds = 0;
  feedsFromIsr = 0;
  /** Whether it has expired because `main` had returned. */
  expiredWithoutLoop = false;
  readonly feedingIsrs = new Occurrences<Routine>();
  /** By what had the CPU for longest. The size is that time, and the detail is the timeout. */
  readonly expiries = new Occurrences<Routine>();
  /** By the meter point of the feed. The detail is the time since the feed before. */
  readonly earlyFeeds = new Occurrences<number>();
  /** By the meter point of a `stop` that the watchdog ignored. */
  readonly ignoredStops = new Occurrences<number>();
  private longestTimeout = 0;
  private longestGap = 0;
  private startedAt = 0;
  private armedBefore = 0;

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
  ) {}

  start(at: number, timeout: number): void {
    if (this.timeout > 0) this.closeGap(at);
    else this.startedAt = at;
    this.timeout = timeout;
    this.lastFeed = at;
    this.longestTimeout = Math.max(this.longestTimeout, timeout);
    this.activity.fed(at);
    const { observer, ms } = this.context;
    observer?.({ kind: "watchdog", atMs: ms(at), timeoutMs: ms(timeout) });
  }

  feed(at: number, point: number): void {
    const isr = this.activity.top.isr;
    const fromIsr = isr !== undefined;
    this.closeGap(at);
    this.feeds++;
    if (fromIsr) {
      this.feedsFromIsr++;
      this.feedingIsrs.note(isr.routine, at, point);
    }
    this.activity.fed(at);
    this.context.observer?.({ kind: "feed", atMs: this.context.ms(at), fromIsr });
  }

  /** A feed happens `times` more times, after gaps that have been seen before. The last is at `at`. */
  repeatFeed(at: number, times: number): void {
    const isr = this.activity.top.isr;
    this.lastFeed = at;
    this.feeds += times;
    if (isr !== undefined) {
      this.feedsFromIsr += times;
      this.feedingIsrs.repeat(isr.routine, times);
    }
    this.activity.fed(at);
  }

  /** If the watchdog expires now: the injected stall that is under way or took half its time, or 0. */
  stallToBlame(at: number): number {
    const activity = this.activity;
    const underWay = activity.stallAt(at) > 0;
    return underWay || 2 * activity.injectedSinceFeed >= this.timeout ? activity.lastStall : 0;
  }

  /** The watchdog resets the chip, which was at `point`. */
  expire(at: number, reason: "timeout" | "window", point: number): void {
    const activity = this.activity;
    const [longest] = activity.ranSinceFeed(at);
    if (reason === "window") this.earlyFeeds.note(point, at, point, 0, at - this.lastFeed);
    else if (longest) {
      const blamed = activity.pointOf(longest, point);
      this.expiries.note(
        longest,
        at,
        blamed,
        longest.sinceFeed,
        this.timeout,
        this.stallToBlame(at),
      );
    }
  }

  stop(at: number): void {
    if (this.timeout === 0) return;
    this.closeGap(at);
    this.armedBefore += at - this.startedAt;
    this.timeout = 0;
    this.context.observer?.({ kind: "watchdog", atMs: this.context.ms(at), timeoutMs: null });
  }

  report(now: number): WatchdogReport {
    const { ms } = this.context;
    const running = this.timeout > 0;
    const everRan = this.longestTimeout > 0;
    const armed = this.armedBefore + (running ? now - this.startedAt : 0);
    return {
      timeoutMs: everRan ? ms(this.longestTimeout) : null,
      armedFraction: now > 0 ? armed / now : 0,
      maxGapMs: everRan ? ms(Math.max(this.longestGap, running ? now - this.lastFeed : 0)) : null,
      feeds: this.feeds,
      feedsFromIsr: this.feedsFromIsr,
    };
  }

  private closeGap(at: number): void {
    if (at - this.lastFeed > this.longestGap) this.longestGap = at - this.lastFeed;
    this.lastFeed = at;
  }
}
