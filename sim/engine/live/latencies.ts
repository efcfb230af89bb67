import type { Journey } from "../facts.js";
import type { Histogram } from "./views.js";

/** Five round edges a decade, from 1 ns to 100 hours. */
const EDGES = Array.from({ length: 15 }, (_, decade) =>
  ["1", "1.5", "2.5", "4", "6"].map((digits) => Number(`${digits}e${decade - 6}`)),
).flat();

/** Times are differences of fractions, so a latency of exactly 1 ms may be slightly less. */
const EPSILON_MS = 1e-7;

/** How many edges are at or below the latency, so that bin 0 holds the latencies of 0. */
function binOf(latencyMs: number): number {
  let low = 0;
  let high = EDGES.length - 1;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((EDGES[middle] as number) <= latencyMs + EPSILON_MS) low = middle + 1;
    else high = middle;
  }
  return low;
}

const latencyOf = (journey: Journey): number => journey.fateMs - journey.causeMs;

/** The latencies of the handled events of each type: their histogram, and which was the worst. */
export class Latencies {
  private readonly types = new Map<string, { counts: Float64Array; worst: Journey }>();

  add(journey: Journey): void {
    let type = this.types.get(journey.type);
    if (!type) {
      type = { counts: new Float64Array(EDGES.length), worst: journey };
      this.types.set(journey.type, type);
    }
    const latencyMs = latencyOf(journey);
    (type.counts[binOf(latencyMs)] as number)++;
    if (latencyMs > latencyOf(type.worst) + EPSILON_MS) type.worst = journey;
  }

  worst(type: string | null): Journey | null {
    const candidates = [...this.types.values()]
      .map(({ worst }) => worst)
      .filter((worst) => type === null || worst.type === type);
    return candidates.sort((a, b) => latencyOf(b) - latencyOf(a) || a.id - b.id)[0] ?? null;
  }

  histograms(): Record<string, Histogram> {
    const bins = (counts: Float64Array): Histogram =>
      [...counts]
        .map((count, bin) => ({
          fromMs: EDGES[bin - 1] ?? 0,
          toMs: bin && (EDGES[bin] ?? 0),
          count,
        }))
        .filter(({ count }) => count > 0);
    return Object.fromEntries([...this.types].map(([type, { counts }]) => [type, bins(counts)]));
  }
}
