// The CSV of a run: a row for each event posted, and each request or byte lost before it could post.
import type { Fact, Posting, Span } from "../engine/facts.js";
import { type Cell, csvFile, csvRows } from "./csv.js";
import type { Exporter, Write } from "./exporter.js";

const HEADINGS = [
  "id",
  "type",
  "queue",
  "line",
  "data",
  "fate",
  "cause_ms",
  "isr_ms",
  "posted_ms",
  "fate_ms",
  "wait_ms",
  "latency_ms",
  "handler_ms",
  "handler_end",
];

/** Rows are put in order among this many neighbours, which is all that is kept in memory. */
const SORT_WINDOW = 2000;
/** More than can be nested, so beyond it the oldest is an event that was taken and never handled. */
const MOST_IN_PROGRESS = 1000;

interface Row extends Partial<Posting> {
  causeMs: number;
  fate: string;
  fateMs?: number;
  handler?: Span;
}

export class EventRows implements Exporter {
  private readonly rows: Row[] = [];
  /** By id, the events whose handlers have yet to end. */
  private readonly inProgress = new Map<number, Row>();
  /** By line, when its pending request came. */
  private readonly latchedAt = new Map<string, number>();

  constructor(private readonly write: Write) {
    write(csvFile([HEADINGS]));
  }

  see(fact: Fact): void {
    if (fact.kind === "journey") {
      if (fact.fate !== "handled") this.add(fact);
      else if (this.inProgress.set(fact.id, fact).size > MOST_IN_PROGRESS) {
        this.finishRow(this.inProgress.keys().next().value as number);
      }
    } else if (fact.kind === "span") {
      if (fact.journey !== undefined) this.finishRow(fact.journey, fact);
    } else if (fact.kind === "waiting") {
      this.add({ ...fact.event, fate: "waiting" });
    } else if (fact.kind === "uart") {
      const { atMs, lost } = fact;
      if (lost) this.add({ line: "uart", causeMs: atMs, fate: "overrun", fateMs: atMs });
    } else if (fact.kind === "request") {
      const { line, atMs, outcome } = fact;
      if (outcome === "latched") this.latchedAt.set(line, atMs);
      if (outcome === "lost") this.add({ line, causeMs: atMs, fate: "lostAtLatch", fateMs: atMs });
      if (outcome === "wiped") {
        const causeMs = this.latchedAt.get(line) ?? atMs;
        this.add({ line, causeMs, fate: "lostOnReset", fateMs: atMs });
      }
    }
  }

  finish(): void {
    for (const id of this.inProgress.keys()) this.finishRow(id);
    this.writeEarliest(this.rows.length);
  }

  private finishRow(id: number, handler?: Span): void {
    const row = this.inProgress.get(id);
    if (!row) return;
    this.inProgress.delete(id);
    this.add(handler ? { ...row, fateMs: handler.startMs, handler } : { ...row, fate: "taken" });
  }

  private add(row: Row): void {
    if (this.rows.push(row) === 2 * SORT_WINDOW) this.writeEarliest(SORT_WINDOW);
  }

  private writeEarliest(count: number): void {
    this.rows.sort((a, b) => a.causeMs - b.causeMs || (a.id ?? 0) - (b.id ?? 0));
    this.write(csvRows(this.rows.splice(0, count).map(cellsOf)));
  }
}

function cellsOf(row: Row): Cell[] {
  const { causeMs, postedMs, fateMs, handler } = row;
  return [
    row.id,
    row.type,
    row.queue,
    row.line,
    row.text ?? row.data,
    row.fate,
    ...[causeMs, row.isrMs, postedMs, fateMs].map((atMs) => between(0, atMs)),
    between(postedMs, fateMs),
    between(causeMs, handler?.startMs),
    between(handler?.startMs, handler?.endMs),
    handler?.ended,
  ];
}

/** To a tenth of a nanosecond, which keeps every cycle and none of a subtraction's noise. */
function between(fromMs: number | undefined, toMs: number | null | undefined): Cell {
  return fromMs === undefined || toMs == null ? null : Math.round((toMs - fromMs) * 1e7) / 1e7;
}
