import { Clock } from "./clock.js";
import { CpuMeter, type Supervisor } from "./cpu-meter.js";
import { Fuel } from "./fuel.js";
import { type Halt, type Limit, TIME_STANDS_STILL, UNWIND } from "./halt.js";
import { type InterruptLine, Interrupts, MAX_PRIORITY } from "./interrupts.js";
import { LoopSkipper } from "./loop-skipper.js";
import { STATEMENT_CYCLES } from "./meter.js";
import { Kind, RESET_REASONS, Records, type ResetReason } from "./records.js";
import { Sampler } from "./sampler.js";
import { describeError } from "./wording.js";

// As on a Cortex-M3.
const ENTRY_CYCLES = 12;
const EXIT_CYCLES = 12;
const TAIL_CHAIN_CYCLES = 6;

export interface CpuOptions {
  clockHz: number;
  ideal: boolean;
  supervisor: Supervisor;
  readRecords(count: number): void;
}

/**
 * The processor core: it lets time pass, takes interrupts, sleeps and halts. Whenever firmware
 * runs, every alarm up to the present has fired and no interrupt that could run is waiting.
 */
export class Cpu {
  readonly ideal: boolean;
  readonly meter: CpuMeter;
  readonly clock: Clock;
  readonly records: Records;
  readonly interrupts: Interrupts;
  readonly fuel: Fuel;
  readonly sampler: Sampler;
  readonly skipper: LoopSkipper;
  halt: Halt | undefined = undefined;
  /** The meter point at the last halt, which unwinding the stack wipes from the meter. */
  haltedAt = -1;
  /** That of the running ISR, or 0 in the main program. */
  priority = 0;
  masked = false;
  /** How often ISRs have read the time. Only findings use it. */
  isrClockReads = 0;
  /** Cycles of an injected stall that waits for the main program. It survives a reset. */
  mainStall = 0;
  /** Called as each HAL call is paid for, while there is a stepper. */
  onCharged: (() => void) | undefined = undefined;
  /** A better message for an uncaught exception, from whatever loaded the firmware. */
  explainError: (error: unknown) => string | undefined = () => undefined;
  /** Spells a fault's HAL calls as the firmware's language does. */
  respell: (message: string) => string = (message) => message;
  /** Called at each meter point, while set. */
  private stepper: (() => void) | undefined = undefined;
  /** A line must be more urgent than this to run. */
  private threshold = 0;
  /** Cycles that the next meter point or HAL call has to pay on top of its own. */
  private deferred = 0;
  /** A reset or fault from outside the CPU. It takes effect after all alarms of its instant have fired. */
  private pendingHalt: (() => never) | undefined = undefined;
  private hanging = false;
  /** A mask whose record has not been written yet: its time, or -1, and its meter point. */
  private lazyMaskAt = -1;
  private lazyMaskPoint = -1;

  constructor({ clockHz, ideal, supervisor, readRecords }: CpuOptions) {
    this.ideal = ideal;
    this.meter = new CpuMeter(this, supervisor);
    this.clock = new Clock(clockHz, this.meter, (line) => this.interrupts.requestNumber(line));
    this.records = new Records(this.clock, readRecords);
    this.interrupts = new Interrupts(this.records);
    this.fuel = new Fuel(this.meter, () => this.stopAtLimit(TIME_STANDS_STILL));
    this.sampler = new Sampler(this.meter, this.clock, this.records);
    this.skipper = new LoopSkipper(this.meter, this.clock, this.records);
  }

  /** A meter point found its countdown run out. */
  trap(): void {
    this.catchUp();
    this.stepper?.();
  }

  /** Pays for a HAL call or library operation. Throws if firmware has been halted. */
  charge(statements: number): void {
    this.meter.unchanged = false;
    this.chargeHarmless(statements);
  }

  /**
   * `charge` for a call that a waiting loop may repeat. If the call does change something, it must
   * write a record or clear `meter.unchanged`.
   */
  chargeHarmless(statements: number): void {
    const meter = this.meter;
    if (this.ideal) {
      meter.fuel -= statements;
      if (meter.fuel > 0) return;
    } else {
      meter.left -= statements * STATEMENT_CYCLES;
      if (meter.left > 0) return;
    }
    this.catchUp();
    this.onCharged?.();
  }

  /** For a free HAL call: throws if firmware has been halted. */
  throwIfHalted(): void {
    if (this.halt) throw UNWIND;
  }

  /** Adds work that is done at the next meter point, and so is attributed to that source line. */
  defer(cycles: number): void {
    if (cycles === 0) return;
    this.deferred += cycles;
    this.trapSoon();
  }

  /** Adds the work of an injected stall. */
  stall(cycles: number): void {
    if (cycles === 0) return;
    this.records.writeValue(Kind.Stall, 0, 0, 0, cycles);
    this.defer(cycles);
  }

  /** `hal.busy` if `isWork`, or else `hal.delay`. */
  wait(cycles: number, isWork: boolean): void {
    const { meter } = this;
    const outer = meter.waitingSince;
    meter.waitingSince = this.clock.now;
    if (isWork) this.work(cycles);
    else this.spinUntil(this.clock.now + cycles);
    meter.waitingSince = outer;
  }

  finishDeferred(): void {
    if (this.deferred > 0) this.catchUp();
  }

  /** Does that much work, which interrupts stretch. */
  private work(cycles: number): void {
    if (cycles < this.meter.left) this.meter.left -= cycles | 0;
    else this.pass(cycles);
  }

  /** Spins until the clock reads `deadline`. */
  spinUntil(deadline: number): void {
    const clock = this.clock;
    while (clock.now < deadline) {
      this.advance(deadline);
      this.pass(this.serviceInterrupts(Math.max(0, deadline - clock.now)));
    }
  }

  sleep(): void {
    const interrupts = this.interrupts;
    if (interrupts.urgency > this.priority) return;
    if (this.lazyMaskAt >= 0) this.recordLazyMask();
    this.records.write(Kind.Sleep, this.meter.at);
    do this.advance(Number.POSITIVE_INFINITY);
    while (interrupts.urgency <= this.priority);
    this.records.write(Kind.Wake);
    this.pass(0);
  }

  /** Lets time pass with no interrupt taken, until `deadline` or until the CPU is halted. */
  idleUntil(deadline: number): void {
    while (this.clock.now < deadline) this.advance(deadline);
    this.arm();
  }

  setMasked(masked: boolean): void {
    if (masked === this.masked) return;
    this.masked = masked;
    this.threshold = masked ? MAX_PRIORITY : this.priority;
    if (this.lazyMaskAt >= 0) this.recordLazyMask();
    if (masked) this.records.write(Kind.Mask, this.meter.at, 0);
    else this.records.write(Kind.Unmask);
  }

  /**
   * Masks, and returns whether it was masked already. The record is written only if time passes.
   * The library masks for no time at every post and take, and that holds no interrupt back.
   */
  maskLazily(): boolean {
    if (this.masked) return true;
    this.masked = true;
    this.threshold = MAX_PRIORITY;
    this.lazyMaskAt = this.clock.now;
    this.lazyMaskPoint = this.meter.at;
    return false;
  }

  /** Whether the record of the present mask is still to be written. */
  get maskedLazily(): boolean {
    return this.lazyMaskAt >= 0;
  }

  /** Unmasks with no record, if no time has passed and no interrupt waits. Returns whether it did. */
  cancelLazyMask(): boolean {
    if (this.lazyMaskAt !== this.clock.now || this.interrupts.urgency > this.priority) return false;
    this.lazyMaskAt = -1;
    this.masked = false;
    this.threshold = this.priority;
    return true;
  }

  /** Call it after any HAL call that may let an interrupt run, or may cause a reset or a fault. */
  checkInterrupts(): void {
    if (this.pendingHalt) this.pendingHalt();
    if (this.interrupts.urgency > this.threshold || this.mainStall > 0) this.pass(0);
  }

  /** Makes the next meter point or HAL call trap. */
  trapSoon(): void {
    this.clock.disarm();
    this.fuel.drain();
  }

  onEachStatement(stepper: (() => void) | undefined): void {
    this.stepper = stepper;
    this.trapSoon();
  }

  reset(reason: ResetReason): never {
    this.records.write(Kind.Reset, RESET_REASONS.indexOf(reason), this.meter.at, 0);
    this.stop({ kind: "reset", reason });
  }

  fault(message: string): never {
    this.throwIfHalted();
    this.records.writeText(Kind.Fault, this.respell(message), this.meter.at);
    this.stop({ kind: "fault" });
  }

  /** Turns an exception that firmware let escape into a fault. */
  crash(error: unknown): never {
    const meter = this.meter;
    meter.threw(error);
    this.throwIfHalted();
    const at = meter.thrownAt;
    const message = this.explainError(error) ?? `uncaught ${describeError(error)}`;
    meter.at = at;
    this.fault(message);
  }

  resetSoon(reason: ResetReason): void {
    this.pendingHalt = () => this.reset(reason);
  }

  /** `point` is the statement to blame. A CPU that already hangs has no further faults. */
  faultSoon(message: string, point: number): void {
    if (this.hanging) return;
    this.pendingHalt ??= () => {
      this.meter.at = point;
      return this.fault(message);
    };
  }

  stopAtLimit(why: Omit<Limit, "kind" | "point">): never {
    this.stop({ kind: "limit", ...why, point: this.meter.at });
  }

  stop(halt: Halt): never {
    this.halt = halt;
    this.haltedAt = this.meter.at;
    this.pendingHalt = undefined;
    this.trapSoon();
    throw UNWIND;
  }

  /** The stack has been unwound, and time may pass again. */
  resume(): void {
    this.hanging = this.halt?.kind === "fault";
    this.halt = undefined;
    this.meter.at = this.haltedAt;
  }

  /** Puts the core back as it is at power-on. */
  restart(): void {
    this.priority = 0;
    this.threshold = 0;
    this.masked = false;
    this.lazyMaskAt = -1;
    this.deferred = 0;
    this.interrupts.reset();
    this.meter.reset();
  }

  /** The meter has counted past the next alarm. Goes back to it, and runs those cycles again in order. */
  private catchUp(): void {
    const meter = this.meter;
    const overrun = meter.left < 0 ? -meter.left : 0;
    meter.left += overrun;
    if (this.halt) {
      meter.fuel = 0;
      throw UNWIND;
    }
    const deferred = this.deferred;
    this.deferred = 0;
    if (this.ideal) {
      this.fuel.refill(this.clock.now);
      meter.beat();
    } else {
      this.advance(this.clock.now);
    }
    this.pass(overrun + deferred);
  }

  private pass(cycles: number): void {
    const clock = this.clock;
    let remaining = cycles + this.serviceInterrupts(cycles);
    while (remaining > 0) {
      const from = clock.now;
      this.advance(from + remaining);
      remaining -= clock.now - from;
      remaining += this.serviceInterrupts(remaining);
    }
    this.arm();
  }

  private recordLazyMask(): void {
    const cyclesAgo = this.clock.now - this.lazyMaskAt;
    this.lazyMaskAt = -1;
    this.records.write(Kind.Mask, this.lazyMaskPoint, cyclesAgo);
  }

  private arm(): void {
    // A stall injected during a reboot starts at once. Otherwise the host's polls would set its start.
    if (this.stepper || (this.mainStall > 0 && this.threshold === 0)) this.trapSoon();
    else this.clock.arm();
  }

  /** Moves to `deadline` or to the next alarm, whichever is sooner, and latches what is due. */
  private advance(deadline: number): void {
    const clock = this.clock;
    if (this.lazyMaskAt >= 0) this.recordLazyMask();
    // biome-ignore lint/complexity/useMathMinMax: Math.min would turn a float time into an integer
    clock.moveTo(deadline < clock.nextAt ? deadline : clock.nextAt);
    if (this.pendingHalt) this.pendingHalt();
  }

  /** Runs the interrupts that can run. Returns the cycles of any stall that falls due here. */
  private serviceInterrupts(workLeft: number): number {
    if (this.interrupts.urgency > this.threshold) {
      if (this.priority === 0) this.meter.mainWorkLeft = workLeft;
      this.preempt();
    }
    if (this.mainStall === 0 || this.threshold > 0) return 0;
    const stall = this.mainStall;
    this.mainStall = 0;
    this.records.writeValue(Kind.Stall, 0, 0, 0, stall);
    return stall;
  }

  /** A closure, so that the JIT has `this` as a constant even where it does not inline the call. */
  private readonly preempt = (): void => {
    const { interrupts, records, meter, ideal } = this;
    const interrupted = this.priority;
    const { at, identifying, waitingSince } = meter;
    meter.waitingSince = -1;
    let stacking = ENTRY_CYCLES;
    do {
      const line = interrupts.accept();
      this.priority = this.threshold = line.priority;
      records.write(Kind.Enter, line.number, ideal ? 0 : stacking);
      this.moveRegisters(stacking);
      this.runIsr(line);
      interrupts.requestIfHeld(line);
      const threshold = this.masked ? MAX_PRIORITY : interrupted;
      const tailChain = interrupts.urgency > threshold;
      if (!tailChain) this.moveRegisters(EXIT_CYCLES);
      records.write(Kind.Exit, line.number, tailChain || ideal ? 0 : EXIT_CYCLES);
      this.threshold = threshold;
      stacking = tailChain ? TAIL_CHAIN_CYCLES : ENTRY_CYCLES;
    } while (interrupts.urgency > this.threshold);
    this.priority = interrupted;
    meter.waitingSince = waitingSince;
    meter.at = at;
    meter.identifyNextCall(identifying);
  };

  private moveRegisters(cycles: number): void {
    if (this.ideal) return;
    if (cycles < this.meter.left) this.meter.left -= cycles;
    else this.idleUntil(this.clock.now + cycles);
  }

  private runIsr(line: InterruptLine): void {
    const meter = this.meter;
    const isr = line.isr;
    if (isr === undefined) {
      this.fault(`line ${line.name} is enabled but has no ISR. Use hal.irq.attach() first.`);
    }
    // A more urgent request may have come during the stacking.
    if (this.interrupts.urgency > this.threshold) this.preempt();
    if (this.ideal) this.charge(1);
    meter.entries = (meter.entries + 1) & 0x3fff_ffff;
    meter.identifyNextCall(line.traced === false);
    line.traced = true;
    line.onEnter?.();
    this.stall(line.stall);
    line.stall = 0;
    try {
      isr();
    } catch (error) {
      this.crash(error);
    }
    this.throwIfHalted();
    this.finishDeferred();
  }
}
