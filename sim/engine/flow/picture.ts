// What the Flow view draws: the queues and handlers of a run after one of its steps.
import type { ResetCause } from "../../../hal/hal.js";
import type { EventRows, Outcome } from "../event-table.js";
import type { QueueRules } from "../facts.js";
import type { Discipline } from "../tally/queue-order.js";

/** How many entries each list of a picture has at most. */
export const FLOW_KEEPS = {
  waiting: 16,
  scheduled: 8,
  jobs: 8,
  running: 8,
  calls: 8,
  finished: 12,
  lost: 8,
  output: 12,
  producers: 12,
  queues: 8,
  phases: 12,
  rows: 100,
} as const;

/** The first or the latest entries of a list, and how long the whole of it is. */
export interface Some<T> {
  list: T[];
  total: number;
}

export interface Flow {
  /** How many steps have happened in this picture. */
  step: number;
  /** The earliest and the latest step that can be asked for. */
  firstStep: number;
  lastStep: number;
  /** The time of that step, or for the latest step the present. */
  atMs: number;
  /** What that step was. Null at step 0. */
  change: Change | null;
  /** In the order of their first posts. */
  producers: Producer[];
  /** The events that are due soonest, first. */
  scheduled: Some<FlowEvent>;
  /** What the worker has, by when it ends. A job that stands for a scheduled event is left out. */
  jobs: Some<FlowJob>;
  queues: FlowQueue[];
  /** The innermost handlers, outermost first. There is more than one after a direct call. */
  running: Some<FlowEvent>;
  /** The latest events whose handlers ended, in that order. */
  finished: Some<FlowEvent>;
  /** The latest events that got no handler, in that order. */
  lost: Some<FlowEvent>;
  output: Some<Output>;
  /** For a loop with phases: those seen in this boot, and the one that it is in. */
  phases: string[];
  phase: string | null;
  /** The innermost traced calls, outermost first. */
  calls: Some<string>;
  frames: { drawn: number; missed: number; notResponding: number };
  /** The newest rows of the table of events. */
  events: EventRows;
}

export interface Producer {
  /** "main", "irq:LINE" or "handler:TYPE". */
  name: string;
  posts: number;
  /** Whether its interrupt line was disabled when it had filled a queue, as back-pressure does. */
  disabled: boolean;
}

export interface FlowEvent {
  /** The same from its scheduling to its end. For an event that was not scheduled, its id. */
  key: number;
  /** As in `Posting`. 0 until it is posted. */
  id: number;
  type: string;
  data: number | null;
  text: string | undefined;
  queue: string | null;
  producer: string;
  /** When it was posted, or while it is scheduled when it will be. */
  arrivesMs: number;
  startsMs: number | null;
  /** When its handler ended, or it was lost. */
  endsMs: number | null;
  outcome: Outcome | "scheduled";
  /** Its urgency. Null in a queue that has none. */
  priority: number | null;
  /** What aging had added to that as it left its queue, or has added by now. */
  aged: number;
  /** In a queue sorted by time, its delivery time. "front" goes ahead of every time. */
  when: number | "front" | null;
  /** How many earlier events it has replaced by coalescing. */
  merged: number;
  /** The line of the ISR inside which its handler runs. */
  insideIsr: string | null;
  overrun: boolean;
}

export interface FlowJob {
  /** Its place among all the jobs that `hal.worker` has had since boot, from 1. */
  number: number;
  startsMs: number;
  /** How long it takes. */
  ms: number;
  /** The key of the event whose handler was running as it started. */
  givenBy: number | null;
  /** Whether only `hal.worker.take()` is still to come. */
  isFinished: boolean;
}

export interface WaitingFlowEvent extends FlowEvent {
  /** How many older events are behind it. */
  overtakes: number;
  /** How many newer events have left while it waited. */
  overtaken: number;
}

export interface FlowQueue extends QueueRules {
  name: string;
  discipline: Discipline;
  /** How many events in a row have left ahead of the oldest. */
  urgentInARow: number;
  /** Next out first, if all were taken now. With an unknown discipline, oldest first. */
  waiting: Some<WaitingFlowEvent>;
  /** The event that would leave last, which that list may be too short for. */
  last: WaitingFlowEvent | null;
}

export type Output = { atMs: number } & (
  | { kind: "mark" | "serial" | "fault"; text: string }
  | { kind: "device"; device: string; active: boolean }
  | { kind: "reset"; cause: ResetCause; wiped: number }
  | { kind: "notResponding" }
);

export type Change = { atMs: number } & (
  | { kind: "scheduled" | "lost" | "finished"; event: FlowEvent }
  /** `displaced` is the event that it replaced, or that was dropped to make room for it. */
  | { kind: "posted"; event: FlowEvent; overtakes: number; displaced: FlowEvent | null }
  | { kind: "due"; event: FlowEvent }
  /** `overtakes` counts the older events that still wait. `reason` is what took it ahead of a more urgent event. */
  | { kind: "started"; event: FlowEvent; overtakes: number; reason: "aging" | "limit" | null }
  /** A direct call. `inside` is the handler that it interrupts. */
  | { kind: "called"; event: FlowEvent; inside: FlowEvent | null }
  /** It has started, or finished. */
  | { kind: "job"; job: FlowJob }
  | { kind: "phase"; name: string }
  | { kind: "enabled"; line: string; enabled: boolean }
  | { kind: "missedFrame" }
  | { kind: "output"; output: Output }
);
