/** Cycles that a statement or a HAL call costs under realistic timing. */
export const STATEMENT_CYCLES = 4;

/** A call nested deeper than this is a fault. */
export const MAX_CALL_DEPTH = 200;

/** Whether a value goes up or down by 1 at each count of a clock. */
export type Slope = 1 | -1;

/**
 * One reading of a clock, from `Meter.follow`. Firmware reports each thing that it does with it, and
 * with each value that moves with it. Turns are then skipped for as long as all their outcomes hold.
 */
export interface Reading {
  /** `other` is added to such a value or taken from it, or the value is taken from `other`. */
  added(other: unknown): void;
  /** `result` is the remainder of such a value, by `%` or by a wrap to unsigned. */
  wrapped(result: unknown, modulus: unknown, slope: Slope): void;
  /** With any operator, and on either side. */
  compared(value: unknown, limit: unknown, slope: Slope): void;
  /** In any other way, which includes keeping it beyond the turn. */
  used(): void;
}

/**
 * The object through which compiled firmware pays for its time. The compiler writes every use of
 * it, under a name that firmware cannot spell. With `m` for that name, a meter point is
 *
 *     m.at = 17; if ((m.left -= 4) <= 0) m.trap();     // realistic timing
 *     m.at = 17; if (--m.fuel <= 0) m.trap();          // ideal timing
 *
 * and a function's body is
 *
 *     const caller = m.at;
 *     m.at = 17; if (++m.depth > m.quietDepth) m.called();
 *     try { <meter point>; <body> }
 *     catch (error) { throw m.threw(error); }
 *     finally { if (m.depth-- > m.quietDepth) m.returned(); m.at = caller; }
 *
 * A loop that may be waiting starts each turn, just after its meter point, with
 *
 *     if (--countdown <= 0) {
 *       previous = m.turn(previous, <its locals equal their copies>);   // -1 on entering the loop
 *       countdown = m.turnsToIgnore + 1; <copy its locals>
 *     }
 *
 * A program with such a loop must keep `unchanged` true to its word, in all of its code.
 */
export interface Meter {
  /** Cycles until the next thing is due. */
  left: number;
  /** Meter points until the CPU next checks that time still passes. */
  fuel: number;
  /** The meter point last passed: an index into the program's points, or -1. */
  at: number;
  /** The point of the set-up statement that `main` is in, or -1 once it has reached its loop. */
  setUp: number;
  /** Firmware calls now on the stack. */
  depth: number;
  /** Calls up to this depth need no attention. */
  quietDepth: number;
  /** ISR entries so far. If it moved between a read and a write, an ISR ran between them. */
  entries: number;
  /** That of the running ISR, or 0 in the main program. It tells main's stores from an ISR's. */
  readonly priority: number;
  /**
   * Whether turns may be skipped in this run. `skipTurns` must not be called otherwise. Firmware
   * clears it, and `unchanged` too, if it can no longer see all of its own changes.
   */
  skipsLoops: boolean;
  /**
   * Whether a loop is being watched, and nothing has changed since. Firmware clears it at anything
   * that may change its memory, but for the locals that it reports to `turn`. It never sets it.
   */
  unchanged: boolean;
  /** After `turn`: how many turns of that loop need not be reported. */
  turnsToIgnore: number;
  /**
   * A turn of the loop at `at` begins. If the last changed nothing, time may jump over whole turns.
   * `previous` is what this returned the last time in this run of the loop.
   */
  turn(previous: number, sameLocals: boolean): number;
  /**
   * A read of a clock ends a skip at that clock's next count, unless firmware follows the reading.
   * For that, call this while `unchanged` is set, just after `callee` has returned `value`. It gives
   * nothing unless `callee` is `hal.millis`, `hal.micros` or `hal.elapsed`.
   */
  follow(callee: unknown, value: number): Reading | undefined;
  /** Pays for up to `most` turns of a loop that only counts, as far as the next alarm. Returns how many. */
  skipTurns(cyclesEach: number, most: number): number;
  /** Lets the cycles pass, and runs the alarms and interrupts in them. Throws while a reset unwinds the stack. */
  trap(): void;
  called(): void;
  returned(): void;
  /** Notes where `error` came from, and returns it. Also call it on entering a firmware `catch`. */
  threw(error: unknown): unknown;
  /** Charges for a built-in that is about to walk `subject`, and returns it. */
  walk<T>(subject: T): T;
  /** Accounts for the memory of a new array, typed array or buffer, and returns it. */
  made<T>(subject: T): T;
  /** The store at `point` is about to overwrite what an ISR wrote since the value was read. */
  overwrote(point: number): void;
}
