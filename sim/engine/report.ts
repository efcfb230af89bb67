import type { ResetCause } from "../../hal/hal.js";
import type { Failure } from "./checks/failure.js";
import type { ExerciseReport } from "./exercise/log.js";
import type { Expected } from "./scenario.js";

export const REPORT_VERSION = 1;

/** What a run measured. Times are in milliseconds from power-on. */
export interface Report {
  version: number;
  durationMs: number;
  resets: ResetReport[];
  watchdog: WatchdogReport;
  irqs: Record<string, IrqReport>;
  queues: Record<string, QueueReport>;
  events: Record<string, EventReport>;
  probes: Record<string, ProbeReport>;
  devices: Record<string, DeviceReport>;
  checks: Record<string, CheckReport>;
  deadlines: Record<string, DeadlineReport>;
  /** One for each failed check, and then for each deadline that was missed or had no work. */
  failures: Failure[];
  /** Fractions of the run, which add up to 1. */
  cpu: { isr: number; main: number; sleep: number };
  /** How long each stretch with interrupts masked lasted, not counting sleep. */
  maskedMs: Statistic;
  /** The length so far of a stretch that has not ended, or null. */
  stillMaskedMs: number | null;
  lost: LostReport;
  uart: UartReport;
  frames: { drawn: number; missed: number; notResponding: number };
  /** Only if the scenario is an exercise. */
  exercise?: ExerciseReport;
  /** What firmware sent over the UART. */
  serial: string;
  marks: { atMs: number; text: string }[];
  faults: FaultReport[];
  findings: Finding[];
  /** What firmware wrote through `hal.trace` itself: "queues.NAME", "events.TYPE" or "frames". */
  selfReported: string[];
  /** How many entries each list left out, and how many characters `serial` did. */
  omitted: { resets: number; marks: number; faults: number; serial: number };
  expectations: ExpectationReport[];
}

/** All but `count` are null when it is 0. Percentiles are within 1%, the rest exact. */
export interface Statistic {
  count: number;
  min: number | null;
  mean: number | null;
  stddev: number | null;
  p50: number | null;
  p99: number | null;
  max: number | null;
}

export interface ResetReport {
  atMs: number;
  cause: ResetCause;
  /** An event type, "irq:LINE", "main" or "sleep". */
  running: string;
  /** "main.ts:41", or null if firmware had not started, or `main` had returned. */
  where: string | null;
  /** What tripped the watchdog, or null for another cause. */
  tripped: "timeout" | "window" | null;
  /** Whether the CPU was hanging after a fault. */
  faulted: boolean;
  /** Whether the watchdog expired because `main` had returned, which left no loop to feed it. */
  mainReturned: boolean;
  /** Whether it was an injected stall that made the watchdog expire, and not the code at `where`. */
  injected: boolean;
  /** One sentence that says why it happened. */
  explanation: string;
  /** Everything under way, outermost first. */
  stack: string[];
  /** When the watchdog was last fed or started, or null if it was not running. */
  lastFeedMs: number | null;
  /** What had the CPU since that feed, or else since boot, longest first. */
  ranSince: { what: string; ms: number }[];
  /** The oldest 32 of the events that were waiting, oldest first. */
  queued: WaitingEvent[];
}

export interface WaitingEvent {
  queue: string;
  slot: number;
  type: string;
  /** The event's data, if it is a number. */
  data: number | null;
  /** The event's data, if it is a string or a boolean. It is cut after 100 characters. */
  text?: string;
  waitedMs: number;
}

export interface WatchdogReport {
  /** The longest timeout that it ran with, or null if it never ran. */
  timeoutMs: number | null;
  armedFraction: number;
  /** The longest that it ran unfed, or null if it never ran. */
  maxGapMs: number | null;
  feeds: number;
  feedsFromIsr: number;
}

/** raised = serviced + lost + cleared + pending */
export interface IrqReport {
  raised: number;
  serviced: number;
  lost: number;
  cleared: number;
  pending: number;
  latencyMs: Statistic;
  /** Entry to exit, nested ISRs included. One cut short by a reset counts up to that reset. */
  durationMs: Statistic;
  /** The age of a request that still waits on an enabled line, or null. */
  waitingMs: number | null;
  /** For how long an ISR that has not returned has run, or null. */
  runningMs: number | null;
}

/** posted = taken + dropped + rejected + coalesced + cancelled + lostOnReset + depth */
export interface QueueReport {
  capacity: number;
  posted: number;
  taken: number;
  dropped: number;
  rejected: number;
  coalesced: number;
  cancelled: number;
  lostOnReset: number;
  depth: number;
  peakDepth: number;
}

export interface EventReport {
  handled: number;
  /** Handler runs that took longer than the loop's `budgetMs`, or are doing so now. */
  overruns: number;
  waitMs: Statistic;
  latencyMs: Statistic;
  /** First cause to the handler's end. One cut short by a reset counts up to that reset. */
  responseMs: Statistic;
  /**
   * The worst latency, or null. Where another ISR set off the one that posted the event (it started
   * the conversion, or pended the line), this is counted from that earlier ISR's request.
   */
  endToEndMs: number | null;
  /** Start to end, ISRs included. One cut short by a reset counts up to that reset. */
  durationMs: Statistic;
  /** For how long the oldest that is still in a queue has waited, or null. */
  waitingMs: number | null;
  /** For how long a handler that has not returned has run, or null. */
  runningMs: number | null;
}

export interface ProbeReport {
  responseMs: Statistic;
  /** Stimuli with no answer before the next stimulus, or before the end. */
  missed: number;
  /** The age of the oldest stimulus that has no answer yet, or null. */
  waitingMs: number | null;
}

export interface UartReport {
  /** Bytes that the next one overwrote before firmware had read them. */
  overruns: number;
  /** Bytes that arrived with a low stop bit. */
  framingErrors: number;
}

export interface DeviceReport {
  /** Pressed, lit, sounding, closed, smoky or too hot, as the run ends. */
  active: boolean;
  activations: number;
  activeMs: number;
  /** Whole stretches between two edges. A period runs from one activation to the next. */
  onMs: Statistic;
  offMs: Statistic;
  periodMs: Statistic;
  /** The active fraction of all whole periods, or null if there was none. */
  duty: number | null;
  /** Whether firmware has made no use of it so far. False where its pins cannot tell. */
  ignored: boolean;
  values?: Record<string, ValueReport>;
  text?: string;
}

export interface ValueReport {
  last: number;
  min: number;
  max: number;
}

export interface CheckReport {
  /** False also for a check that was never tried, which has no violation. */
  ok: boolean;
  violations: number;
  /** The start of the first violation, or null. */
  firstAtMs: number | null;
}

export interface DeadlineReport {
  /** Work that ended late, was lost, or was unfinished when its time was up. */
  missed: number;
  /** The longest time from a first cause, or null. Work that never ended counts if it was late. */
  worstMs: number | null;
  /** The first cause of the earliest work that missed, or null. */
  firstAtMs: number | null;
}

/** total = latch + queue + reset + uart */
export interface LostReport {
  total: number;
  /** Requests that found their latch set. */
  latch: number;
  /** Events dropped or rejected. */
  queue: number;
  /** Waiting events and pending requests that a reset wiped. */
  reset: number;
  /** Overruns that `latch` does not count already. */
  uart: number;
  /** The part of `latch` that cost nothing: contact bounce, or a line that needs one ISR run only. */
  harmless: number;
}

export interface FaultReport {
  atMs: number;
  message: string;
  where: string | null;
}

export interface Finding {
  code: string;
  title: string;
  /** The evidence as an English sentence. */
  message: string;
  remedy: string;
  /** The names and figures in the message, from which it can be worded in another language. */
  evidence: Record<string, string | number>;
  atMs: number;
  where: string | null;
}

export interface ExpectationReport {
  path: string;
  expected: Expected;
  actual: unknown;
  /** Whether `actual` is the time so far of something that had not ended. */
  unfinished?: true;
  ok: boolean;
}
