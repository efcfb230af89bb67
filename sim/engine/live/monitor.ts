import { type Fact, isDispatch, type Journey, type Span } from "../facts.js";
import { FlowLog } from "../flow/flow-log.js";
import type { WaitingEvent } from "../report.js";
import type { Scenario } from "../scenario.js";
import type { Simulation } from "../simulation.js";
import type { Forgotten, TopicData, TopicQuery, TrailQuery } from "./commands.js";
import { Latencies } from "./latencies.js";
import { Log } from "./log.js";
import { RecentFacts } from "./recent.js";
import { RingBuffer } from "./ring-buffer.js";
import { Series } from "./series.js";
import { TimelineDrawing, type Window } from "./timeline.js";
import { TrailSearch } from "./trail.js";
import type { Inside, Slot, Snapshot, Timeline, Trail } from "./views.js";

const KEPT = { slots: 256, leaving: 64, losses: 32, frames: 120, phases: 32 };

/** After a seek, this much of the time before its target can be drawn without a replay. */
const KEPT_BEFORE_MS = 30_000;

const slotOf = ({ queue: _, ...slot }: WaitingEvent): Slot => slot;

/** Everything that the dashboard shows of one run, kept from its facts in bounded memory. */
export class Monitor {
  readonly series = new Series();
  readonly log = new Log();
  readonly flow: FlowLog;

  private readonly recent = new RecentFacts();
  private readonly latencies = new Latencies();
  private readonly losses = new Map<string | null, RingBuffer<Journey>>();
  private readonly frames = new RingBuffer<Inside["frames"][number]>(KEPT.frames);
  private readonly phases = new RingBuffer<Span>(KEPT.phases);
  private notRespondingMs: number | null = null;

  constructor(
    private readonly simulation: Simulation,
    devices: Scenario["devices"],
  ) {
    this.flow = new FlowLog(devices);
  }

  add(fact: Fact): void {
    this.flow.add(fact);
    if (isDispatch(fact)) return;
    if (this.series.seekMs - this.series.dueMs < KEPT_BEFORE_MS) this.recent.add(fact);
    else this.recent.forget(fact);
    switch (fact.kind) {
      case "span":
        if (fact.lane === "phase" || fact.lane === "call") this.phases.add(fact);
        return;
      case "journey":
        if (fact.fate === "handled") this.latencies.add(fact);
        else this.lossesOf(fact.queue).add(fact);
        break;
      case "frame":
        this.frames.add(fact);
        if (fact.outcome === "notResponding") this.notRespondingMs = fact.atMs;
        return;
      case "reset":
      case "fault":
      case "mark":
      case "serial":
        this.log.add(fact);
        break;
    }
    this.series.add(fact);
  }

  snapshot(): Snapshot {
    const { version: _, durationMs: atMs, expectations: __, ...report } = this.simulation.report();
    const { pins, pwm, values, duties, displays, models, watchdog, running, where, open } =
      this.simulation.inspector.view(0);
    const lines = Object.keys(report.irqs).map((line) => `irq:${line}`);
    return {
      atMs,
      ...report,
      ...this.log.tails(),
      pins,
      pwm,
      values,
      duties,
      displays,
      models,
      gauge: watchdog && { timeoutMs: watchdog.timeoutMs, unfedMs: atMs - watchdog.lastFeedMs },
      notRespondingMs: this.notRespondingMs,
      running,
      where,
      underWay: open.reverse().sort((a, b) => a.startMs - b.startMs),
      forgottenMs: this.recent.forgottenMs,
      stallTargets: [...new Set([...Object.keys(report.events), ...lines, "main"])],
    };
  }

  topics({ series, inside, flow, histograms, logFrom }: TopicQuery): TopicData {
    return {
      samples:
        series && this.series.samples(series.intervalMs, series.fromMs, this.simulation.nowMs),
      inside: inside ? this.inside() : undefined,
      flow: flow ? this.flow.present(this.simulation.nowMs) : undefined,
      histograms: histograms ? this.latencies.histograms() : undefined,
      log: logFrom === undefined ? undefined : this.log.since(logFrom),
    };
  }

  timeline(window: Window): Timeline | Forgotten {
    if (window.fromMs <= this.recent.forgottenMs) return { forgotten: { window } };
    const drawing = new TimelineDrawing(window);
    for (const fact of this.facts()) drawing.add(fact);
    return drawing.finish();
  }

  trail(query: TrailQuery): Trail | Forgotten | null {
    const journey =
      "id" in query ? this.recent.journey(query.id) : this.latencies.worst(query.worstOf);
    if (!journey) {
      const forgot = "id" in query && query.id <= this.recent.forgottenJourney;
      return forgot ? { forgotten: query } : null;
    }
    const search = new TrailSearch(journey);
    for (const fact of this.facts()) search.add(fact);
    return search.complete ? search.trail : { forgotten: { journey } };
  }

  private facts(): Fact[] {
    const { open } = this.simulation.inspector.view(0);
    return this.recent.list().concat(open);
  }

  private inside(): Inside {
    const rings = Object.entries(this.simulation.inspector.view(KEPT.slots).queues).map(
      ([name, view]) => {
        const { waiting, ...ring } = view;
        const slots = waiting.map(slotOf);
        const leaving = view.leaving.slice(0, KEPT.leaving).map(slotOf);
        return [name, { ...ring, slots, leaving, losses: this.lossesOf(name).list() }];
      },
    );
    const { frames, phases } = this;
    return { queues: Object.fromEntries(rings), frames: frames.list(), phases: phases.list() };
  }

  private lossesOf(queue: string | null): RingBuffer<Journey> {
    let losses = this.losses.get(queue);
    if (!losses) {
      losses = new RingBuffer(KEPT.losses);
      this.losses.set(queue, losses);
    }
    return losses;
  }
}
