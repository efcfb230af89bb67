import type { ResetCause, Trigger, UartCause } from "../hal.js";
import { BATCH, Batch } from "./batch.js";
import type { Clock } from "./clock.js";

/** What a record says, with the meaning of its fields `a`, `b`, `c` and `value`. */
export enum Kind {
  /** line, 1 if the latch was already set, 1 if the line is enabled */
  Request,
  /** line, whose latch was set */
  Clear,
  /** line, point, priority */
  Attach,
  /** line, point, point of the `attach` whose ISR is replaced */
  Replace,
  /** the number that a sketch gave to `attachInterrupt` and an Uno lacks, point */
  NoInterrupt,
  /** line, point, 1 if firmware enables it and 0 if it disables it */
  Enable,
  /**
   * line, point, index into TRIGGERS or UART_CAUSES: firmware chose what requests a pin's or the
   * UART's line, or started a timer that has no ISR
   */
  Source,
  /** line, whose request firmware now sets off: it starts a conversion, or pends the line */
  Trigger,
  /** line, cycles of stacking that follow */
  Enter,
  /** line, cycles of unstacking that went before */
  Exit,
  /** point of the function that serves as the innermost ISR or handler */
  Serves,
  /** point, how many cycles ago it began */
  Mask,
  Unmask,
  /** point of an `unmask` that ended its caller's critical section, or -1 as that section ends */
  EarlyUnmask,
  /** point */
  Sleep,
  Wake,
  /** pin, level, 1 if floating */
  Pin,
  /** pin, point that set it up: firmware took a floating pin's level or edge for real */
  Noise,
  /** pin, point: firmware wrote a 1 to a pin that is not an output */
  IdleWrite,
  /** pin, which firmware has made an output */
  Output,
  /** pin, cycles high, cycles of a period or 0 as PWM stops; value: 1 if no record will tell its edges */
  Pwm,
  /** pin, point: firmware wrote to a pin on which PWM runs */
  WriteUnderPwm,
  /** pin, point: firmware read another level than it did the last time */
  PinRead,
  /** pin, point of its trigger: a second device asserted the pin, which made no edge */
  HiddenEdge,
  /** pin, which firmware has read while that second device still asserts it */
  HiddenEdgeRead,
  /** analog pin asked for, point, analog pin converted in its place */
  SharedAdc,
  /** analog pin, point: firmware fetched the result while this pin was being converted */
  EarlyResult,
  /** device, 1 if active, 1 if a reset brought that about */
  Device,
  /** value: the cycles over which the value of the next record is reached */
  Ramp,
  /** device, name; value: a figure that the device now shows, or moves to */
  Value,
  /** text, device that now displays it */
  Text,
  /** device, point: what has the CPU now may be to blame for that device's next fault */
  Holder,
  /** 1 if the holder is to blame for the next record; value: that record's limit in cycles */
  TimingLimit,
  /** device, index into TIMING_FAULTS, point; value: the cycles that something took */
  TimingFault,
  /** value: the timeout in cycles */
  WatchdogStart,
  WatchdogStop,
  /** point of a `stop` that the watchdog ignored */
  WatchdogIgnoredStop,
  /** point */
  Feed,
  /** index into RESET_REASONS, point */
  Reset,
  Boot,
  /** `main` has returned. */
  Finish,
  /** text, point */
  Fault,
  /** text, point */
  Mark,
  /** code point */
  Serial,
  /** point: `hal.print` begins */
  Print,
  /** point: firmware read a byte from the UART */
  Receive,
  /** 1 if a lost request counts it too, point that set the UART up: an unread byte was overwritten */
  Overrun,
  /** A byte arrived with a low stop bit. */
  FramingError,
  /** point that set the UART up, the chip's rate; value: the computer's. One for each character. */
  BaudMismatch,
  /** characters, point, index into RESET_REASONS: a reset wiped output that had not left */
  OutputLost,
  /** value: cycles of an injected stall, which the running code now has to do */
  Stall,
  /** point, call depth, main's set-up statement; value: cycles in the present `busy` or `delay` */
  Sample,
  /** The main program has read an input or the clock since the last sample. */
  Input,
  /** queue name, capacity */
  Queue,
  /** queue name, the most urgent events in a row or 0; value: the aging step in ms or 0 */
  Fairness,
  /** queue name, index into SORT_KEYS */
  SortedBy,
  /** queue name, id, type name; value: ms until it is due. Any data is in a `Data` record. */
  Schedule,
  /** queue name, id, 1 if it is due and 0 if it was cancelled */
  Unschedule,
  /** queue name, slot; value: priority */
  Priority,
  /** text or -1; value: a number or NaN. Event data for which the next record has no room. */
  Data,
  /** queue name, slot, type name; value: data */
  Post,
  /** queue name, unused, type name; value: data */
  Reject,
  /** queue name, slot; value: data */
  Coalesce,
  /** queue name, slot */
  Take,
  /** queue name, slot */
  Cancel,
  /** queue name, slot */
  TurnAway,
  /** type name */
  Event,
  /** type name; value: the budget in cycles */
  HandlerStart,
  /** 1 if it threw */
  HandlerEnd,
  /** point */
  Call,
  Return,
  /** name */
  Phase,
  /** number of a job of the worker, index into JOB_STAGES; value: the ms that it takes */
  Job,
  /** index into FRAME_OUTCOMES */
  Frame,
  /** point */
  LostUpdate,
  /** point of a 64-bit read that got one half of each of two values */
  TornRead,
  /** point at which the source reads a variable that the optimised loop does not */
  MissingVolatile,
  /**
   * index in this batch of the first record of a loop's turn, index after its last, how many more
   * turns like it were skipped; value: the cycles of one turn
   */
  Repeat,
}

/** Whether a turn of a waiting loop may write such a record, and still count as no change. */
export function isRepeatable(kind: Kind): boolean {
  return (
    kind === Kind.Feed ||
    kind === Kind.Mask ||
    kind === Kind.Unmask ||
    kind === Kind.Enable ||
    kind === Kind.Noise ||
    kind === Kind.IdleWrite
  );
}

export const RESET_REASONS = ["timeout", "window", "external", "software"] as const;
export type ResetReason = (typeof RESET_REASONS)[number];

export function causeOf(reason: ResetReason): ResetCause {
  return reason === "timeout" || reason === "window" ? "watchdog" : reason;
}

export const TRIGGERS: readonly Trigger[] = ["rising", "falling", "change", "low", "high"];
// biome-ignore format: a list
export const UART_CAUSES: readonly UartCause[] =
  ["received", "sent", "both", "empty", "received+empty", "none"];

export const JOB_STAGES = ["started", "finished", "collected"] as const;
export type JobStage = (typeof JOB_STAGES)[number];

export const SORT_KEYS = ["time", "order"] as const;

export const FRAME_OUTCOMES = ["drawn", "missed", "notResponding"] as const;

/**
 * Which records are read as soon as they are written. "changes" leaves out the repeatable ones,
 * so that a waiting loop can still be skipped.
 */
export type Eager = "none" | "changes" | "all";

/** The one stream of trace records, written in place and read a batch at a time. */
export class Records extends Batch {
  /** The names that any record refers to. */
  readonly names: string[] = [];
  /** How many records this batch has. */
  count = 0;
  /** The time of the last record that has been read. */
  flushedAt = Number.NEGATIVE_INFINITY;
  private limit = BATCH;
  private readAtOnce: Eager = "none";

  constructor(
    private readonly clock: Clock,
    private readonly read: (count: number) => void,
  ) {
    super();
  }

  get eager(): Eager {
    return this.readAtOnce;
  }

  set eager(eager: Eager) {
    this.readAtOnce = eager;
    this.limit = eager === "none" ? BATCH : 1;
  }

  /** A field that is left out keeps an older record's value, so its kind must have no use for it. */
  write(kind: Kind, a?: number, b?: number, c?: number): void {
    const index = this.count;
    // The ors tell the JIT that all are small integers, which spares it a check on each.
    this.kinds[index] = kind | 0;
    if (a !== undefined) this.a[index] = a | 0;
    if (b !== undefined) this.b[index] = b | 0;
    if (c !== undefined) this.c[index] = c | 0;
    this.times[index] = this.clock.now;
    this.count = index + 1;
    if (index + 1 >= this.limit && !this.mayWait(kind)) this.flush();
  }

  writeValue(kind: Kind, a: number, b: number, c: number, value: number): void {
    this.values[this.count] = value;
    this.write(kind, a, b, c);
  }

  writeText(kind: Kind, text: string, b: number): void {
    this.write(kind, this.texts.push(text) - 1, b, 0);
  }

  flush(): void {
    const count = this.count;
    if (count === 0) return;
    this.count = 0;
    this.flushedAt = this.times[count - 1] as number;
    this.read(count);
    this.texts.length = 0;
  }

  private mayWait(kind: Kind): boolean {
    return this.readAtOnce === "changes" && this.count < BATCH && isRepeatable(kind);
  }
}
