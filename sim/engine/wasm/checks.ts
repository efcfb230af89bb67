// What the compiler's own checks call when one fails. Their names and arguments are clang's.
import type { Cpu } from "../../../hal/mcu/cpu.js";
import type { Point } from "../program.js";
import { Fault } from "./abi.js";
import { badIndex, describeFault, tooLong } from "./faults.js";
import type { Imports } from "./hal-imports.js";
import type { Ram } from "./ram.js";

/** A check's data starts with its file, line and column, and then points to its types. */
const FIRST_TYPE = 12;
/** A type is two bytes for its kind, two for its width and sign, and then its name. */
const TYPE_NAME = 4;
const LOG2_OF_32 = 5;

export function checkImports(cpu: Cpu, ram: Ram, points: readonly Point[]): Imports {
  /** A value wider than a pointer is passed by its address. */
  const integer = (type: number, passed: number): number => {
    const info = ram.int32(type) >>> 16;
    const [bits, isSigned] = [2 ** (info >> 1), (info & 1) === 1];
    if (info >> 1 <= LOG2_OF_32)
      return isSigned ? (passed << (32 - bits)) >> (32 - bits) : passed >>> 0;
    const high = ram.int32(passed + 4);
    return (isSigned ? high : high >>> 0) * 2 ** 32 + (ram.int32(passed) >>> 0);
  };

  return {
    __ubsan_handle_out_of_bounds_abort(data, index) {
      const type = ram.text(ram.int32(data + FIRST_TYPE) + TYPE_NAME);
      const length = /\[(\d+)\]/.exec(type)?.[1];
      if (length === undefined) cpu.fault(describeFault(Fault.PastObject, 0));
      const array = points[cpu.meter.at]?.name || type;
      cpu.fault(badIndex(integer(ram.int32(data + FIRST_TYPE + 4), index), array, Number(length)));
    },
    // The meter replaces each call of this one.
    __ubsan_handle_local_out_of_bounds: () => {},
    __ubsan_handle_divrem_overflow_abort: () => cpu.fault(describeFault(Fault.DivisionByZero, 0)),
    irqlab_overrun: (call, needed, room) =>
      cpu.fault(tooLong(ram.text(call), needed >>> 0, room >>> 0)),
  };
}
