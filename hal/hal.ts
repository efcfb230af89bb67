import type { Trace } from "./trace.js";

export type { QueueTrace, Trace } from "./trace.js";

/**
 * Everything that firmware can ask of the chip. Every duration is in milliseconds, fractions
 * allowed. A bad argument is a fault that names it. With realistic timing a call costs 4 cycles,
 * except those marked free.
 */
export interface Hal {
  /** Whole milliseconds since boot. Runs while interrupts are masked, and wraps at 2^32. */
  millis(): number;
  /** Whole microseconds since boot. Wraps at 2^32, about every 71 minutes. */
  micros(): number;
  /** Milliseconds since an earlier `millis()`, right even across the wrap. */
  elapsed(sinceMillis: number): number;
  /** Does `ms` of CPU work. Interrupts stretch it. */
  busy(ms: number): void;
  /** Spins until `ms` have passed. Time spent in interrupts counts towards it. */
  delay(ms: number): void;
  /** Stops the CPU until an interrupt could run. Wakes even when masked. */
  sleep(): void;
  /** Leaves a note in the trace. Free. */
  mark(text: unknown): void;
  /** Sends `text` over the UART and returns once the last character has left. */
  print(text: unknown): void;
  /** Why the chip last started. */
  resetCause(): ResetCause;
  /** Resets the chip. */
  reset(): never;
  /** Records a fault, which no `catch` sees. The CPU hangs, masked, until a reset. */
  fault(message: string): never;
  /** 64 words that survive a reset. Zero at power-on. */
  readonly retained: Uint32Array;
  readonly irq: Irq;
  readonly gpio: Gpio;
  readonly pwm: Pwm;
  readonly adc: Adc;
  readonly tick: Tick;
  readonly timer: Timer;
  readonly watchdog: Watchdog;
  readonly uart: Uart;
  readonly worker: Worker;
  readonly trace: Trace;
}

export type ResetCause = "power-on" | "watchdog" | "external" | "software";
export type Level = 0 | 1;
export type Pin = `D${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15}`;
export type AnalogPin = `A${0 | 1 | 2 | 3 | 4 | 5}`;
export type PinMode = "input" | "pullup" | "pulldown" | "output";
export type Trigger = "rising" | "falling" | "change" | "low" | "high";
/** "both" is "received" and "sent". */
export type UartCause = "received" | "sent" | "both" | "empty" | "received+empty" | "none";
export type TimerLine = `timer${0 | 1 | 2 | 3}`;
export type SoftLine = `soft${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7}`;
/** An interrupt line. Among equal priorities, the one that comes first here runs first. */
export type Line = "tick" | TimerLine | Pin | "adc" | "uart" | "worker" | SoftLine;

export interface Irq {
  /** Enables the line and replaces any earlier ISR. Priority is 1 (default) to 8 (most urgent). */
  attach(line: Line, isr: () => unknown, options?: { priority?: number }): void;
  enable(line: Line): void;
  /** The line's latch still takes a request, which runs on `enable`. */
  disable(line: Line): void;
  /** Requests the interrupt from software. */
  pend(line: Line): void;
  /** Forgets the line's pending request. */
  clear(line: Line): void;
  /** Holds back every interrupt. One flag: two masks need only one unmask. */
  mask(): void;
  unmask(): void;
  /** Runs `fn` masked, then restores the flag, so it nests. Returns what `fn` returns. */
  critical<T>(fn: () => T): T;
  /** Masks, and returns whether interrupts were masked already. Free. */
  save(): boolean;
  /** Ends the critical section that `save` began, given what `save` returned. Free. */
  restore(wasMasked: boolean): void;
}

export interface Gpio {
  /** An "input" that nothing drives floats, and reads noise. */
  mode(pin: Pin, mode: PinMode): void;
  read(pin: Pin): Level;
  /** Sets the level that the pin drives while its mode is "output". Only 0 and false are low. */
  write(pin: Pin, level: number | boolean): void;
  /** Requests the line named as the pin. "low" and "high" request again while the level holds. */
  interruptOn(pin: Pin, trigger: Trigger): void;
}

/**
 * A timer channel for each digital pin. It needs no CPU, and runs on through sleep, masks and faults.
 * `gpio.write` does not reach a pin while it runs. `stop`, `gpio.mode` and a reset end it.
 */
export interface Pwm {
  /**
   * Makes the pin an output that is high for the first `duty`, from 0 to 1, of each period. `hz` is
   * 1000 by default. If PWM runs on the pin already, the change waits for the next period.
   */
  write(pin: Pin, duty: number, hz?: number): void;
  /** Ends PWM at once, and leaves the pin a low output. Does nothing to a pin that has no PWM. */
  stop(pin: Pin): void;
}

/** There is one converter: a later `read` or `start` takes it over, and replaces its result. */
export interface Adc {
  /** Volts, at 12 bits of 3.3 V. Waits 10 µs for the conversion. */
  read(pin: AnalogPin): number;
  /** Starts a conversion and returns at once. The `adc` line is requested when it is done. */
  start(pin: AnalogPin): void;
  /** Volts of the last conversion that has finished. */
  result(): number;
}

export interface Tick {
  /** Requests the `tick` line every `periodMs`, counted from now. */
  start(periodMs: number): void;
  stop(): void;
}

export interface Timer {
  /** Requests the timer's line every `periodMs`. Replaces what that timer was doing. */
  every(timer: TimerLine, periodMs: number): void;
  /** Requests the timer's line once, after `ms`. Replaces what that timer was doing. */
  once(timer: TimerLine, ms: number): void;
  stop(timer: TimerLine): void;
}

export interface Watchdog {
  /** Resets the chip `timeoutMs` after the last feed, or on a feed sooner than `windowMs`. */
  start(timeoutMs: number, options?: { windowMs?: number }): void;
  /** Does nothing unless the watchdog is running. */
  feed(): void;
  /** Stops an `avr` watchdog. An `iwdg` one ignores this: only a reset stops it. */
  stop(): void;
}

/** A serial port with room for one character each way. A byte takes 10 bits on the wire. */
export interface Uart {
  /** 115,200 after a reset. It must be within about 5% of the rate at the other end. */
  baud(bitsPerSecond: number): void;
  /**
   * What requests the `uart` line. "received" asks for as long as a byte waits to be read, and
   * "empty" for as long as nothing is being sent. "sent" asks once, as a character has left.
   */
  interruptOn(cause: UartCause): void;
  /** The byte that waits, if one does. A flow-controlled sender pauses until it is read. */
  receive(): number | undefined;
  /** Starts sending one character, by its code point. False if the last has not left yet. */
  send(codePoint: number): boolean;
}

/** A coprocessor: its jobs run side by side and use none of the CPU's time. */
export interface Worker {
  /** Starts a job that takes `ms` and yields `result`. At most 1,024 may be uncollected. */
  start(ms: number, result?: unknown): void;
  /** The oldest finished job, if any. The `worker` line is requested for as long as one waits. */
  take(): { result: unknown } | undefined;
}
