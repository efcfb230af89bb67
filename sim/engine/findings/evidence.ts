/** What each finding rests on, by its code. A name that ends in `Ms` is in milliseconds. */
export interface Evidence {
  "interrupt-storm": { line: string; entries: number; lengthMs: number; share: number };
  "heavy-isr": { line: string; longestMs: number; limitMs: number; count: number };
  "long-critical-section": { longestMs: number; limitMs: number; count: number };
  "lost-interrupts": { line: string; lost: number; raised: number } & (
    | { heldBy: "mask" | "disable" }
    | { heldBy: "isr"; isr: string }
  );
  "lost-update": { variable: string; count: number };
  "lost-wakeup": { queue: string; sleptMs: number; count: number };
  "floating-input": { pin: string; count: number };
  "missing-isr": { line: string; raised: number };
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
  };
  "watchdog-fed-early": { afterMs: number; count: number };
  "reset-loop": { cause: "watchdog" | "software"; count: number; everyMs: number };
  overload: {
    queue: string;
    lengthMs: number;
    arrivalsPerSecond: number;
    handledPerSecond: number;
    depth: number;
    lost: number;
  };
  /** `running` is "main" or an event type. */
  "stuck-loop": { queue: string; running: string; lengthMs: number; lost: number };
  starvation: {
    type: string;
    queue: string;
    waitedMs: number;
    overtaken: number;
    by: "own-queue" | "other-queues";
  };
  "over-budget": { type: string; longestMs: number; budgetMs: number; count: number };
}

export type Code = keyof Evidence;

/** One case of a finding. `at` is the moment to jump to, in cycles. */
export interface Case<C extends Code> {
  evidence: Evidence[C];
  at: number;
  where: string | null;
}
