import { LINES } from "../../../hal/mcu/names.js";
import type { IrqReport } from "../report.js";
import type { Activity } from "./activity.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";
import type { Routine } from "./frames.js";

export class LineStats {
  attached = false;
  enabled = false;
  priority = 1;
  raised = 0;
  lost = 0;
  /** The part of `lost` that cost the firmware nothing. */
  harmless = 0;
  cleared = 0;
  /**
   * Requests that found the latch set before the line had ever had an ISR. They count as cleared,
   * and become lost if an ISR is attached while the latch is still set.
   */
  unclaimed = 0;
  pending = false;
  requestedAt = 0;
  /** If another line's ISR has set off this line's next request: when that ISR was requested. */
  triggeredAt = -1;
  /** That time for the pending request, or else its own. */
  chainStart = 0;
  readonly latency = new Distribution();

  constructor(readonly routine: Routine) {}

  /** The ISR's own code begins at `start`. */
  serve(start: number): void {
    this.pending = false;
    this.latency.add(start - this.requestedAt, this.requestedAt, this.routine.point);
  }
}

/** What became of every request, line by line. */
export class Irqs {
  readonly lines: readonly LineStats[];
  /** Pending requests that resets have wiped. */
  wiped = 0;
  readonly attachedAt: Record<string, number> = {};

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
  ) {
    this.lines = LINES.map((name) => new LineStats(activity.newRoutine("isr", name)));
  }

  attach(at: number, number: number, priority: number): void {
    const line = this.lines[number] as LineStats;
    if (!line.attached) this.attachedAt[line.routine.name] = at;
    line.attached = line.enabled = true;
    line.priority = priority;
    if (line.unclaimed > 0)
      for (let n = line.harmless; n < line.unclaimed; n++) this.miss(at, number);
    line.lost += line.unclaimed;
    line.cleared -= line.unclaimed;
    if (this.context.observer) for (let n = 0; n < line.unclaimed; n++) this.tell(at, line, "lost");
    line.unclaimed = 0;
  }

  setEnabled(number: number, enabled: boolean): void {
    (this.lines[number] as LineStats).enabled = enabled;
  }

  request(at: number, number: number, lost: boolean): void {
    const line = this.lines[number] as LineStats;
    line.raised++;
    if (lost && !line.attached) {
      line.unclaimed++;
      line.cleared++;
      return;
    }
    if (lost) line.lost++;
    else {
      line.pending = true;
      line.requestedAt = at;
      line.chainStart = line.triggeredAt < 0 ? at : line.triggeredAt;
    }
    line.triggeredAt = -1;
    if (this.context.observer) this.tell(at, line, lost ? "lost" : "latched");
  }

  /** A request was lost, and not harmlessly. */
  miss(at: number, number: number): void {
    const { attached, routine, requestedAt } = this.lines[number] as LineStats;
    if (attached) routine.deadline?.lose("latch", at, at, requestedAt);
  }

  loseHarmlessly(number: number): void {
    (this.lines[number] as LineStats).harmless++;
  }

  /** Only one step is followed back, since ISRs that set each other off have no first request. */
  trigger(number: number): void {
    const line = this.lines[number] as LineStats;
    const isr = this.activity.top.isr;
    line.triggeredAt = isr === undefined || isr.routine === line.routine ? -1 : isr.cause;
  }

  clear(at: number, number: number, outcome: "cleared" | "wiped"): void {
    const line = this.lines[number] as LineStats;
    line.pending = false;
    line.cleared++;
    if (outcome === "wiped") line.routine.deadline?.lose("reset", line.requestedAt, at);
    else line.routine.deadline?.unfinished(line.requestedAt, at);
    if (!line.attached) line.unclaimed = line.harmless = 0;
    this.tell(at, line, outcome);
  }

  enter(at: number, number: number, stacking: number): void {
    const line = this.lines[number] as LineStats;
    const { routine, requestedAt } = line;
    line.serve(at + stacking);
    this.activity.push(routine, at, at + stacking, requestedAt).chainStart = line.chainStart;
  }

  reset(at: number): void {
    this.lines.forEach((line, number) => {
      line.enabled = false;
      if (!line.pending) return;
      if (line.attached) this.wiped++;
      this.clear(at, number, line.attached ? "wiped" : "cleared");
    });
  }

  report(now: number): Record<string, IrqReport> {
    const { summary, ms } = this.context;
    const used = this.lines.filter((line) => line.attached || line.raised > 0);
    return Object.fromEntries(
      used.map(({ routine, raised, lost, cleared, pending, enabled, requestedAt, latency }) => [
        routine.name,
        {
          raised,
          serviced: latency.count,
          lost,
          cleared,
          pending: pending ? 1 : 0,
          latencyMs: summary(latency),
          durationMs: summary(routine.duration),
          waitingMs: pending && enabled ? ms(Math.max(0, now - requestedAt)) : null,
          runningMs: this.activity.runningMs(routine, now),
        },
      ]),
    );
  }

  private tell(
    at: number,
    { routine }: LineStats,
    outcome: "latched" | "lost" | "cleared" | "wiped",
  ): void {
    const { observer, ms } = this.context;
    observer?.({ kind: "request", atMs: ms(at), line: routine.name, outcome });
  }
}
