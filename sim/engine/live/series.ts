import type { Fact } from "../facts.js";
import type { Times } from "../inspector.js";
import { RingBuffer } from "./ring-buffer.js";
import { joinRanges, type Ranges, ValueRanges } from "./value-ranges.js";
import { SAMPLE_INTERVALS, SAMPLES_KEPT, type Sample, type SampleInterval } from "./views.js";

const [SHORTEST_MS, SECOND_SHORTEST_MS] = SAMPLE_INTERVALS;

/** The worst of each name. An interval has few names or none, so a list beats a map. */
type Peaks = { name: string; value: number }[];

const recordOf = (peaks: Peaks) =>
  Object.fromEntries(peaks.map(({ name, value }) => [name, value]));

function raise(peaks: Peaks, name: string, value: number): void {
  for (const peak of peaks) {
    if (peak.name !== name) continue;
    if (value > peak.value) peak.value = value;
    return;
  }
  peaks.push({ name, value });
}

const NO_RANGES: Ranges = [];

class Interval {
  readonly depth: Peaks = [];
  readonly latencyMs: Peaks = [];
  readonly responseMs: Peaks = [];
  readonly lost = { latch: 0, queue: 0, reset: 0, uart: 0 };
  values: Ranges = NO_RANGES;
  waitingMs = 0;
  unansweredMs = 0;
  resets = 0;
  isrMs = 0;
  mainMs = 0;

  constructor(readonly atMs: number) {}

  absorb(part: Interval): void {
    for (const { name, value } of part.depth) raise(this.depth, name, value);
    for (const { name, value } of part.latencyMs) raise(this.latencyMs, name, value);
    for (const { name, value } of part.responseMs) raise(this.responseMs, name, value);
    this.values = joinRanges(this.values, part.values);
    this.lost.latch += part.lost.latch;
    this.lost.queue += part.lost.queue;
    this.lost.reset += part.lost.reset;
    this.lost.uart += part.lost.uart;
    this.waitingMs = Math.max(this.waitingMs, part.waitingMs);
    this.unansweredMs = Math.max(this.unansweredMs, part.unansweredMs);
    this.resets += part.resets;
    this.isrMs += part.isrMs;
    this.mainMs += part.mainMs;
  }

  sample(lengthMs: number, valueNames: string[]): Sample {
    const share = (ms: number) => (lengthMs > 0 ? Math.round((ms / lengthMs) * 1e5) / 1e5 : 0);
    return {
      atMs: this.atMs,
      depth: recordOf(this.depth),
      latencyMs: recordOf(this.latencyMs),
      waitingMs: this.waitingMs,
      responseMs: recordOf(this.responseMs),
      unansweredMs: this.unansweredMs,
      lost: this.lost,
      cpu: { isr: share(this.isrMs), main: share(this.mainMs) },
      resets: this.resets,
      values: Object.fromEntries(this.values.map((range, at) => [valueNames[at], range])),
    };
  }
}

/**
 * The charts, at every length of interval at once. Facts go into the shortest, and an interval
 * that ends goes into the next longer one, so a fact costs the same however many there are.
 */
export class Series {
  private readonly scales = SAMPLE_INTERVALS.map((lengthMs) => ({
    lengthMs,
    open: new Interval(0),
    closed: new RingBuffer<Interval>(SAMPLES_KEPT),
  }));
  private current = this.scales[0]?.open as Interval;
  private readonly values = new ValueRanges();
  private readonly depths = new Map<string, number>();
  /** When each line's latch was last set. */
  private readonly latchedMs = new Map<string, number>();
  private cpu = { isrMs: 0, mainMs: 0 };

  /** When `reach` must next be called. */
  dueMs: number = SHORTEST_MS;
  /** The target of a seek. Samples that would be dropped by then are not taken. */
  seekMs = 0;

  add(fact: Fact): void {
    const { current } = this;
    switch (fact.kind) {
      case "depth":
        this.depths.set(fact.queue, fact.depth);
        raise(current.depth, fact.queue, fact.depth);
        break;
      case "journey":
        if (fact.fate === "dropped" || fact.fate === "lostOnReset") {
          current.waitingMs = Math.max(current.waitingMs, fact.fateMs - fact.causeMs);
        }
        if (fact.fate === "handled")
          raise(current.latencyMs, fact.type, fact.fateMs - fact.causeMs);
        else if (fact.fate === "dropped" || fact.fate === "rejected") current.lost.queue++;
        else if (fact.fate === "lostOnReset") current.lost.reset++;
        break;
      case "request":
        if (fact.outcome === "latched") this.latchedMs.set(fact.line, fact.atMs);
        else if (fact.outcome !== "cleared") {
          current.lost[fact.outcome === "lost" ? "latch" : "reset"]++;
          // Behind a heavy ISR no queue fills. The waiting is done at the latch.
          const waitedMs = fact.atMs - (this.latchedMs.get(fact.line) ?? fact.atMs);
          current.waitingMs = Math.max(current.waitingMs, waitedMs);
        }
        break;
      case "uart":
        if (fact.lost) current.lost.uart++;
        break;
      case "response":
        if (fact.responseMs !== null) raise(current.responseMs, fact.probe, fact.responseMs);
        break;
      case "value":
        this.values.add(fact);
        break;
      case "reset":
        current.resets++;
        break;
    }
  }

  /** Time has come to `atMs`, and every fact before it has been added. */
  reach(atMs: number, times: Times): void {
    this.current.waitingMs = Math.max(this.current.waitingMs, times.waitingMs);
    this.current.unansweredMs = Math.max(this.current.unansweredMs, times.unansweredMs);
    this.current.isrMs += times.isrMs - this.cpu.isrMs;
    this.current.mainMs += times.mainMs - this.cpu.mainMs;
    this.cpu = times;
    while (atMs >= this.dueMs) this.close(this.dueMs);
  }

  /** The samples that are kept from `fromMs` on. The last is the unfinished one. */
  samples(lengthMs: SampleInterval, fromMs: number, nowMs: number): Sample[] {
    const index = SAMPLE_INTERVALS.indexOf(lengthMs);
    const scale = this.scales[index];
    if (!scale) return [];
    const open = new Interval(scale.open.atMs);
    this.current.values = this.values.upTo(nowMs);
    // The longest is the earliest.
    for (const part of this.scales.slice(0, index + 1).reverse()) open.absorb(part.open);
    if (this.dueMs > open.atMs + lengthMs) return [];
    const wanted = Math.ceil((open.atMs - fromMs) / lengthMs);
    const closed = scale.closed.list(scale.closed.total - wanted);
    const { names } = this.values;
    return [
      ...closed.map((each) => each.sample(lengthMs, names)),
      open.sample(nowMs - open.atMs, names),
    ];
  }

  private close(endMs: number): void {
    this.current.values = this.values.upTo(endMs);
    this.values.startInterval(endMs);
    let ended: Interval | undefined;
    for (const scale of this.scales) {
      if (ended) scale.open.absorb(ended);
      if (endMs < scale.open.atMs + scale.lengthMs) break;
      ended = scale.open;
      if (endMs === ended.atMs + scale.lengthMs) scale.closed.add(ended);
      else scale.closed = new RingBuffer(SAMPLES_KEPT);
      scale.open = new Interval(endMs);
    }
    this.current = this.scales[0]?.open as Interval;
    const far = this.seekMs - endMs > SAMPLES_KEPT * SHORTEST_MS + SECOND_SHORTEST_MS;
    const skipsAhead = far && endMs % SECOND_SHORTEST_MS === 0;
    this.dueMs = endMs + (skipsAhead ? SECOND_SHORTEST_MS : SHORTEST_MS);
    // What still waits is in the queue during the next interval too.
    for (const [name, value] of this.depths) this.current.depth.push({ name, value });
  }
}
