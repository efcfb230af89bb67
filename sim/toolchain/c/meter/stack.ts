// WebAssembly keeps return addresses and locals where no program can see them. A real chip keeps
// them on its stack, so each call takes room for them there, and can overflow it.
import { Fault, RAM_START, STACK_BYTES } from "../../../engine/wasm/abi.js";
import { type Instruction, Op } from "../wasm/instructions.js";
import type { Code } from "./code.js";

/** The linker makes it the first global. */
export const STACK_POINTER = 0;
const ALIGNMENT = 16;
const RETURN_BYTES = 8;
const LOCAL_BYTES = 4;

const aligned = (bytes: number): number => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** The compiler's limit on a red zone. */
const LARGEST_RED_ZONE = 128;

function redZoneOf(instructions: Instruction[]): number {
  const read = instructions.findIndex(
    ({ op, operand }) => op === Op.GlobalGet && operand === STACK_POINTER,
  );
  if (read < 0 || instructions.some(({ op }) => op === Op.GlobalSet)) return 0;
  // The function takes its size from the pointer, or adds the negative.
  const size = instructions[read + 1];
  const bytes = size?.op === Op.I32Const ? Math.abs(size.operand) : LARGEST_RED_ZONE;
  return aligned(Math.min(bytes, LARGEST_RED_ZONE));
}

export class StackFrame {
  private readonly bytes: number;
  /** What a function that calls no other uses below the stack pointer. An ISR must keep clear of it. */
  private readonly redZone: number;

  constructor(
    private readonly code: Code,
    instructions: Instruction[],
    localCount: number,
  ) {
    this.redZone = redZoneOf(instructions);
    this.bytes = aligned(RETURN_BYTES + LOCAL_BYTES * localCount) + this.redZone;
  }

  enter(): void {
    this.pointer().const(this.bytes).op(Op.I32Sub);
    this.setPointer();
  }

  leave(): void {
    this.pointer().const(this.bytes).op(Op.I32Add, Op.GlobalSet).unsigned(STACK_POINTER);
  }

  /** In place of the function's own read. */
  getPointer(): void {
    this.pointer();
    if (this.redZone > 0) this.code.const(this.redZone).op(Op.I32Add);
  }

  /** In place of the function's own write. */
  setPointer(): void {
    const { code } = this;
    code.op(Op.GlobalSet).unsigned(STACK_POINTER);
    this.pointer().const(RAM_START).op(Op.I32Sub).const(STACK_BYTES).op(Op.I32GtU);
    code.rarely(() => code.fault(Fault.StackOverflow));
  }

  private pointer(): Code {
    return this.code.op(Op.GlobalGet).unsigned(STACK_POINTER);
  }
}
