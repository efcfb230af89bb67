// The table of events: when each arrives, starts and ends, how long it waits, and its outcome.
import type { Fact, Fate, Posting } from "./facts.js";

/** How many rows a report to hand in has. */
export const REPORT_ROWS = 200;

export type Outcome =
  | Fate
  | "waiting"
  /** It left its queue, and no handler has been reported for it. */
  | "taken"
  | "running"
  /** A reset stopped its handler. */
  | "interrupted";

export interface EventRow extends Pick<Posting, "id" | "type" | "queue" | "data" | "text"> {
  /** When it was posted. */
  arrivesMs: number;
  /** When its handler started, or for "taken" when it left the queue. */
  startsMs: number | null;
  /** From `arrivesMs` to `startsMs`. */
  waitMs: number | null;
  endsMs: number | null;
  outcome: Outcome;
}

export interface EventRows {
  /** In order of arrival. */
  rows: EventRow[];
  /** How many events there have been, with those that have no row. */
  total: number;
}

/** Keeps the rows of the first or the newest `size` events of a run. */
export class EventTable {
  /** By id, which counts up from 1, modulo the size. */
  private readonly rows: Record<number, EventRow | undefined> = Object.setPrototypeOf([], null);
  private total = 0;

  constructor(
    private readonly size: number,
    private readonly keeps: "first" | "newest",
  ) {}

  see(fact: Fact): void {
    if (fact.kind === "posted") this.add(fact.event);
    else if (fact.kind === "journey") {
      // A direct call or a refused post is told only once, here.
      if (fact.id > this.total) this.add(fact);
      const row = this.find(fact.id);
      if (row && fact.fate === "handled") start(row, fact.fateMs, "taken");
      else if (row) row.outcome = fact.fate;
    } else if (fact.kind === "handling") {
      const row = this.find(fact.id);
      if (row) start(row, fact.atMs, "running");
    } else if (fact.kind === "span" && fact.journey !== undefined && fact.ended !== "open") {
      const row = this.find(fact.journey);
      if (!row) return;
      row.endsMs = fact.endMs;
      row.outcome = fact.ended === "reset" ? "interrupted" : "handled";
    }
  }

  list(): EventRows {
    const { size, total } = this;
    const count = Math.min(size, total);
    const firstId = this.keeps === "first" ? 1 : total - count + 1;
    const rows = Array.from({ length: count }, (_, index) => this.find(firstId + index));
    return { rows: rows.filter((row) => row !== undefined), total };
  }

  copy(): EventTable {
    const copy = new EventTable(this.size, this.keeps);
    copy.total = this.total;
    for (const row of this.list().rows) copy.rows[row.id % this.size] = { ...row };
    return copy;
  }

  private add({ id, type, queue, data, text, postedMs }: Posting): void {
    this.total = id;
    if (this.keeps === "first" && id > this.size) return;
    this.rows[id % this.size] = {
      id,
      type,
      queue,
      data,
      text,
      arrivesMs: postedMs,
      startsMs: null,
      waitMs: null,
      endsMs: null,
      outcome: "waiting",
    };
  }

  private find(id: number): EventRow | undefined {
    const row = this.rows[id % this.size];
    return row?.id === id ? row : undefined;
  }
}

function start(row: EventRow, atMs: number, outcome: Outcome): void {
  row.startsMs = atMs;
  // To a tenth of a nanosecond, which keeps every cycle and none of a subtraction's noise.
  row.waitMs = Math.round((atMs - row.arrivesMs) * 1e7) / 1e7;
  row.outcome = outcome;
}
