// A run of any length, boiled down for plotting. Each interval keeps its largest value, so that no
// spike is averaged away.
import type { Fact } from "../../engine/facts.js";
import type { Series } from "./plot.js";

const INTERVALS = 250;
/** Names beyond this many share one series. */
const MOST_SERIES = 5;
const THE_REST = "…";

type Point = [atMs: number, value: number];

class Peaks {
  private readonly byName = new Map<string, { peak: Point; last: Point }[]>();

  constructor(private readonly durationMs: number) {}

  add(given: string, atMs: number, value: number): void {
    const name = this.byName.has(given) || this.byName.size < MOST_SERIES ? given : THE_REST;
    const intervals = this.byName.get(name) ?? [];
    this.byName.set(name, intervals);
    const point: Point = [atMs, value];
    const index = Math.floor((atMs / this.durationMs) * INTERVALS);
    const peak = intervals[index]?.peak;
    intervals[index] = { peak: peak && peak[1] >= value ? peak : point, last: point };
  }

  peaks(): Series[] {
    return [...this.byName].map(([name, intervals]) => ({
      name,
      points: intervals.flatMap(({ peak }) => [peak]),
    }));
  }

  /** For a level, which starts at 0 and holds: each interval's peak, and where it was left. */
  levels(): Series[] {
    return [...this.byName].map(([name, intervals]) => ({
      name,
      points: [
        [0, 0],
        ...intervals.flatMap(({ peak, last }) => (peak === last ? [peak] : [peak, last])),
      ],
    }));
  }
}

export class History {
  readonly depth: Peaks;
  readonly latency: Peaks;
  readonly irqLatency: Peaks;
  readonly response: Peaks;
  /** Counted from the start, under "latch", "queue" and "reset". */
  readonly lost: Peaks;
  readonly lostInAll: Peaks;
  private readonly losses = { latch: 0, queue: 0, reset: 0 };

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
    }
  }

  private lose(place: keyof History["losses"], atMs: number): void {
    const { losses } = this;
    this.lost.add(place, atMs, ++losses[place]);
    this.lostInAll.add("", atMs, losses.latch + losses.queue + losses.reset);
  }
}
