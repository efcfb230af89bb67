import { type Halt, type Limit, MEMORY_LIMIT_MB, OUT_OF_MEMORY } from "./halt.js";
import type { LoopSkipper } from "./loop-skipper.js";
import { MAX_CALL_DEPTH, type Meter, type Reading } from "./meter.js";
import { Kind, type Records } from "./records.js";

/** What the chip needs from whatever runs it. */
export interface Supervisor {
  /** A heartbeat, with the meter point last passed. */
  beat(point: number): void;
  /** Bytes that firmware holds outside the JavaScript heap, which has a limit of its own. */
  memoryBytes(): number;
}

/** What the meter needs from the core. */
interface Core {
  readonly ideal: boolean;
  readonly priority: number;
  readonly halt: Halt | undefined;
  readonly records: Records;
  readonly skipper: LoopSkipper;
  trap(): void;
  defer(cycles: number): void;
  fault(message: string): never;
  stopAtLimit(why: Omit<Limit, "kind" | "point">): never;
}

/** Bytes allocated between two looks at the memory in use. */
const MEMORY_CHECK_BYTES = 4 << 20;
/** An element of a plain array takes 8 bytes. */
const LONGEST_ARRAY = (MEMORY_LIMIT_MB << 20) / 8;

const NO_MEMORY = /allocation failed|out of memory|invalid string length|string too long/i;
const NO_STACK = /call stack size|stack overflow/i;

/** The CPU as compiled firmware sees it. It holds all the state that belongs to one call stack. */
export class CpuMeter implements Meter {
  left = 0;
  fuel = 0;
  at = -1;
  setUp = -1;
  depth = 0;
  quietDepth = MAX_CALL_DEPTH;
  entries = 0;
  skipsLoops = false;
  unchanged = false;
  turnsToIgnore = 0;
  /** Handlers under way in the main program. */
  mainHandlers = 0;
  /** Cycles that the main program still had to work or wait when it was last interrupted. */
  mainWorkLeft = 0;
  /** When the `busy` or `delay` that the running code is in began, or -1. */
  waitingSince = -1;
  /** Where the error last seen was thrown. */
  thrownAt = -1;
  /** Whether the next function called is to be traced as the running ISR or handler. */
  identifying = false;
  readonly trap = neverInlined(() => this.cpu.trap());
  readonly turn = neverInlined((previous: number, sameLocals: boolean) =>
    this.cpu.skipper.turn(previous, sameLocals),
  );
  private tracingCalls = false;
  private thrown: unknown = this;
  private published = -1;
  private uncheckedBytes = 0;

  constructor(
    private readonly cpu: Core,
    private readonly supervisor: Supervisor,
  ) {}

  get priority(): number {
    return this.cpu.priority;
  }

  follow(callee: unknown, value: number): Reading | undefined {
    return this.cpu.skipper.follow(callee, value);
  }

  skipTurns(cyclesEach: number, most: number): number {
    return this.cpu.skipper.skipTurns(cyclesEach, most);
  }

  identifyNextCall(on: boolean): void {
    if (on === false && this.identifying === false) return;
    this.identifying = on;
    this.setQuietDepth();
  }

  traceCalls(on: boolean): void {
    this.tracingCalls = on;
    this.unchanged = false;
    this.setQuietDepth();
  }

  called(): void {
    const cpu = this.cpu;
    if (cpu.halt) return;
    if (this.depth > MAX_CALL_DEPTH) this.overflow();
    if (this.identifying) {
      this.identifyNextCall(false);
      cpu.records.write(Kind.Serves, this.at, 0, 0);
    }
    if (this.tracingCalls) cpu.records.write(Kind.Call, this.at, 0, 0);
  }

  returned(): void {
    if (this.tracingCalls && !this.cpu.halt) this.cpu.records.write(Kind.Return, 0, 0, 0);
  }

  threw(error: unknown): unknown {
    this.unchanged = false;
    if (this.cpu.halt || error === this.thrown) return error;
    this.thrown = error;
    this.thrownAt = this.at;
    // These come from the JavaScript engine's own limits, which firmware must not get to catch.
    const message = engineErrorMessage(error);
    if (NO_MEMORY.test(message)) {
      this.beat();
      this.cpu.stopAtLimit(OUT_OF_MEMORY);
    }
    if (NO_STACK.test(message)) this.overflow();
    return error;
  }

  walk<T>(subject: T): T {
    if (this.cpu.halt) return subject;
    if (typeof subject === "string" || subject instanceof RegExp) this.publish();
    if (!this.cpu.ideal) this.cpu.defer(lengthOf(subject));
    return subject;
  }

  made<T>(subject: T): T {
    if (this.cpu.halt) return subject;
    if (Array.isArray(subject)) {
      if (subject.length > LONGEST_ARRAY) this.cpu.stopAtLimit(OUT_OF_MEMORY);
    } else if (ArrayBuffer.isView(subject) || subject instanceof ArrayBuffer) {
      this.uncheckedBytes += subject.byteLength;
      if (this.uncheckedBytes < MEMORY_CHECK_BYTES) return subject;
      this.uncheckedBytes = 0;
      if (this.supervisor.memoryBytes() > MEMORY_LIMIT_MB << 20)
        this.cpu.stopAtLimit(OUT_OF_MEMORY);
    }
    return subject;
  }

  overwrote(point: number): void {
    if (!this.cpu.halt) this.cpu.records.write(Kind.LostUpdate, point, 0, 0);
  }

  /** Tells the supervisor where firmware is, so that it can name the line if this statement hangs. */
  beat(): void {
    this.published = this.at;
    this.supervisor.beat(this.at);
  }

  reset(): void {
    this.at = -1;
    this.setUp = this.waitingSince = -1;
    this.depth = 0;
    this.unchanged = false;
    this.thrown = this;
    this.identifying = false;
    this.traceCalls(false);
  }

  private publish(): void {
    if (this.at !== this.published) this.beat();
  }

  private setQuietDepth(): void {
    this.quietDepth = this.identifying || this.tracingCalls ? -1 : MAX_CALL_DEPTH;
  }

  private overflow(): never {
    this.cpu.fault(
      `stack overflow: calls are nested more than ${MAX_CALL_DEPTH} deep. ` +
        "Look for a function that calls itself without end.",
    );
  }
}

/**
 * V8 cannot inline a proxy. It would otherwise copy much of the chip into each statement of a hot
 * loop, for calls that are rare. The loop would be slow to compile, and slower to run.
 */
function neverInlined<Call extends object>(call: Call): Call {
  return new Proxy(call, {});
}

function engineErrorMessage(error: unknown): string {
  if (!(error instanceof Error)) return "";
  // Read as plain data, so that no getter of the firmware's runs here.
  const message: unknown = Object.getOwnPropertyDescriptor(error, "message")?.value;
  const kind: unknown = Object.getPrototypeOf(error);
  return ENGINE_ERRORS.includes(kind) && typeof message === "string" ? message : "";
}

/** V8 reports its limits with a RangeError, and QuickJS with an InternalError. */
const ENGINE_ERRORS: unknown[] = [
  RangeError.prototype,
  (globalThis as { InternalError?: ErrorConstructor }).InternalError?.prototype,
];

/** A walk costs one cycle an element. */
function lengthOf(subject: unknown): number {
  let length: unknown = 0;
  if (typeof subject === "string" || Array.isArray(subject)) length = subject.length;
  else if (ArrayBuffer.isView(subject)) length = (subject as Uint8Array).length;
  else if (subject instanceof Map || subject instanceof Set) length = subject.size;
  // A subclass or a proxy can answer anything.
  return typeof length === "number" ? length >>> 0 : 0;
}
