import type { Hal, QueueTrace } from "../../hal/hal.js";

export interface Job {
  /** Its event type in the trace. */
  readonly type: string;
  readonly data?: unknown;
  /** While it is not due yet, its id in the trace. Only a `ReadyList` sets this. */
  scheduledAs?: number;
}

/**
 * The jobs that a loop could run now, oldest first, shown in the trace as a queue. A delayed job
 * joins only when it falls due, so its wait measures the loop's lateness and never its own delay.
 */
export class ReadyList<Item extends Job> {
  readonly #trace: QueueTrace;
  readonly #slots = new Map<Item, number>();
  readonly #freeSlots: number[] = [];
  #lastId = 0;

  /** The caller makes sure that no more than `capacity` are ever added. */
  constructor(hal: Hal, name: string, capacity: number, sortedBy: "time" | "order") {
    this.#trace = hal.trace.queue(name, capacity);
    this.#trace.sortedBy(sortedBy);
  }

  get size(): number {
    return this.#slots.size;
  }

  /** A copy, which jobs added later do not join. */
  snapshot(): Item[] {
    return [...this.#slots.keys()];
  }

  has(job: Item): boolean {
    return this.#slots.has(job);
  }

  /** Tells the trace of a job that the caller will `add` in `inMs`. */
  schedule(job: Item, inMs: number): void {
    this.#lastId = (this.#lastId + 1) % 2 ** 30;
    job.scheduledAs = this.#lastId;
    this.#trace.scheduled(this.#lastId, inMs, job.type, job.data);
  }

  /** The loop decides what runs next. `priority` tells the trace: the largest will be first. */
  add(job: Item, priority = 0): void {
    const slot = this.#freeSlots.pop() ?? this.#slots.size;
    this.#slots.set(job, slot);
    this.#unschedule(job, "due");
    this.#trace.priority(slot, priority);
    this.#trace.posted(slot, job.type, job.data);
  }

  /** False if the job is not waiting. */
  setPriority(job: Item, priority: number): boolean {
    const slot = this.#slots.get(job);
    if (slot !== undefined) this.#trace.priority(slot, priority);
    return slot !== undefined;
  }

  reject(job: Item): void {
    this.#trace.rejected(job.type, job.data);
  }

  /** The job leaves to be run. False if it was not waiting. */
  take(job: Item): boolean {
    return this.#leave(job, "taken");
  }

  cancel(job: Item): boolean {
    this.#unschedule(job, "cancelled");
    return this.#leave(job, "cancelled");
  }

  #unschedule(job: Item, why: "due" | "cancelled"): void {
    const id = job.scheduledAs;
    if (id === undefined) return;
    job.scheduledAs = undefined;
    this.#trace.unscheduled(id, why);
  }

  #leave(job: Item, fate: "taken" | "cancelled"): boolean {
    const slot = this.#slots.get(job);
    if (slot === undefined) return false;
    this.#slots.delete(job);
    this.#freeSlots.push(slot);
    this.#trace[fate](slot);
    return true;
  }
}
