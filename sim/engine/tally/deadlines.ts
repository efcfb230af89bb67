import { type Miss, MOST_KNOWN, type Unworded } from "../checks/failure.js";
import type { DeadlineReport } from "../report.js";
import type { Activity } from "./activity.js";
import type { Context } from "./context.js";
import type { Deadline, FirstMiss } from "./deadline.js";
import type { Events } from "./events.js";
import type { Routine } from "./frames.js";
import type { Irqs } from "./irqs.js";
import type { Queues } from "./queues.js";

interface Stats {
  context: Context;
  activity: Activity;
  irqs: Irqs;
  events: Events;
  queues: Queues;
}

export interface MissedDeadline {
  miss: Miss;
  first: FirstMiss;
  /** The meter point of the handler or ISR. */
  point: number;
}

/**
 * A scenario's deadlines as they stand. Each routine's own `Deadline` counts the work that has
 * ended or was lost. This adds the work that still waits or runs.
 */
export class Deadlines {
  constructor(
    private readonly stats: Stats,
    private readonly limitsMs: Record<string, number>,
  ) {}

  report(now: number): { deadlines: Record<string, DeadlineReport>; failures: Unworded[] } {
    const { ms } = this.stats.context;
    const failures: Unworded[] = [];
    const deadlines = [...this.standing(now)].map(([work, deadline]): [string, DeadlineReport] => {
      const { tried, missed, worst, first } = deadline;
      const failure = { path: `deadlines.${work}`, devices: [] };
      if (first) {
        const evidence = { kind: "deadline", ...this.missOf(work, missed, first) } as const;
        failures.push({ ...failure, evidence, atMs: ms(first.cause), endMs: ms(first.end) });
      } else if (!tried) {
        const known = this.routines
          .filter(({ duration }) => duration.count > 0)
          .slice(0, MOST_KNOWN);
        const evidence = { kind: "no-work", work, known: known.map(({ label }) => label) } as const;
        failures.push({ ...failure, evidence, atMs: null, endMs: null });
      }
      const firstAtMs = first ? ms(first.cause) : null;
      return [work, { missed, worstMs: worst < 0 ? null : ms(worst), firstAtMs }];
    });
    return { deadlines: Object.fromEntries(deadlines), failures };
  }

  /** The earliest first. */
  missed(now: number): MissedDeadline[] {
    const all = [...this.standing(now)].flatMap(([work, { missed, first }]) => {
      const point = this.routines.find(({ label }) => label === work)?.point ?? -1;
      return first ? [{ miss: this.missOf(work, missed, first), first, point }] : [];
    });
    return all.sort((a, b) => a.first.cause - b.first.cause);
  }

  private get routines(): Routine[] {
    const { events, irqs } = this.stats;
    return [...events.types, ...irqs.lines].map(({ routine }) => routine);
  }

  private missOf(work: string, missed: number, { how, cause, end }: FirstMiss): Miss {
    const deadlineMs = this.limitsMs[work] as number;
    return { work, deadlineMs, missed, how, tookMs: this.stats.context.ms(end - cause) };
  }

  /** Copies, by label, so that asking during a run cannot alter a later answer. */
  private standing(now: number): Map<string, Deadline> {
    const { activity, irqs, events, queues } = this.stats;
    const copies = new Map([...activity.deadlines].map(([work, each]) => [work, each.copy()]));
    if (copies.size === 0) return copies;
    const underWay = ({ deadline, label }: Routine, cause: number): void => {
      if (deadline) copies.get(label)?.unfinished(cause, now);
    };
    for (const { routine, cause } of activity.stack) underWay(routine, cause);
    for (const line of irqs.lines) if (line.pending) underWay(line.routine, line.requestedAt);
    for (const type of events.types) if (type.takenId) underWay(type.routine, type.takenCauseAt);
    for (const queue of queues.all) {
      for (let slot = queue.oldest(); slot?.type; slot = slot.newer) {
        underWay(slot.type.routine, slot.causeAt);
      }
    }
    return copies;
  }
}
