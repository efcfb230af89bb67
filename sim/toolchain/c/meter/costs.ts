// Cycles, roughly as on a Cortex-M3, which has no floating-point unit and divides only 32 bits.
import { accessOf, type Instruction, isArithmetic, Op, opensBlock } from "../wasm/instructions.js";
import type { Module } from "../wasm/module.js";

const CALL_CYCLES = 3;
/** Saving registers as a function begins, and again restoring them as it ends. */
export const FRAME_CYCLES = 2;
/** Each of 32 bits or fewer. A store does not wait for the memory. */
const LOAD_CYCLES = 2;
const STORE_CYCLES = 1;
export const SECOND_HALF_CYCLES = 1;
/** The part of a branch back that is paid at the loop's start, so that a turn begins after all before it. */
export const TURN_CYCLES = 1;

/** The first code, the last code, and the cycles of each. Other arithmetic takes 1. */
// biome-ignore format: a table
const ARITHMETIC = [
  [0x45, 0x45, 0],    // a test for zero is a part of the branch
  [0x50, 0x5a, 2],    // 64 bits: compare
  [0x5b, 0x60, 35],   // float: compare
  [0x61, 0x66, 45],   // double: compare
  [0x69, 0x69, 15],   // count ones
  [0x6d, 0x6e, 7],    // divide
  [0x6f, 0x70, 9],    // remainder
  [0x79, 0x7b, 10],   // 64 bits: count
  [0x7c, 0x7d, 2],    // add, subtract
  [0x7e, 0x7e, 7],    // multiply
  [0x7f, 0x82, 110],  // divide, remainder
  [0x83, 0x85, 2],    // and, or, xor
  [0x86, 0x8a, 4],    // shift
  [0x8d, 0x90, 40],   // float: round
  [0x91, 0x91, 350],  // square root
  [0x92, 0x93, 60],   // add, subtract
  [0x94, 0x94, 45],   // multiply
  [0x95, 0x95, 150],  // divide
  [0x96, 0x97, 45],   // least, greatest
  [0x9b, 0x9e, 60],   // double: round
  [0x9f, 0x9f, 900],  // square root
  [0xa0, 0xa1, 90],   // add, subtract
  [0xa2, 0xa2, 80],   // multiply
  [0xa3, 0xa3, 600],  // divide
  [0xa4, 0xa5, 55],   // least, greatest
  [0xa7, 0xa7, 0],    // 64 bits to 32
  [0xa8, 0xab, 25],   // floating point to 32 bits
  [0xae, 0xb1, 80],   // to 64 bits
  [0xb2, 0xbb, 35],   // to floating point, and between float and double
  [0xbc, 0xbf, 0],    // the same bits as another type
  [0xfc00, 0xfc03, 25],
  [0xfc04, 0xfc07, 80],
] as const;

/** Constants and locals stand for immediates and registers, and are free. */
export function cyclesOf(op: Op): number {
  if (isArithmetic(op))
    return ARITHMETIC.find(([first, last]) => op >= first && op <= last)?.[2] ?? 1;
  const access = accessOf(op);
  if (access) return access.isStore ? STORE_CYCLES : LOAD_CYCLES;
  switch (op) {
    case Op.Br:
    case Op.BrIf:
    case Op.If:
    case Op.Select:
      return 2;
    case Op.BrTable:
      return 5;
    case Op.Call:
    case Op.CallIndirect:
    case Op.MemoryCopy:
    case Op.MemoryFill:
      return CALL_CYCLES;
    default:
      return 0;
  }
}

/** Whether the instruction calls what the compiler's own checks call when they fail. */
export function isFailedCheck({ imports }: Module, { op, operand }: Instruction): boolean {
  return op === Op.Call && imports[operand]?.name.startsWith("__ubsan") === true;
}

/** The trace's calls, and the branches of the compiler's checks. A real build would have neither. */
export function freeInstructions(module: Module, instructions: Instruction[]): Set<Instruction> {
  const free = new Set<Instruction>();
  /** For each open block, the branches to it, by their index. */
  const blocks: number[][] = [];
  /** The branches that decide whether the code at hand runs. */
  let deciding: number[] = [];
  instructions.forEach((instruction, index) => {
    const { op, operand, labels } = instruction;
    if (opensBlock(op)) blocks.push([]);
    else if (op === Op.End) deciding = blocks.pop() ?? [];
    else if (op === Op.BrIf) {
      blocks.at(-1 - (labels[0] as number))?.push(index);
      deciding = [index];
    } else if (isFailedCheck(module, instruction)) {
      // Each comes after its comparison.
      for (const branch of deciding)
        for (const each of instructions.slice(branch - 1, branch + 1)) free.add(each);
    } else if (op === Op.Call) {
      deciding = [];
      if (module.imports[operand]?.name.startsWith("hal_trace_")) free.add(instruction);
    }
  });
  return free;
}
