import { LINES } from "../../../hal/mcu/names.js";
import type { IrqReport } from "../report.js";
import type { Activity, Task } from "./activity.js";
import type { Context } from "./context.js";
import { Distribution } from "./distribution.js";

export class LineLedger {
  attached = false;
  priority = 1;
  raised = 0;
  lost = 0;
  /** The part of `lost` that cost the firmware nothing. */
  harmless = 0;
  cleared = 0;
  pending = false;
  requestedAt = 0;
  /** If another line's ISR has set off this line's next request: when that ISR was requested. */
  triggeredAt = -1;
  /** That time for the pending request, or else its own. */
  chainStart = 0;
  readonly latency = new Distribution();

  constructor(readonly task: Task) {}
}

/** What became of every request, line by line. */
export class Irqs {
  readonly lines: readonly LineLedger[];
  /** Pending requests that resets have wiped. */
  wiped = 0;
  readonly attachedAt: number[] = [];

  constructor(
    private readonly context: Context,
    private readonly activity: Activity,
  ) {
    this.lines = LINES.map((name) => new LineLedger(activity.newTask("isr", name)));
  }

  attach(at: number, number: number, priority: number): void {
    const line = this.lines[number] as LineLedger;
    if (!line.attached) this.attachedAt.push(at);
    line.attached = true;
    line.priority = priority;
  }

  request(at: number, number: number, lost: boolean): void {
    const line = this.lines[number] as LineLedger;
    line.raised++;
    if (lost) line.lost++;
    else {
      line.pending = true;
      line.requestedAt = at;
      line.chainStart = line.triggeredAt < 0 ? at : line.triggeredAt;
    }
    line.triggeredAt = -1;
    if (this.context.observer) this.tell(at, line, lost ? "lost" : "latched");
  }

  loseHarmlessly(number: number): void {
    (this.lines[number] as LineLedger).harmless++;
  }

  /** Only one step is followed back, since ISRs that set each other off have no first request. */
  trigger(number: number): void {
    const line = this.lines[number] as LineLedger;
    const isr = this.activity.top.isr;
    line.triggeredAt = isr === undefined || isr.task === line.task ? -1 : isr.cause;
  }

  clear(at: number, number: number, outcome: "cleared" | "wiped"): void {
    const line = this.lines[number] as LineLedger;
    line.pending = false;
    line.cleared++;
    this.tell(at, line, outcome);
  }

  enter(at: number, number: number, stacking: number): void {
    const line = this.lines[number] as LineLedger;
    const { task, requestedAt } = line;
    line.pending = false;
    line.latency.add(at + stacking - requestedAt, requestedAt, task.point);
    this.activity.push(task, at, at + stacking, requestedAt).chainStart = line.chainStart;
  }

  reset(at: number): void {
    this.lines.forEach((line, number) => {
      if (!line.pending) return;
      this.wiped++;
      this.clear(at, number, "wiped");
    });
  }

  report(): Record<string, IrqReport> {
    const { summary } = this.context;
    const used = this.lines.filter((line) => line.attached || line.raised > 0);
    return Object.fromEntries(
      used.map(({ task, raised, lost, cleared, pending, latency }) => [
        task.name,
        {
          raised,
          serviced: latency.count,
          lost,
          cleared,
          pending: pending ? 1 : 0,
          latencyMs: summary(latency),
          durationMs: summary(task.duration),
        },
      ]),
    );
  }

  private tell(
    at: number,
    { task }: LineLedger,
    outcome: "latched" | "lost" | "cleared" | "wiped",
  ): void {
    const { observer, ms } = this.context;
    observer?.({ kind: "request", atMs: ms(at), line: task.name, outcome });
  }
}
