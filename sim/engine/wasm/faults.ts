// The faults that only C can have.
import { Fault, RAM_START, STACK_BYTES } from "./abi.js";

const hex = (address: number): string => `0x${(address >>> 0).toString(16).padStart(8, "0")}`;

export function badAddress(access: "read" | "write", address: number): string {
  if (address >>> 0 >= RAM_START) {
    return access === "read"
      ? `bad pointer: a read of address ${hex(address)}, where this chip has no memory. It has no registers at addresses either: use the HAL.`
      : `bad pointer: a write to address ${hex(address)}, where this chip has no memory. It has no registers at addresses either: use the HAL.`;
  }
  return access === "read"
    ? `null pointer: a read of address ${address}. Look for a pointer that was never set, or a function that returned NULL.`
    : `null pointer: a write to address ${address}. Look for a pointer that was never set, or a function that returned NULL.`;
}

export function describeFault(fault: Fault, address: number): string {
  switch (fault) {
    case Fault.Read:
      return badAddress("read", address);
    case Fault.Write:
      return badAddress("write", address);
    case Fault.NullCall:
      return "null pointer: a call through a function pointer that was never set.";
    case Fault.PastObject:
      return "buffer overrun: this pointer or index has left the array or variable that it belongs to.";
    case Fault.StackOverflow:
      return `stack overflow: the stack has ${STACK_BYTES / 1024} kB. Look for a function that calls itself without end, or a large local array, which could be static.`;
    case Fault.DivisionByZero:
      return "division by zero. Check the divisor before you divide or take a remainder.";
    case Fault.Unreachable:
      return "the program reached code that the compiler took to be impossible. Look for undefined behaviour, such as a variable that is read before it is set.";
  }
}

export const BAD_CALL =
  "bad function pointer: it does not point to a function with these parameters and this result. Look for a cast, or for a write past an array that has changed the pointer.";

export function badIndex(index: number, expression: string, length: number): string {
  return `buffer overrun: in ${expression}, index ${index} is outside the array, whose indexes are 0 to ${length - 1}.`;
}

export function tooLong(call: string, needed: number, room: number): string {
  return `buffer overrun: ${call} writes ${needed} bytes to a buffer of ${room}.`;
}
