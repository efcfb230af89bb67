// The firmware of every exercise. It takes the exercise as data, so none of a teacher's text is code.
import { DirectCalls } from "../../../firmware/events/direct-calls.js";
import { EventQueue } from "../../../firmware/events/event-queue.js";
import type { Handlers } from "../../../firmware/events/handlers.js";
import { runOnce } from "../../../firmware/events/loop.js";
import type { Hal } from "../../../hal/hal.js";
import type { Chip } from "../../../hal/mcu/chip.js";
import { Kind } from "../../../hal/mcu/records.js";
import {
  type Arrival,
  type Exercise,
  handlerOf,
  lineOf,
  type PaperEvent,
  type PaperStep,
  postsOf,
  toMicroseconds,
} from "./exercise.js";
import type { ExerciseLog, Post, StepResult } from "./log.js";
import { watchedHal } from "./watched-hal.js";

type Events = Record<string, Post>;

/** Steps start on multiples of this, so that the timeline shows them apart. */
const STEP_MS = 100;
const TIMER = "timer0";

const emptyResult = (): StepResult => ({
  queue: [],
  handled: null,
  finished: [],
  says: [],
  lost: [],
});

export class ExerciseFirmware {
  private readonly hal: Hal;
  private readonly handlers: Handlers<Events>;
  private readonly sink: EventQueue<Events> | DirectCalls<Events>;
  /** Of the step under way. */
  private result = emptyResult();

  constructor(
    private readonly chip: Chip,
    private readonly exercise: Exercise,
    private readonly log: ExerciseLog,
  ) {
    const { queue, handlers } = exercise;
    this.hal = watchedHal(chip.hal, (post, outcome) => {
      post.outcome = outcome;
      this.result.lost.push(post.event);
    });
    this.handlers = Object.fromEntries(
      handlers.map(({ type }) => [type, (post: Post) => this.handle(post)]),
    );
    for (const { type } of handlers) this.hal.trace.event(type);
    this.sink =
      queue === "direct"
        ? new DirectCalls<Events>(this.hal, this.handlers)
        : new EventQueue<Events>(this.hal, queue);
  }

  /** Returns when the work is done. */
  run(): void {
    const { exercise } = this;
    if ("steps" in exercise) this.runSteps(exercise.steps);
    else this.runArrivals(exercise.arrivals);
    this.log.doneAtMs = this.nowMs;
  }

  private get nowMs(): number {
    return toMicroseconds(this.hal.trace.now());
  }

  private runSteps(steps: PaperStep[]): void {
    const { hal, sink } = this;
    hal.irq.attach(TIMER, () => {}); // It only has to wake the CPU.
    steps.forEach((step, index) => {
      if (index > 0) {
        hal.timer.once(TIMER, toMicroseconds(STEP_MS - (this.nowMs % STEP_MS)));
        hal.sleep();
      }
      const result = emptyResult();
      this.result = result;
      if (step === "handle") this.handleNext();
      else this.post(String(index), step, this.nowMs);
      if (sink instanceof EventQueue) {
        result.queue = sink.waiting.map(({ data }) => data.event);
        const did =
          step === "handle" ? `handle ${result.handled?.short ?? "-"}` : `post ${step.short}`;
        hal.mark([index + 1, did, "| queue:", ...result.queue.map(({ short }) => short)].join(" "));
      }
      this.log.steps.push(result);
    });
  }

  private runArrivals(arrivals: Arrival[]): void {
    const { hal } = this;
    let arrived = 0;
    hal.irq.attach(TIMER, () => {
      for (let next = arrivals[arrived]; next; next = arrivals[++arrived]) {
        if (next.atMs > this.nowMs) return hal.timer.once(TIMER, next.atMs - this.nowMs);
        this.post(String(arrived), next.event, next.atMs);
      }
    });
    hal.timer.once(TIMER, arrivals[0]?.atMs ?? 0);
    // Under ideal timing no interrupt can come between the check and the sleep.
    for (;;) {
      if (this.handleNext()) continue;
      if (arrived === arrivals.length) return;
      hal.sleep();
    }
  }

  private handleNext(): boolean {
    return this.sink instanceof EventQueue && runOnce(this.hal, this.sink, this.handlers);
  }

  private post(id: string, event: PaperEvent, arrivesMs: number): void {
    const unhandled = { startsMs: null, endsMs: null, outcome: null, chunksDone: 0 };
    const post: Post = { id, event, arrivesMs, ...unhandled };
    this.log.posts.push(post);
    this.sink.post(event.type, post);
  }

  private handle(post: Post): void {
    const { exercise, result } = this;
    const { event } = post;
    const handler = handlerOf(exercise, event);
    // With no queue to wait in, nothing could come between two chunks.
    const chunks = exercise.queue === "direct" ? 1 : handler.chunks;
    const workAfter = (done: number): number => toMicroseconds((handler.costMs * done) / chunks);
    result.handled ??= event;
    post.startsMs ??= this.nowMs;
    this.hal.busy(workAfter(post.chunksDone + 1) - workAfter(post.chunksDone));
    if (++post.chunksDone < chunks) {
      this.sink.post(event.type, post);
      return;
    }
    for (const next of postsOf(exercise, event)) {
      this.post(`${post.id}.${next.place}`, next.event, this.nowMs);
    }
    const line = lineOf(exercise, event);
    if (line) {
      result.says.push(line);
      this.say(line.en);
    }
    post.endsMs = this.nowMs;
    post.outcome = "handled";
    result.finished.push(event);
    this.log.finished.push(event);
    if (exercise.queue === "direct") this.hal.mark(event.short);
  }

  /** On paper a line takes no time, so it goes to the serial monitor without waiting for the UART. */
  private say(line: string): void {
    for (const character of `${line}\n`) {
      this.chip.cpu.records.write(Kind.Serial, character.codePointAt(0) ?? 0, 0, 0);
    }
  }
}
