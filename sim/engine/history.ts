// A run of any length, downsampled for plotting. Each interval keeps its largest value, so that no
// spike is averaged away.
import type { Fact } from "./facts.js";

const INTERVALS = 250;
/** Names beyond this many share one series. */
const MOST_SERIES = 5;
const THE_REST = "…";

type Point = [atMs: number, value: number];

interface Series {
  name: string;
  points: Point[];
}

interface Interval {
  peakMs: number;
  peak: number;
  lastMs: number;
  last: number;
}

/** What a run's page plots, as plain data. */
export type Curves = Record<"depth" | "latency" | "irqLatency" | "response" | "lost", Series[]>;

class Peaks {
  private readonly byName = new Map<string, Interval[]>();

  constructor(private spanMs: number) {}

  /** A live run calls this for most facts, so it changes an interval in place. */
  add(name: string, atMs: number, value: number): void {
    while (atMs > this.spanMs) this.doubleSpan();
    const intervals = this.byName.get(name) ?? this.intervalsForNew(name);
    const index = ((atMs / this.spanMs) * INTERVALS) | 0;
    const interval = intervals[index];
    if (interval === undefined) {
      intervals[index] = { peakMs: atMs, peak: value, lastMs: atMs, last: value };
      return;
    }
    interval.lastMs = atMs;
    interval.last = value;
    if (value <= interval.peak) return;
    interval.peakMs = atMs;
    interval.peak = value;
  }

  peaks(): Series[] {
    return [...this.byName].map(([name, intervals]) => ({
      name,
      points: intervals.flatMap(({ peakMs, peak }): Point[] => [[peakMs, peak]]),
    }));
  }

  /** For a level, which starts at 0 and holds: each interval's peak, and where it was left. */
  levels(): Series[] {
    return [...this.byName].map(([name, intervals]) => ({
      name,
      points: [
        [0, 0],
        ...intervals.flatMap(({ peakMs, peak, lastMs, last }): Point[] =>
          peakMs === lastMs && peak === last
            ? [[peakMs, peak]]
            : [
                [peakMs, peak],
                [lastMs, last],
              ],
        ),
      ],
    }));
  }

  private intervalsForNew(given: string): Interval[] {
    const name = this.byName.size < MOST_SERIES ? given : THE_REST;
    const intervals = this.byName.get(name) ?? [];
    this.byName.set(name, intervals);
    return intervals;
  }

  private doubleSpan(): void {
    this.spanMs *= 2;
    for (const [name, intervals] of this.byName) {
      this.byName.set(name, []);
      for (const { peakMs, peak, lastMs, last } of intervals.flat()) {
        this.add(name, peakMs, peak);
        this.add(name, lastMs, last);
      }
    }
  }
}

export class History {
  readonly depth: Peaks;
  readonly latency: Peaks;
  readonly irqLatency: Peaks;
  readonly response: Peaks;
  /** Counted from the start, under "latch", "queue", "reset" and "uart". */
  readonly lost: Peaks;
  readonly lostInAll: Peaks;
  private readonly losses = { latch: 0, queue: 0, reset: 0, uart: 0 };

  /** If the run goes on past `durationMs`, as a live one does, the intervals grow with it. */
  constructor(durationMs: number) {
    this.depth = new Peaks(durationMs);
    this.latency = new Peaks(durationMs);
    this.irqLatency = new Peaks(durationMs);
    this.response = new Peaks(durationMs);
    this.lost = new Peaks(durationMs);
    this.lostInAll = new Peaks(durationMs);
  }

  see(fact: Fact): void {
    if (fact.kind === "depth") this.depth.add(fact.queue, fact.atMs, fact.depth);
    else if (fact.kind === "response" && fact.responseMs !== null) {
      this.response.add(fact.probe, fact.atMs, fact.responseMs);
    } else if (fact.kind === "span" && fact.causeMs !== undefined) {
      const peaks = fact.lane === "isr" ? this.irqLatency : this.latency;
      peaks.add(fact.name, fact.startMs, fact.startMs - fact.causeMs);
    } else if (fact.kind === "request") {
      if (fact.outcome === "lost") this.lose("latch", fact.atMs);
      if (fact.outcome === "wiped") this.lose("reset", fact.atMs);
    } else if (fact.kind === "journey") {
      if (fact.fate === "dropped" || fact.fate === "rejected") this.lose("queue", fact.fateMs);
      if (fact.fate === "lostOnReset") this.lose("reset", fact.fateMs);
    } else if (fact.kind === "uart" && fact.lost) this.lose("uart", fact.atMs);
  }

  curves(): Curves {
    return {
      depth: this.depth.levels(),
      latency: this.latency.peaks(),
      irqLatency: this.irqLatency.peaks(),
      response: this.response.peaks(),
      lost: this.lost.levels(),
    };
  }

  private lose(place: keyof History["losses"], atMs: number): void {
    const { losses } = this;
    this.lost.add(place, atMs, ++losses[place]);
    this.lostInAll.add("", atMs, losses.latch + losses.queue + losses.reset + losses.uart);
  }
}
