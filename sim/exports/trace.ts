// A run in Chrome's trace event format, which Perfetto opens. A slice is a begin and an end event
// and never a duration: a reader rounds those to nanoseconds, and a rounded child could outlast its
// parent. Events of one track and instant are read in the file's order.

import { type Fact, isDispatch, type Journey, type Moment, type Span } from "../engine/facts.js";
import { expand } from "../engine/repeats.js";
import type { Report } from "../engine/report.js";
import { message } from "../messages/message.js";
import { type Exporter, type Subject, tooLong, type Write } from "./exporter.js";
import { type Move, rampSteps } from "./ramp-steps.js";

/** Nested slices are held until the run is over, since only then are all their arrows known. */
export const MOST_TRACE_EVENTS = 2_000_000;

const PID = 1;
const TRACKS = {
  cpu: "ISRs and handlers",
  masked: "Masked",
  sleep: "Sleep",
  phase: "Loop phase",
  call: "Calls",
  hung: "Hung after a fault",
  resets: "Resets and faults",
  lost: "Lost",
  watchdog: "Watchdog",
  marks: "Marks",
  frames: "Frames",
  shown: "Device values and texts",
};
type Track = keyof typeof TRACKS;
const TRACK_ORDER = Object.keys(TRACKS);

interface Slice {
  span: Span;
  inside: Slice[];
}

export class Trace implements Exporter {
  private readonly named = new Set<number>();
  private readonly stacks = { cpu: [] as Slice[], call: [] as Slice[] };
  /** The ids of the handled events that each run of an ISR posted, and all those that one did. */
  private readonly postedBy = new Map<string, number[]>();
  private readonly fromIsr = new Set<number>();
  private readonly served = new Set<number>();
  private readonly devices: string[];
  private readonly active = new Set<string>();
  /** The last move of each value, whose steps are written once it is known how far it got. */
  private readonly moves = new Map<string, Move>();
  private events = 0;

  constructor(
    private readonly write: Write,
    { name, scenario }: Subject,
  ) {
    this.devices = Object.keys(scenario.devices);
    const metadata = { ph: "M", pid: PID, name: "process_name", args: { name } };
    write(`{"displayTimeUnit":"ns","traceEvents":[\n${JSON.stringify(metadata)}`);
  }

  see(fact: Fact): void {
    if (fact.kind === "span") this.seeSpan(fact);
    else if (fact.kind === "repeat") expand(fact, (each) => this.see(each));
    else if (fact.kind === "journey") this.seeJourney(fact);
    else if (!isDispatch(fact)) this.seeMoment(fact);
    if (this.events > MOST_TRACE_EVENTS) {
      throw tooLong("trace", MOST_TRACE_EVENTS, message("nouns.events"), fact);
    }
  }

  finish({ durationMs }: Report): void {
    for (const track of ["cpu", "call"] as const) {
      for (const slice of this.stacks[track]) this.writeSlice(track, slice);
    }
    for (const device of this.active) this.setActive(device, durationMs, false);
    for (const name of this.moves.keys()) this.endMove(name, durationMs);
    this.write("\n]}\n");
  }

  private seeSpan(span: Span): void {
    const track = span.lane === "isr" || span.lane === "handler" ? "cpu" : span.lane;
    if (track !== "cpu" && track !== "call") {
      this.writeSlice(track, { span, inside: [] });
      return;
    }
    // What it enclosed has ended before it, and is the deeper part at the end of the list.
    const ended = this.stacks[track];
    const first = ended.findLastIndex((slice) => slice.span.depth <= span.depth) + 1;
    ended.push({ span, inside: ended.splice(first) });
    if (span.journey !== undefined && this.fromIsr.has(span.journey)) this.served.add(span.journey);
    this.events += 2;
  }

  private seeJourney({ id, type, queue, line, isrMs, fate, fateMs }: Journey): void {
    if (fate === "dropped" || fate === "rejected" || fate === "lostOnReset") {
      this.instant("lost", fateMs, `${type} ${fate}`, { id, queue });
    }
    if (fate !== "handled" || queue === null || line === null) return;
    const run = `${line} ${isrMs}`;
    const posted = this.postedBy.get(run) ?? [];
    posted.push(id);
    this.postedBy.set(run, posted);
    this.fromIsr.add(id);
    this.events += 2;
  }

  private seeMoment(fact: Moment): void {
    const { atMs } = fact;
    switch (fact.kind) {
      case "depth":
        this.counter(atMs, `Queue ${fact.queue}`, { depth: fact.depth });
        break;
      case "pin":
        this.counter(atMs, `Pin ${fact.pin}`, { level: fact.level });
        break;
      case "pwm":
        this.counter(atMs, `PWM ${fact.pin}`, { duty: fact.duty });
        this.instant("shown", atMs, `PWM ${fact.pin}`, { duty: fact.duty, hz: fact.hz });
        break;
      case "device":
        this.setActive(fact.device, atMs, fact.active);
        break;
      case "value": {
        const { from, to, overMs } = fact;
        const name = `${fact.device}.${fact.name}`;
        this.endMove(name, atMs);
        this.moves.set(name, fact);
        this.counter(atMs, name, { value: from });
        this.instant("shown", atMs, name, { from, to, overUs: microseconds(overMs) });
        break;
      }
      case "text":
        this.instant("shown", atMs, fact.device, { text: fact.text });
        break;
      case "request":
        if (fact.outcome === "lost") this.instant("lost", atMs, `${fact.line} lostAtLatch`);
        if (fact.outcome === "wiped") this.instant("lost", atMs, `${fact.line} lostOnReset`);
        break;
      case "uart":
        if (fact.lost) this.instant("lost", atMs, "uart overrun");
        break;
      case "watchdog":
        this.instant("watchdog", atMs, fact.timeoutMs === null ? "stop" : "start");
        break;
      case "feed":
        this.instant("watchdog", atMs, fact.fromIsr ? "feed from an ISR" : "feed");
        break;
      case "reset": {
        const { cause, running, where, injected, explanation } = fact.reset;
        this.instant("resets", atMs, `${cause} reset`, { running, where, injected, explanation });
        break;
      }
      case "fault":
        this.instant("resets", atMs, "fault", { message: fact.message, where: fact.where });
        break;
      case "mark":
        this.instant("marks", atMs, fact.text);
        break;
      case "frame":
        this.instant("frames", atMs, fact.outcome);
        break;
    }
  }

  private writeSlice(track: Track, { span, inside }: Slice): void {
    const { lane, startMs, endMs, causeMs, journey, where, ended, overrun } = span;
    const tid = this.tidOf(track);
    const name = lane === "isr" ? `irq:${span.name}` : span.name;
    const latencyUs = causeMs === undefined ? undefined : microseconds(startMs - causeMs);
    const args = { where, ended, latencyUs, id: journey, overrun };
    this.emit(startMs, { ph: "B", tid, cat: lane, name, args });

    // An arrow's end belongs to the slice that is open where it stands in the file.
    const arrow = { tid, cat: "event", name: "posted" };
    if (journey !== undefined && this.served.has(journey)) {
      this.emit(startMs, { ph: "f", bp: "e", id: journey, ...arrow });
    }
    if (lane === "isr") {
      const run = `${span.name} ${startMs}`;
      for (const id of this.postedBy.get(run) ?? []) {
        if (this.served.has(id)) this.emit(startMs, { ph: "s", id, ...arrow });
      }
      this.postedBy.delete(run);
    }
    for (const slice of inside) this.writeSlice(track, slice);
    this.emit(endMs, { ph: "E", tid, cat: lane, name });
  }

  private endMove(name: string, endMs: number): void {
    const move = this.moves.get(name);
    for (const [atMs, value] of move ? rampSteps(move, endMs) : [])
      this.counter(atMs, name, { value });
  }

  private setActive(name: string, atMs: number, active: boolean): void {
    if (active) this.active.add(name);
    else this.active.delete(name);
    const tid = this.namedTid(TRACK_ORDER.length + this.devices.indexOf(name), `Device ${name}`);
    this.emit(atMs, { ph: active ? "B" : "E", tid, cat: "device", name });
  }

  private instant(track: Track, atMs: number, name: string, args?: object): void {
    this.emit(atMs, { ph: "i", s: "t", tid: this.tidOf(track), cat: track, name, args });
  }

  private counter(atMs: number, name: string, args: object): void {
    this.emit(atMs, { ph: "C", tid: this.tidOf("cpu"), name, args });
  }

  private tidOf(track: Track): number {
    return this.namedTid(TRACK_ORDER.indexOf(track), TRACKS[track]);
  }

  /** Each track is a thread to the reader, named on first use so that none is empty. */
  private namedTid(place: number, name: string): number {
    const tid = PID + place;
    if (!this.named.has(tid)) {
      this.named.add(tid);
      this.emit(0, { ph: "M", tid, name: "thread_name", args: { name } });
      this.emit(0, { ph: "M", tid, name: "thread_sort_index", args: { sort_index: place } });
    }
    return tid;
  }

  private emit(atMs: number, event: object): void {
    this.events++;
    this.write(`,\n${JSON.stringify({ ts: microseconds(atMs), pid: PID, ...event })}`);
  }
}

function microseconds(ms: number): number {
  return Math.round(ms * 1e7) / 1e4;
}
