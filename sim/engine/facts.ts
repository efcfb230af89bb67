import type { Level } from "../../hal/hal.js";
import type { JobStage } from "../../hal/mcu/records.js";
import type { ResetReport } from "./report.js";

/**
 * The trace as objects: what the tally makes of the numeric records, for timelines, charts and
 * exports. Facts are plain data, given in the order in which they become known, so a span or a
 * journey comes at its end, and edges of PWM may come late. A run that nobody observes makes none.
 */
export type Fact = Span | Journey | Moment | Dispatch | RepeatedTurns;

export type Observer = (fact: Fact) => void;

/** A stretch of time. "isr" and "handler" spans share one stack and nest properly, as "call"s do. */
export interface Span {
  kind: "span";
  lane: "isr" | "handler" | "masked" | "sleep" | "call" | "phase" | "hung";
  /** The line, event type, function or phase; otherwise the lane. */
  name: string;
  startMs: number;
  endMs: number;
  /** How many spans of its stack enclose it. */
  depth: number;
  where: string | null;
  /** "open" if it was still going on when asked for. */
  ended: "returned" | "reset" | "open";
  /** An ISR's request, or the first cause of a handler's event. */
  causeMs?: number;
  /** The journey that a handler serves. */
  journey?: number;
  /** A handler that ran past its budget. */
  overrun?: true;
}

/** Turns of a waiting loop, or periods of PWM, that the chip skipped. `repeats.ts` gives the facts of each. */
export interface RepeatedTurns {
  kind: "repeat";
  /** When the last turn wrote its last record. */
  atMs: number;
  /** Those of the first turn. */
  facts: Fact[];
  turns: number;
  /** The length of a turn, in cycles. */
  period: number;
  cyclesPerMs: number;
}

export type Fate = "handled" | "dropped" | "rejected" | "coalesced" | "cancelled" | "lostOnReset";

/** An event from its first cause to its post. */
export interface Posting {
  /** Counts up from 1 in the order of posting, alike in every replay. */
  id: number;
  type: string;
  /** Null for a direct call. */
  queue: string | null;
  /** The event's data, if it is a number. */
  data: number | null;
  /** The event's data, if it is a string or a boolean. It is cut after 100 characters. */
  text?: string;
  /** The line whose ISR posted it, and when that ISR was entered. */
  line: string | null;
  isrMs: number | null;
  causeMs: number;
  postedMs: number;
}

/**
 * One event from its first cause to its fate. A handled one is told as its handler starts. A
 * coalesced one is the event whose data was replaced. The event that replaced it keeps its own id
 * and data, but takes over the place in the queue, with the cause and times of that place.
 */
export interface Journey extends Posting {
  kind: "journey";
  fate: Fate;
  fateMs: number;
}

export type Moment = { atMs: number } & (
  | { kind: "pin"; pin: string; level: Level; floating: boolean }
  /** `pwm` marks an edge that PWM made. */
  | { kind: "device"; device: string; active: boolean; pwm?: true }
  /** PWM starts or changes, or stops if `hz` is 0. `loads` are the devices that follow the pin. */
  | { kind: "pwm"; pin: string; duty: number; hz: number; loads: string[] }
  /** A device's value sets off for `to` in a straight line. With an `overMs` of 0, `from` is `to`. */
  | { kind: "value"; device: string; name: string; from: number; to: number; overMs: number }
  | { kind: "text"; device: string; text: string }
  | { kind: "request"; line: string; outcome: "latched" | "lost" | "cleared" | "wiped" }
  | { kind: "depth"; queue: string; depth: number }
  /** Told only as a run ends, of each event that is still in a queue. */
  | { kind: "waiting"; event: Posting }
  | { kind: "response"; probe: string; responseMs: number | null }
  /** Started, or stopped if the timeout is null. */
  | { kind: "watchdog"; timeoutMs: number | null }
  | { kind: "feed"; fromIsr: boolean }
  | { kind: "reset"; reset: ResetReport }
  | { kind: "boot" }
  | { kind: "fault"; message: string; where: string | null }
  | { kind: "mark"; text: string }
  | { kind: "serial"; text: string }
  /** `lost` is true of the overruns that `lost.uart` counts. */
  | { kind: "uart"; error: "overrun" | "framing"; lost: boolean }
  | { kind: "frame"; outcome: "drawn" | "missed" | "notResponding" }
);

/** How a queue chooses its next event. A limit of 0 means none. */
export interface QueueRules {
  capacity: number;
  agingMs: number;
  maxUrgentInARow: number;
  /** What its priorities are: see `QueueTrace.sortedBy`. */
  sortedBy: "urgency" | "time" | "order";
}

/**
 * What queues and loops do, told as it happens. Journeys and spans come only at their ends, so the
 * Flow view and the table of events need these too. A timeline does not.
 */
export type Dispatch = { atMs: number } & (
  | { kind: "queue"; queue: string; rules: Partial<QueueRules> }
  /** With `replaces`, it is merged into the place of that event. `priority` is null in a FIFO. */
  | { kind: "posted"; event: Posting; priority: number | null; replaces: number | null }
  /** The priority of an event that waits has changed. */
  | { kind: "priority"; id: number; priority: number }
  | { kind: "scheduled"; queue: string; id: number; dueMs: number; event: Scheduled }
  | { kind: "unscheduled"; queue: string; id: number; due: boolean }
  /** A job of `hal.worker`, which takes `ms`. They are numbered from 1 in each boot. */
  | { kind: "job"; number: number; stage: JobStage; ms: number }
  /** `line` is that of the ISR inside which the handler runs. */
  | { kind: "handling"; type: string; id: number; line: string | null }
  | { kind: "entered"; what: "call" | "phase"; name: string }
  | { kind: "enabled"; line: string; enabled: boolean }
);

export type Scheduled = Pick<Posting, "type" | "data" | "text" | "line">;

export function isDispatch(fact: Fact): fact is Dispatch {
  switch (fact.kind) {
    case "posted":
    case "handling":
    case "entered":
    case "priority":
    case "scheduled":
    case "unscheduled":
    case "job":
    case "enabled":
    case "queue":
      return true;
    default:
      return false;
  }
}
