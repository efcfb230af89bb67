/**
 * Tells the simulator what firmware is doing, so that any queue and loop get charts, counters and
 * stalls. Every call but `charge` is free, and lets no interrupt in.
 */
export interface Trace {
  /** Declares a queue whose events wait in slots 0 to `capacity - 1`. */
  queue(name: string, capacity: number): QueueTrace;
  /** Declares an event type, so that it is reported even if it never happens. */
  event(type: string): void;
  /**
   * Runs `handler(data)` as the handler of the `type` event last taken from a queue, or as a
   * direct call if none was. A run longer than `budgetMs` counts as an overrun. `owner` is the
   * handler's `this`.
   */
  handle<T>(
    type: string,
    handler: (data: T) => unknown,
    data?: T,
    budgetMs?: number,
    owner?: unknown,
  ): void;
  /** Milliseconds since boot, exact and never wrapping. */
  now(): number;
  /** The longest wait that counts as none: 0 under ideal timing, else the time of 256 cycles. */
  readonly instantMs: number;
  /** Whether the main program, when interrupts let it go on, still has work to finish first. */
  mainIsBusy(): boolean;
  /** Takes as long as that many statements. Library code, which is not metered, pays with this. */
  charge(statements: number): void;
  /** The firmware statement that is running, as a number that only `fromCallSite` understands. */
  callSite(): number;
  /** Runs `fn`. Library calls and faults in it are reported at that earlier statement. */
  fromCallSite<T>(site: number, fn: () => T): T;
  /** How many characters wait in firmware's own transmit buffer, which a reset would wipe. */
  unsent(characters: number): void;
  /** What became of a display frame. */
  frame(outcome: "drawn" | "missed"): void;
  /** Input has waited so long that the program counts as not responding. */
  notResponding(): void;
  /** The loop enters the phase of that name. */
  phase(name: string): void;
  /** Whether each call of a firmware function is traced. Off after a reset. */
  calls(on: boolean): void;
}

/** Report each operation on a queue with one call, in the same critical section as the operation. */
export interface QueueTrace {
  /** An event was stored in `slot`. One that still waited there counts as dropped. */
  posted(slot: number, type: string, data?: unknown): void;
  /** An event was refused. */
  rejected(type: string, data?: unknown): void;
  /** An event replaced the data of the one that waits in `slot`. */
  coalesced(slot: number, data?: unknown): void;
  /** The event in `slot` left to be handled. */
  taken(slot: number): void;
  /** The event in `slot` was withdrawn. */
  cancelled(slot: number): void;
  /** The event in `slot` turned out to have no room after all, and counts as rejected. */
  turnedAway(slot: number): void;
  /**
   * The priority of the event in `slot`, or of the one about to be posted there. Larger leaves
   * sooner, equals leave in order of arrival, and the default is 0.
   */
  priority(slot: number, priority: number): void;
  /** How the queue prevents starvation. These mean what `EventQueue`'s options do. */
  fairness(agingMs?: number, maxUrgentInARow?: number): void;
  /**
   * What this queue's priorities are, if they are not urgency. With "time", each is minus the `now`
   * at which its event was due. With "order", they only tell the order, and are not shown.
   */
  sortedBy(key: "time" | "order"): void;
  /** An event is to be posted in `inMs`. `id` is any whole number that no other such event has. */
  scheduled(id: number, inMs: number, type: string, data?: unknown): void;
  /** That event has fallen "due", and is the next to be posted, or was "cancelled". */
  unscheduled(id: number, why: "due" | "cancelled"): void;
}
