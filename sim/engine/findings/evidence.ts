import type { TimingFault } from "../../../devices/timing-faults.js";
import type { ResetCause } from "../../../hal/hal.js";
import type { Miss } from "../checks/failure.js";
import type { Unfinished } from "../tally/occurrences.js";

/** Given if the worst case had not ended by itself, so that its time is only a lower bound. */
export type MayBeUnfinished = { unfinished?: Unfinished };

/** Given if an injected stall caused the finding: its length. No source line is blamed then. */
export type MayBeInjected = { injectedMs?: number };

/**
 * `heldBy` had the CPU when the device needed firmware:
 * "mask", "main", "irq:LINE" or an event type.
 */
type DeviceTiming = {
  device: string;
  count: number;
  heldBy?: string;
} & MayBeInjected;

/** What each finding rests on, by its code. A name that ends in `Ms` is in milliseconds. */
export interface Evidence {
  "pulse-too-short": DeviceTiming & { widthMs: number; limitMs: number };
  "servo-signal": DeviceTiming & { widthMs: number; periodMs: number };
  "servo-jitter": DeviceTiming & { widthMs: number; nextMs: number };
  "lcd-shared": DeviceTiming;
  "lcd-data-order": DeviceTiming;
  "lcd-busy": DeviceTiming & { afterMs: number; busyMs: number };
  "lcd-eight-bit": DeviceTiming;
  "lcd-off": DeviceTiming & { afterMs: number };
  "encoder-bounce": DeviceTiming;
  "display-flicker": DeviceTiming & { darkMs: number; limitMs: number };
  "encoder-read-late": DeviceTiming & { lateMs: number; limitMs: number };
  "echo-timed-late": DeviceTiming & { lateMs: number };
  "pin-held-by-pwm": { pin: string };
  "interrupt-storm": {
    line: string;
    entries: number;
    lengthMs: number;
    share: number;
    trigger?: string;
  };
  "heavy-isr": {
    line: string;
    longestMs: number;
    limitMs: number;
    count: number;
  } & MayBeUnfinished &
    MayBeInjected;
  "long-critical-section": { longestMs: number; limitMs: number; count: number } & MayBeUnfinished;
  "lost-interrupts": {
    line: string;
    lost: number;
    raised: number;
    harmless?: number;
  } & MayBeInjected &
    ({ heldBy: "mask" | "disable" } | { heldBy: "isr"; isr: string });
  "lost-update": { variable: string; count: number; unmaskedAt?: string };
  "torn-read": { variable: string; count: number };
  "missing-volatile": { variable: string };
  "lost-wakeup": { queue: string; sleptMs: number; count: number } & MayBeUnfinished;
  /** `readAs` is for an analog pin that a sketch used as a digital one. */
  "floating-input": { pin: string; count: number; readAs?: "digital" };
  "missing-isr": { line: string; raised: number };
  /** It is -1 if digitalPinToInterrupt() gave it. */
  "no-such-interrupt": { interrupt: number };
  "missing-trigger": { pin: string };
  "pin-not-output": { pin: string; count: number };
  "watchdog-fed-in-isr": { line: string; count: number };
  "asleep-past-watchdog": { timeoutMs: number; sleptMs: number; count: number };
  /** `running` is "main", "irq:LINE" or an event type. */
  "watchdog-timeout": {
    running: string;
    ranMs: number;
    timeoutMs: number;
    count: number;
    /** A handler's longest run, if it took several to add up to `ranMs`. */
    longestMs?: number;
    cause?: "main-returned";
  } & MayBeInjected;
  "watchdog-fed-early": { afterMs: number; count: number };
  "reset-loop": { cause: "watchdog" | "software"; count: number; everyMs: number } & MayBeInjected;
  overload: {
    queue: string;
    lengthMs: number;
    arrivalsPerSecond: number;
    handledPerSecond: number;
    depth: number;
    lost: number;
  };
  /** `running` is "main" or an event type. */
  "stuck-loop": { queue: string; running: string; lengthMs: number; lost: number } & MayBeInjected;
  starvation: {
    type: string;
    queue: string;
    waitedMs: number;
    overtaken: number;
    by: "own-queue" | "other-queues";
  } & MayBeUnfinished;
  "over-budget": {
    type: string;
    longestMs: number;
    budgetMs: number;
    count: number;
  } & MayBeUnfinished &
    MayBeInjected;
  /**
   * Of `seenMs` before the work ended or was lost, its own code had `ownMs`. `rival` and `second`
   * had the CPU longest: each is "main", "sleep", "irq:LINE" or an event type.
   */
  "deadline-missed": Miss & {
    seenMs: number;
    ownMs: number;
    rival?: string;
    rivalMs?: number;
    second?: string;
    secondMs?: number;
    othersMs?: number;
  } & MayBeInjected;
  /** `running` is "main" for the set-up, "irq:LINE" or an event type. */
  "never-returns": { running: string; lengthMs: number; language?: string };
  "queue-overflow": {
    queue: string;
    lost: number;
    posted: number;
    capacity: number;
  } & MayBeInjected;
  /** `running` is the handler that held the loop, or else "main". */
  "not-responding": {
    running: string;
    ranMs: number;
    waiting: number;
    count: number;
  } & MayBeInjected;
  "isr-replaced": { line: string; earlier: string; count: number };
  "contact-bounce": { device: string; count: number; how: "repeated" | "on-release" | "on-press" };
  "hidden-edge": { pin: string; count: number };
  "shared-adc": { pin: string; other: string; count: number };
  "adc-not-ready": { pin: string; count: number };
  "uart-overrun": { overruns: number; read: number };
  "baud-mismatch": { baud: number; remoteBaud: number; count: number };
  "output-lost": { characters: number; cause: ResetCause; count: number };
  "watchdog-not-stopped": { count: number };
}

export type Code = keyof Evidence;
export type DeviceCode = TimingFault | "pin-held-by-pwm";

/** One case of a finding. `at` is the moment to jump to, in cycles. */
export interface Case<C extends Code> {
  evidence: Evidence[C];
  at: number;
  where: string | null;
}
