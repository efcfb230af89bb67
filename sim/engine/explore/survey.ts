// Lists the instants of a run at which an interrupt's timing can make a difference.
import { DEVICE_KINDS } from "../../../devices/registry.js";
import { LINES } from "../../../hal/mcu/names.js";
import type { Fact } from "../facts.js";
import type { JobPort } from "../port.js";
import { type Job, type LimitProblem, Simulation } from "../simulation.js";

/** Runs a job as far as the cycle `to`, and watches it from the cycle `from`. */
export interface SurveyJob extends Job {
  kind: "survey";
  from: number;
  to: number;
  /** Whether to list the places too. That slows a run many times over. */
  withPlaces: boolean;
  /** Of a place that is passed more often than this, evenly spread passes are kept. */
  mostEach: number;
}

/** An interrupt requested at any cycle from `first` to `last` lands at the same point. */
export type Pass = [first: number, last: number];

/** A preemption point in the firmware, or an instant at which something else interrupts. */
export interface Place {
  /** Alike in every survey of one program. */
  id: number;
  /** The meter point that is about to take effect, or the last one passed. */
  point: number;
  /** The line, if this is the instant of its request. */
  request: string | null;
  count: number;
  passes: Pass[];
}

export interface Survey {
  /** One place comes once for each line that was the last to be requested before it. */
  places: Place[];
  /** By line, the cycles of its requests, lost ones included. */
  requests: Record<string, number[]>;
  /** The cycle of the last mark, character sent, or change of an output device. */
  lastOutput: number | null;
  /** By line, the cycle at which it first got an ISR. */
  attachedAt: Record<string, number>;
}

export type SurveyResult = Survey | { limit: LimitProblem };

/** What tells apart the places that share a meter point: the calls after it, and then these. */
const MOST_CALLS = 15;
const BEFORE_REQUEST = MOST_CALLS + 1;
const AT_REQUEST = MOST_CALLS + 2;
const STAGES = MOST_CALLS + 3;
const MOST_REQUESTS = 100_000;

class PlaceRecorder {
  readonly places = new Map<number, Place & { stride: number }>();
  private readonly points: number;
  private lastCycle: number;
  private lastLine = 0;
  private point = -1;
  private pointBefore = -1;
  private calls = 0;

  constructor(private readonly job: SurveyJob) {
    this.points = job.program.points.length + 1;
    this.lastCycle = job.from - 1;
  }

  pass(cycle: number, point: number, isCall: boolean): void {
    if (isCall && point === this.point) this.calls = Math.min(this.calls + 1, MOST_CALLS);
    else {
      this.pointBefore = this.point;
      this.point = point;
      this.calls = isCall ? 1 : 0;
    }
    this.note(cycle, this.calls, null);
  }

  request(cycle: number, line: string): void {
    this.note(cycle - 1, BEFORE_REQUEST, null);
    this.lastLine = LINES.indexOf(line);
    // Another request, or a meter point, may have the same cycle.
    this.lastCycle = cycle - 1;
    this.note(cycle, AT_REQUEST, line);
  }

  /** A point that took no time leaves no instant of its own for an interrupt to come at. */
  private note(cycle: number, stage: number, request: string | null): void {
    if (cycle <= this.lastCycle) return;
    const { point, points } = this;
    const route = request === null ? (this.pointBefore + 1) * points + point + 1 : 0;
    const id = route * STAGES + stage;
    const key = id * LINES.length + this.lastLine;
    let place = this.places.get(key);
    if (!place) {
      place = { id, point, request, count: 0, passes: [], stride: 1 };
      this.places.set(key, place);
    }
    if (place.count++ % place.stride === 0) place.passes.push([this.lastCycle + 1, cycle]);
    if (place.passes.length > this.job.mostEach) {
      place.passes = place.passes.filter((_, index) => index % 2 === 0);
      place.stride *= 2;
    }
    this.lastCycle = cycle;
  }
}

function isOutput(fact: Fact, { scenario }: Job): boolean {
  if (fact.kind !== "device") return fact.kind === "mark" || fact.kind === "serial";
  const kind = DEVICE_KINDS[scenario.devices[fact.device]?.type ?? ""];
  // A model may take any step, so only the timeline tells whether it is used as an input.
  if (kind?.hasModel)
    return !scenario.timeline.some((step) => "device" in step && step.device === fact.device);
  return Object.keys(kind?.accepts ?? {}).length === 0;
}

export function runSurvey(job: SurveyJob, port: JobPort): SurveyResult {
  const cyclesPerMs = job.scenario.chip.clockHz / 1000;
  const recorder = new PlaceRecorder(job);
  const requests: Survey["requests"] = {};
  const program = { ...job.program, skipsLoops: false };
  let lastOutput: number | null = null;
  const simulation: Simulation = new Simulation(
    { scenario: job.scenario, program },
    {
      openBoard: port.openBoard,
      observer(fact) {
        if (!("atMs" in fact)) return;
        const cycle = Math.round(fact.atMs * cyclesPerMs);
        if (cycle < job.from) return;
        if (isOutput(fact, job)) lastOutput = cycle;
        if (fact.kind !== "request" || fact.outcome === "cleared" || fact.outcome === "wiped")
          return;
        const cycles = requests[fact.line] ?? [];
        requests[fact.line] = cycles;
        if (cycles.length < MOST_REQUESTS) cycles.push(cycle);
        if (job.withPlaces && fact.outcome === "latched") recorder.request(cycle, fact.line);
      },
      poll(nowMs) {
        const now = Math.round(nowMs * cyclesPerMs);
        if (now < job.from) return job.from / cyclesPerMs;
        if (now > job.to) simulation.stop();
        if (job.withPlaces) {
          // With a listener, records are not buffered, so requests and points arrive in order.
          simulation.onEachRecord("all", () => {});
          simulation.onEachPreemptionPoint((cycle, point, isCall) =>
            recorder.pass(cycle, point, isCall),
          );
        }
        return (job.to + 1) / cyclesPerMs;
      },
    },
  );
  const limit = simulation.run();
  if (limit) return { limit };
  const places = [...recorder.places.values()].map(({ stride: _, ...place }) => place);
  return { places, requests, lastOutput, attachedAt: simulation.inspector.attachedAt };
}
