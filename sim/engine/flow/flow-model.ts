import { EventTable } from "../event-table.js";
import type { Dispatch, Fact, Journey, Posting, Span } from "../facts.js";
import { RingBuffer } from "../live/ring-buffer.js";
import { LoopModel } from "./loop-model.js";
import { newEvent } from "./new-event.js";
import { type Frames, OutputModel } from "./output-model.js";
import { type Change, FLOW_KEEPS, type Flow, type FlowEvent, type Some } from "./picture.js";
import { ProducerModel } from "./producer-model.js";
import { olderBehind, type Place, QueueModel } from "./queue-model.js";
import { WorkerModel } from "./worker-model.js";

/** The largest capacity of a Looper or a NodeLoop. Firmware that reports more is not shown more. */
const MOST_SCHEDULED = 100_000;

/** A fact, or a run of frames with one outcome. */
export type Entry = Fact | Frames;
type Of<Kind> = Extract<Dispatch, { kind: Kind }>;

/** Where each event of a run is, after the facts that it has been given. */
export class FlowModel {
  private queues = new Map<string, QueueModel>();
  /** By the id of the event that waits there. */
  private readonly places = new Map<number, Place>();
  private everScheduled = 0;
  private stillScheduled = 0;
  /** The scheduled event that the next post is. */
  private due: FlowEvent | null = null;
  /** The event that last left a queue, until its handler starts. */
  private taken: FlowEvent | null = null;
  /** By type, earlier ones whose handlers may yet start, in firmware that takes several at once. */
  private takenEarlier = new Map<string, FlowEvent>();
  /** How many of those have started, and so are in `finished` twice. */
  private startedLate = 0;
  private running: FlowEvent[] = [];
  private finished = new RingBuffer<FlowEvent>(FLOW_KEEPS.finished);
  private lost = new RingBuffer<FlowEvent>(FLOW_KEEPS.lost);
  private output = new OutputModel();
  private producers = new ProducerModel();
  private loop = new LoopModel();
  private worker = new WorkerModel();
  private table = new EventTable(FLOW_KEEPS.rows, "newest");
  private bootMs = 0;
  private wiped = 0;
  /** The event that the next post has dropped or replaced. */
  private displaced: FlowEvent | null = null;
  /** How the last event left its queue. Worked out only if `explains`, since it reads the whole queue. */
  private leaving: Pick<Change & { kind: "started" }, "overtakes" | "reason"> = {
    overtakes: 0,
    reason: null,
  };

  /** Returns what the entry did, if anything that a step can be. In full only if it `explains`. */
  apply(entry: Entry, explains: boolean): Change | null {
    if (entry.kind !== "frames") this.table.see(entry);
    switch (entry.kind) {
      case "posted":
        return this.post(entry, explains);
      case "journey":
        return entry.fate === "handled" ? this.take(entry, explains) : this.lose(entry);
      case "handling":
        return this.start(entry);
      case "span":
        if (entry.lane === "call") this.loop.leaveCall();
        return entry.lane === "handler" ? this.end(entry) : null;
      case "entered":
        return this.loop.enter(entry);
      case "job":
        return this.worker.apply(entry, this.running[this.running.length - 1]?.key ?? null);
      case "scheduled":
        return this.schedule(entry);
      case "unscheduled":
        return this.unschedule(entry);
      case "priority": {
        const place = this.places.get(entry.id);
        if (place) this.setPriority(place, entry.priority);
        return null;
      }
      case "queue": {
        const queue = this.queue(entry.queue);
        queue.rules = { ...queue.rules, ...entry.rules };
        if ("agingMs" in entry.rules) queue.discipline = "priority";
        return null;
      }
      case "enabled":
        this.producers.setEnabled(entry.line, entry.enabled);
        return entry;
      case "reset":
        return this.output.reset(entry.atMs, entry.reset.cause, this.reset(entry.atMs));
      case "boot":
        this.bootMs = entry.atMs;
        return null;
      default:
        return this.output.apply(entry);
    }
  }

  picture(atMs: number): Omit<Flow, "step" | "firstStep" | "lastStep" | "change"> {
    const scheduled = this.scheduled().sort((a, b) => a.arrivesMs - b.arrivesMs || b.key - a.key);
    const running = this.taken ? [...this.running, this.taken] : this.running;
    const ended = this.finished.list();
    const started = new Set(
      [...ended, ...this.running].flatMap((each) => (each.outcome === "taken" ? [] : each.id)),
    );
    const finished = ended.filter(({ outcome, id }) => outcome !== "taken" || !started.has(id));
    return {
      atMs,
      producers: this.producers.picture(),
      jobs: this.worker.picture(),
      scheduled: { list: scheduled.slice(0, FLOW_KEEPS.scheduled), total: scheduled.length },
      queues: [...this.queues.values()]
        .slice(0, FLOW_KEEPS.queues)
        .map((each) => each.picture(atMs)),
      running: { list: running.slice(-FLOW_KEEPS.running), total: running.length },
      finished: { list: finished, total: this.finished.total - this.startedLate },
      lost: latest(this.lost),
      ...this.output.picture(),
      ...this.loop.picture(),
      events: this.table.list(),
    };
  }

  /** What is finished or lost no longer changes, so the copy shares it. */
  copy(): FlowModel {
    const copy = new FlowModel();
    copy.queues = new Map([...this.queues].map(([name, queue]) => [name, queue.copy()]));
    for (const queue of copy.queues.values()) {
      for (const place of queue.places()) copy.places.set(place.event.id, place);
    }
    copy.stillScheduled = this.stillScheduled;
    copy.everScheduled = this.everScheduled;
    copy.due = this.due;
    copy.taken = this.taken && { ...this.taken };
    copy.takenEarlier = new Map(this.takenEarlier);
    copy.startedLate = this.startedLate;
    copy.running = this.running.map((event) => ({ ...event }));
    copy.finished = this.finished.copy();
    copy.lost = this.lost.copy();
    copy.output = this.output.copy();
    copy.producers = this.producers.copy();
    copy.loop = this.loop.copy();
    copy.worker = this.worker.copy();
    copy.table = this.table.copy();
    copy.bootMs = this.bootMs;
    copy.wiped = this.wiped;
    copy.displaced = this.displaced;
    return copy;
  }

  private scheduled(): FlowEvent[] {
    return [...this.queues.values()].flatMap(({ scheduled }) => [...scheduled.values()]);
  }

  private queue(name: string): QueueModel {
    let queue = this.queues.get(name);
    if (!queue) {
      queue = new QueueModel(name);
      this.queues.set(name, queue);
    }
    return queue;
  }

  private produce(line: string | null): string {
    return this.producers.count(line, this.running[this.running.length - 1]);
  }

  private arrive(posting: Posting): FlowEvent {
    const { id, queue, line, postedMs } = posting;
    const { due } = this;
    this.due = null;
    const event = newEvent(
      due?.key ?? id,
      posting,
      queue,
      due?.producer ?? this.produce(line),
      postedMs,
    );
    event.id = id;
    return event;
  }

  private post(
    { atMs, event: posting, priority, replaces }: Of<"posted">,
    explains: boolean,
  ): Change {
    const wasScheduled = this.due !== null;
    const { displaced } = this;
    const event = this.arrive(posting);
    const queue = this.queue(posting.queue ?? "");
    let place = replaces === null ? undefined : this.places.get(replaces);
    if (place) {
      this.places.delete(place.event.id);
      queue.merge(place, event);
    } else place = queue.append(event, atMs, 0);
    this.places.set(event.id, place);
    if (priority !== null) this.setPriority(place, priority);
    this.displaced = null;
    if (wasScheduled) return { kind: "due", atMs, event };
    let overtakes = 0;
    if (explains) {
      const places = queue.places();
      const leaving = queue.leaving(places, atMs);
      overtakes = olderBehind(leaving, leaving.indexOf(places.indexOf(place)));
    }
    return { kind: "posted", atMs, event, overtakes, displaced };
  }

  private setPriority(place: Place, priority: number): void {
    const { queue, event } = place;
    queue.discipline = "priority";
    place.priority = priority;
    if (queue.rules.sortedBy === "urgency") event.priority = priority;
    else if (queue.rules.sortedBy === "time")
      event.when = priority > 0 ? "front" : this.bootMs - priority;
  }

  private lose(journey: Journey): Change {
    const { fate, fateMs } = journey;
    const place = this.places.get(journey.id);
    // A merged place stays, for the event that takes it over.
    if (place && fate !== "coalesced") {
      this.places.delete(journey.id);
      place.queue.remove(place);
    }
    const event = place?.event ?? this.arrive(journey);
    event.outcome = fate;
    event.endsMs = fateMs;
    this.lost.add(event);
    if (fate === "dropped" || fate === "coalesced") this.displaced = event;
    else if (fate === "lostOnReset") this.wiped++;
    return { kind: "lost", atMs: fateMs, event };
  }

  private take(journey: Journey, explains: boolean): Change {
    const atMs = journey.fateMs;
    const place = this.places.get(journey.id);
    const event = place?.event ?? this.arrive(journey);
    if (place) {
      const { queue } = place;
      if (explains)
        this.leaving = {
          overtakes: queue.places().indexOf(place),
          reason: queue.reasonToLeave(place, atMs),
        };
      event.aged = queue.aged(place, atMs);
      this.places.delete(journey.id);
      queue.take(place);
    }
    this.setTakenAside();
    event.outcome = "taken";
    event.startsMs = atMs;
    this.taken = event;
    return { kind: "started", atMs, event, ...this.leaving };
  }

  private setTakenAside(): void {
    if (!this.taken) return;
    this.takenEarlier.set(this.taken.type, this.taken);
    this.finished.add(this.taken);
    this.taken = null;
  }

  private start({ atMs, type, id, line }: Of<"handling">): Change | null {
    let event = this.taken;
    const isLastTaken = event?.id === id;
    if (event && isLastTaken) this.taken = null;
    else {
      const earlier = this.takenEarlier.get(type);
      if (!earlier) return null;
      this.startedLate++;
      event = { ...earlier };
    }
    const inside = this.running[this.running.length - 1] ?? null;
    event.outcome = "running";
    event.startsMs = atMs;
    event.insideIsr = line;
    this.running[this.running.length] = event;
    if (event.queue === null) return { kind: "called", atMs, event, inside };
    const { overtakes, reason } = isLastTaken ? this.leaving : { overtakes: 0, reason: null };
    return { kind: "started", atMs, event, overtakes, reason };
  }

  private end({ endMs, ended, overrun }: Span): Change | null {
    const event = this.running.pop();
    if (!event) return null;
    event.outcome = ended === "reset" ? "interrupted" : "handled";
    event.endsMs = endMs;
    event.overrun = overrun ?? false;
    this.finished.add(event);
    return { kind: "finished", atMs: endMs, event };
  }

  private schedule({ atMs, queue, id, dueMs, event: what }: Of<"scheduled">): Change {
    const event = newEvent(-++this.everScheduled, what, queue, this.produce(what.line), dueMs);
    event.outcome = "scheduled";
    const { scheduled } = this.queue(queue);
    if (scheduled.has(id)) scheduled.set(id, event);
    else if (this.stillScheduled < MOST_SCHEDULED) {
      scheduled.set(id, event);
      this.stillScheduled++;
    }
    return { kind: "scheduled", atMs, event };
  }

  private unschedule({ atMs, queue, id, due }: Of<"unscheduled">): Change | null {
    const byId = this.queue(queue).scheduled;
    const scheduled = byId.get(id);
    if (!scheduled) return null;
    byId.delete(id);
    this.stillScheduled--;
    if (due) {
      this.due = scheduled;
      return null;
    }
    const event: FlowEvent = { ...scheduled, outcome: "cancelled", endsMs: atMs };
    this.lost.add(event);
    return { kind: "lost", atMs, event };
  }

  /** The facts before it have emptied the queues and the stacks. Returns how many events they held. */
  private reset(atMs: number): number {
    const wiped = this.wiped + this.stillScheduled;
    for (const event of this.scheduled()) {
      this.lost.add({ ...event, outcome: "lostOnReset", endsMs: atMs });
    }
    for (const queue of this.queues.values()) queue.reset();
    this.setTakenAside();
    this.takenEarlier.clear();
    for (const each of [this.producers, this.loop, this.worker]) each.reset();
    this.due = null;
    this.wiped = this.stillScheduled = 0;
    return wiped;
  }
}

const latest = <T>(ring: RingBuffer<T>): Some<T> => ({ list: ring.list(), total: ring.total });
