import type { DeviceView } from "../../../devices/device.js";
import type { Level, PinMode } from "../../../hal/hal.js";
import type { Fact, Journey, Span } from "../facts.js";
import type { ModelView } from "../models/protocol.js";
import type { Report, WaitingEvent } from "../report.js";
import type { Discipline } from "../tally/queue-order.js";

/** How many of the latest entries a snapshot keeps of each of the report's lists. */
export const SNAPSHOT_KEEPS = { resets: 5, marks: 20, faults: 5, serial: 200 } as const;

/**
 * A live run at one moment. It is shaped as the report, but its lists keep only their latest
 * entries, and `omitted` counts the earlier ones.
 */
export interface Snapshot extends Omit<Report, "version" | "durationMs" | "expectations"> {
  atMs: number;
  /** The digital pins. One that is absent is neither wired nor set up. */
  pins: Record<string, PinState>;
  /** The pins on which PWM runs. */
  pwm: Record<string, PwmSetting>;
  /** The figure beside each device that has one, such as degrees. */
  values: Record<string, number>;
  /** By device, how bright it looks: its duty while it pulses at 40 Hz or more, and otherwise 1 or 0. */
  duties: Record<string, number>;
  /** What is needed to draw each seven-segment display and LCD. */
  displays: Record<string, DeviceView>;
  /** For each custom device, how its model uses its pins, and which steps it takes. */
  models: Record<string, ModelView>;
  /** How near the watchdog is to its timeout, or null while it is not running. */
  gauge: { timeoutMs: number; unfedMs: number } | null;
  /** The latest moment at which firmware was reported as not responding. */
  notRespondingMs: number | null;
  /** What has the CPU: an event type, "irq:LINE", "main" or "sleep". */
  running: string;
  /** The statement about to run, as "main.ts:41", or null before firmware has started. */
  where: string | null;
  /** What is under way, outermost first: ISRs, handlers, a masked stretch, a phase, calls. */
  underWay: Span[];
  /** A timeline that starts after this moment is drawn at once. Any other takes a replay. */
  forgottenMs: number;
  /** What a `stall` step can aim at so far. */
  stallTargets: string[];
}

export interface PinState {
  level: Level;
  floating: boolean;
  mode: PinMode;
}

export interface PwmSetting {
  duty: number;
  hz: number;
}

/** The lengths of interval that charts can ask for, in milliseconds. */
export const SAMPLE_INTERVALS = [10, 100, 1000, 10_000] as const;
export type SampleInterval = (typeof SAMPLE_INTERVALS)[number];

/** How many of the latest samples are kept, at each length of interval. */
export const SAMPLES_KEPT = 600;

/** One interval of the charts. Each figure is its maximum or total, so no spike is averaged away. */
export interface Sample {
  /** The start of the interval. */
  atMs: number;
  /** The deepest that each queue was. */
  depth: Record<string, number>;
  /** By event type, the worst latency among the handlers that started. Absent if none did. */
  latencyMs: Record<string, number>;
  /**
   * The greatest age, from its first cause, of an event that was still waiting or was lost, or of a
   * request whose latch lost another or was wiped.
   */
  waitingMs: number;
  /** By probe, the slowest response that arrived. Absent if none did. */
  responseMs: Record<string, number>;
  /** The greatest age of a probe's stimulus that was still waiting for its answer. */
  unansweredMs: number;
  /** How many were lost in this interval, and where. */
  lost: { latch: number; queue: number; reset: number; uart: number };
  /** Fractions of the interval. The rest was sleep. */
  cpu: { isr: number; main: number };
  resets: number;
  /** By "DEVICE.VALUE", for the first 32 values that devices show. */
  values: Record<string, ValueRange>;
}

/** How far a value went during some time, and where it was at the end. */
export interface ValueRange {
  min: number;
  max: number;
  last: number;
}

/** The inside of the queues and loops. */
export interface Inside {
  queues: Record<string, Ring>;
  /** The latest 120 display frames, oldest first. */
  frames: Extract<Fact, { kind: "frame" }>[];
  /** The latest 32 phases and calls that have ended, oldest first. */
  phases: Span[];
}

export interface Ring {
  capacity: number;
  /** The slot of the event that has waited longest. It equals `tail` when none waits. */
  head: number;
  /** The slot after the one last filled. */
  tail: number;
  /** The first 256 slots in use, oldest first. */
  slots: Slot[];
  discipline: Discipline;
  /** The first 64 to leave if all were taken now. With an unknown discipline, the oldest. */
  leaving: Slot[];
  /** The latest 32 events that did not get a handler of their own, oldest first. */
  losses: Journey[];
}

export type Slot = Omit<WaitingEvent, "queue">;

/** The bins that are not empty, in order. Each decade has five, and latencies of 0 have their own. */
export type Histogram = { fromMs: number; toMs: number; count: number }[];

export type LogEntry = Extract<Fact, { kind: "reset" | "fault" | "mark" | "serial" }>;

/** How many of the latest log entries of each kind are kept. */
export const LOG_KEEPS = { reset: 200, fault: 200, mark: 500, serial: 2000 } as const;

/** What falls within this many pixels of a timeline is drawn as one. */
export const GRAIN_PIXELS = 2;

/** A window of the run, with at most about one item a pixel in each lane. */
export interface Timeline {
  fromMs: number;
  /** No later than the present. */
  toMs: number;
  /** Only those with something in the window, in a steady order. */
  lanes: Lane[];
}

export type Lane =
  /** `name` is the pin, the device (1 while active) or the queue (its depth). */
  | { shape: "levels"; kind: "pin" | "device" | "depth"; name: string; levels: Stretch[] }
  /** `name` is "DEVICE.VALUE". */
  | { shape: "curve"; kind: "value"; name: string; device: string; pieces: ValuePiece[] }
  /** `name` is the device. */
  | { shape: "texts"; kind: "text"; name: string; pieces: TextPiece[] }
  /** `name` is the pin, which has its edges in a lane of its own. */
  | { shape: "pwm"; kind: "pwm"; name: string; pieces: PwmPiece[] }
  /** `name` is the line, event type, function or phase, and otherwise the kind. */
  | { shape: "slices"; kind: Span["lane"]; name: string; slices: Slice[] }
  /**
   * `name` is the line for "request" (latched), "lost" (the latch was set) and "overrun", the
   * queue for "drop" and "merge", the outcome for "frame", and otherwise the kind.
   */
  | { shape: "ticks"; kind: TickKind; name: string; ticks: Tick[] };

export type TickKind =
  "request" | "lost" | "overrun" | "drop" | "merge" | "feed" | "reset" | "fault" | "mark" | "frame";

/** `min` and `max` differ where the level changed too often to draw. */
export interface Stretch {
  startMs: number;
  endMs: number;
  min: number;
  max: number;
  floating?: true;
}

/** A time between two changes, or `count` such times too short to tell apart. */
export interface Piece {
  startMs: number;
  endMs: number;
  count: number;
}

/** One of them is a straight line from `first` to `last`. */
export interface ValuePiece extends Piece, ValueRange {
  first: number;
}

/** A group has the last of its texts, as it has the last of its settings. */
export interface TextPiece extends Piece {
  text: string;
}

export interface PwmPiece extends Piece, PwmSetting {}

/**
 * One span, or `count` of them too small to tell apart. The details of a group are those of its
 * longest. A slice may reach beyond the window.
 */
export interface Slice extends Omit<Span, "kind" | "lane" | "name"> {
  count: number;
  /** The time inside its spans, which for a group is less than its width. */
  busyMs: number;
}

/** One moment, or the first of `count` too close to tell apart. */
export interface Tick {
  atMs: number;
  count: number;
  /** A mark's text, a fault's message, a reset's cause, or the type of a dropped or merged event. */
  text?: string;
  where?: string;
  /** For a reset that an injected stall caused. It has no `where`. */
  injected?: true;
  journey?: number;
}

/** One event from end to end: edge, ISR, wait in the queue, handler. */
export interface Trail {
  journey: Journey;
  /** The ISR that posted it, if one did. */
  isr: Span | null;
  /** Null unless it was handled. */
  handler: Span | null;
}

/**
 * Where a step ends: as a handler starts, as an ISR is entered, before a statement, or after the
 * next step of the Flow view.
 */
export type StepTarget = "event" | "interrupt" | "statement" | "flow";

export interface PauseOn {
  reset: boolean;
  /** Anything lost: an event dropped or rejected, a request that found its latch set, an overrun. */
  drop: boolean;
}
