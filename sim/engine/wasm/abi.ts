// The contract between metered WebAssembly and the loader. `sim/toolchain/c/meter/` writes the one
// side of it, and `load.ts` is the other.
//
//     0           RAM_START    STACK_TOP                   RAM_END
//     | the meter | <- stack   | constants, variables, heap | who wrote each byte |
//
// The meter checks every address that firmware uses, so firmware can reach only the RAM. That check
// is also what catches a null pointer.

export const PAGE_BYTES = 0x1_0000;
export const RAM_START = PAGE_BYTES;
export const RAM_BYTES = 256 * 1024;
export const RAM_END = RAM_START + RAM_BYTES;
export const STACK_BYTES = 16 * 1024;
export const STACK_TOP = RAM_START + STACK_BYTES;

/** At `WRITERS + 4 * address` is the `Context` of the last store that changed that address. */
export const WRITERS = RAM_END - 4 * RAM_START;
export const MEMORY_PAGES = (WRITERS + 4 * RAM_END) / PAGE_BYTES;

/** The meter's words, from address 0. Most are the `Meter` members of the same name. */
export enum Word {
  /** `Meter.left`, or under ideal timing `Meter.fuel`. */
  Left,
  At,
  SetUp,
  Depth,
  QuietDepth,
  Unchanged,
  Entries,
  /** What `Entries` became as the running ISR began, or 0 in the main program. */
  Context,
  /** The address of a 64-bit value of which only one half has been stored, or 0. */
  HalfWritten,
  /** The first of one word for each loop: its turns until it next calls `turn`. */
  Countdowns,
}

export const MOST_LOOPS = RAM_START / 4 - Word.Countdowns;

export enum Fault {
  /** Each of these two comes with the address. */
  Read,
  Write,
  NullCall,
  PastObject,
  StackOverflow,
  DivisionByZero,
  Unreachable,
}

export enum Hazard {
  LostUpdate,
  TornRead,
  MissingVolatile,
}

/** What the program imports from "meter". Each call may change any of the meter's words. */
export interface MeterImports {
  /** The countdown has run out. Stepping stops only at a statement. */
  trap(isStatement: number): void;
  called(): void;
  returned(): void;
  /** As `Meter.turn`. It also sets that loop's countdown. */
  turn(loop: number, previous: number, sameLocals: number): number;
  /** As `Meter.skipTurns`, for a loop that takes `count` towards `limit` by a `step` of 1 or -1. */
  count(count: number, limit: number, step: number, bits: number, cyclesEach: number): number;
  fault(fault: Fault, address: number): never;
  hazard(hazard: Hazard, point: number): void;
}

/** The modules from which the HAL is imported: by the user's functions, and by the library's. */
export const USER_MODULE = "hal";
export const LIBRARY_MODULE = "library";

/** What the program exports. It imports its memory, as "meter"."memory". */
export interface ProgramExports {
  /** Runs the static constructors. */
  construct(): void;
  main(argc: number, argv: number): unknown;
  /** What function pointers index. */
  functions: { length: number; get(index: number): (() => unknown) | null };
  /** The address of `hal_retained`. */
  retained: { value: number };
}
