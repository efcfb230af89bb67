// The instructions that clang makes of C and C++. Any other is refused.
import { Reader } from "./bytes.js";
import { type Body, type Module, Type, Unsupported } from "./module.js";

/** Those that the meter names. An instruction with the prefix 0xfc has that as its high byte. */
// biome-ignore format: a table
export enum Op {
  Unreachable = 0x00, Nop, Block, Loop, If, Else,
  End = 0x0b, Br, BrIf, BrTable, Return, Call, CallIndirect,
  Drop = 0x1a, Select,
  LocalGet = 0x20, LocalSet, LocalTee, GlobalGet, GlobalSet,
  I32Load = 0x28, I64Load, F32Load, F64Load, I32Load8S, I32Load8U, I32Load16S, I32Load16U,
  I32Store = 0x36, I64Store, F32Store, F64Store, I32Store8, I32Store16,
  I64Store32 = 0x3e, MemorySize, MemoryGrow, I32Const, I64Const, F32Const, F64Const,
  I32Eqz, I32Eq, I32Ne, I32LtS, I32LtU, I32GtS, I32GtU, I32LeS, I32LeU, I32GeS, I32GeU,
  I64Eqz = 0x50, I64Eq, I64Ne,
  F64Eq = 0x61, F64Ne,
  I32Add = 0x6a, I32Sub, I32Mul, I32DivS, I32DivU, I32RemS, I32RemU, I32And, I32Or, I32Xor, I32Shl,
  I64Sub = 0x7d, I64Mul, I64DivS, I64DivU, I64RemS, I64RemU, I64And, I64Or, I64Xor, I64Shl,
  I64ShrU = 0x88,
  I32WrapI64 = 0xa7,
  I64ExtendI32U = 0xad,
  I32ReinterpretF32 = 0xbc, I64ReinterpretF64, F32ReinterpretI32, F64ReinterpretI64,
  I32Extend8S, I32Extend16S,
  I64Extend32S = 0xc4,
  I32TruncSatF32S = 0xfc00,
  I64TruncSatF64U = 0xfc07,
  MemoryCopy = 0xfc0a, MemoryFill,
}

export interface Instruction {
  op: Op;
  /** Its bytes, as offsets into `Module.code`. */
  start: number;
  end: number;
  /** The label, index, block type, offset or 32-bit constant that it has, if any. */
  operand: number;
  /** All that a branch may go to. */
  labels: readonly number[];
}

export interface Access {
  isStore: boolean;
  type: Type;
  bytes: number;
}

const { I32, I64, F32, F64 } = Type;
/** The type and the bytes of each load and store, in the order of their codes. */
// biome-ignore format: a table
const ACCESSES: [Type, number][] = [
  [I32, 4], [I64, 8], [F32, 4], [F64, 8], [I32, 1], [I32, 1], [I32, 2], [I32, 2],
  [I64, 1], [I64, 1], [I64, 2], [I64, 2], [I64, 4], [I64, 4],
  [I32, 4], [I64, 8], [F32, 4], [F64, 8], [I32, 1], [I32, 2], [I64, 1], [I64, 2], [I64, 4],
];

export function accessOf(op: Op): Access | undefined {
  const access = ACCESSES[op - Op.I32Load];
  return access && { isStore: op >= Op.I32Store, type: access[0], bytes: access[1] };
}

/** From the comparisons to the conversions: all that only compute. */
export const isArithmetic = (op: Op): boolean =>
  (op >= Op.I32Eqz && op <= Op.I64Extend32S) ||
  (op >= Op.I32TruncSatF32S && op <= Op.I64TruncSatF64U);

/** The first and last code of each run of arithmetic with two operands. */
// biome-ignore format: a table
const BINARY = [[0x46, 0x4f], [0x51, 0x66], [0x6a, 0x78], [0x7c, 0x8a], [0x92, 0x98], [0xa0, 0xa6]] as const;

export const isBinary = (op: Op): boolean =>
  BINARY.some(([first, last]) => op >= first && op <= last);

export const isDivision = (op: Op): boolean =>
  (op >= Op.I32DivS && op <= Op.I32RemU) || (op >= Op.I64DivS && op <= Op.I64RemU);

export const opensBlock = (op: Op): boolean => op === Op.Block || op === Op.Loop || op === Op.If;

const PREFIX = 0xfc;
const NO_LABELS: readonly number[] = [];
const PLAIN = [Op.Unreachable, Op.Nop, Op.Else, Op.End, Op.Return, Op.Drop, Op.Select];

export function decode({ code }: Module, body: Body): Instruction[] {
  const instructions: Instruction[] = [];
  for (const reader = new Reader(code, body.start); reader.at < body.end; ) {
    const start = reader.at;
    const first = reader.byte();
    const op: Op = first === PREFIX ? (PREFIX << 8) + reader.unsigned() : first;
    let operand = 0;
    let labels = NO_LABELS;
    if (opensBlock(op)) {
      operand = reader.byte();
      if (operand !== Type.None && (operand < Type.F64 || operand > Type.I32)) {
        throw new Unsupported("vectors or references");
      }
    } else if (op === Op.Br || op === Op.BrIf) labels = [reader.unsigned()];
    else if (op === Op.BrTable)
      labels = [...reader.list(() => reader.unsigned()), reader.unsigned()];
    else if (op === Op.Call || (op >= Op.LocalGet && op <= Op.GlobalSet))
      operand = reader.unsigned();
    else if (op === Op.CallIndirect) {
      operand = reader.unsigned();
      reader.unsigned();
    } else if (accessOf(op)) {
      if (reader.unsigned() > 3) throw new Unsupported("a second memory");
      operand = reader.unsigned();
    } else if (op === Op.I32Const || op === Op.I64Const) operand = reader.signed();
    else if (op === Op.F32Const) reader.take(4);
    else if (op === Op.F64Const) reader.take(8);
    else if (op === Op.MemoryCopy) reader.take(2);
    else if (op === Op.MemoryFill || op === Op.MemorySize || op === Op.MemoryGrow) reader.take(1);
    else if (!isArithmetic(op) && !PLAIN.includes(op)) {
      throw new Unsupported(`instruction 0x${op.toString(16)}`);
    }
    instructions.push({ op, start, end: reader.at, operand, labels });
  }
  return instructions;
}
