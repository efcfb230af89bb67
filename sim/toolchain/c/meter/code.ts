import type { Fault, Hazard, MeterImports } from "../../../engine/wasm/abi.js";
import { Word } from "../../../engine/wasm/abi.js";
import { Writer } from "../wasm/bytes.js";
import { Op } from "../wasm/instructions.js";
import { type Signature, Type } from "../wasm/module.js";

const { I32, F64 } = Type;

/** They are the metered module's first functions, in this order. */
export const METER_IMPORTS: Record<keyof MeterImports, Signature> = {
  trap: { parameters: [I32], results: [] },
  called: { parameters: [], results: [] },
  returned: { parameters: [], results: [] },
  turn: { parameters: [I32, F64, I32], results: [F64] },
  count: { parameters: [I32, I32, I32, I32, I32], results: [I32] },
  fault: { parameters: [I32, I32], results: [] },
  hazard: { parameters: [I32, I32], results: [] },
};
const METER_NAMES = Object.keys(METER_IMPORTS);

/** Writes one metered function, and makes the locals that the meter needs in it. */
export class Code extends Writer {
  /** The meter's countdown. It is in its word only during a call, because a local is far quicker. */
  readonly left: number;
  /** The offset of each `if` whose body seldom runs. */
  readonly rareBranches: number[] = [];
  private readonly temporaries = new Map<string, number>();

  /** `locals` starts with the parameters, and grows. */
  constructor(readonly locals: Type[]) {
    super();
    this.left = this.local(I32);
  }

  local(type: Type): number {
    return this.locals.push(type) - 1;
  }

  /** A local that serves one instruction at a time. */
  temporary(purpose: string, type: Type = I32): number {
    const key = `${purpose} ${type}`;
    const local = this.temporaries.get(key) ?? this.local(type);
    this.temporaries.set(key, local);
    return local;
  }

  op(...ops: Op[]): this {
    return this.byte(...ops);
  }

  const(value: number): this {
    return this.op(Op.I32Const).signed(value);
  }

  const64(value: number): this {
    return this.op(Op.I64Const).signed(value);
  }

  get(local: number): this {
    return this.op(Op.LocalGet).unsigned(local);
  }

  set(local: number): this {
    return this.op(Op.LocalSet).unsigned(local);
  }

  tee(local: number): this {
    return this.op(Op.LocalTee).unsigned(local);
  }

  /** A load or a store, with no promise of alignment. */
  access(op: Op, offset: number): this {
    return this.op(op).byte(0).unsigned(offset);
  }

  getWord(word: Word): this {
    return this.const(0).access(Op.I32Load, 4 * word);
  }

  setWord(word: Word, value: number | (() => unknown)): this {
    this.const(0);
    if (typeof value === "number") this.const(value);
    else value();
    return this.access(Op.I32Store, 4 * word);
  }

  /** Takes its condition from the stack. */
  if(then: () => unknown): this {
    this.op(Op.If).byte(Type.None);
    then();
    return this.op(Op.End);
  }

  /** An `if` whose body the JIT can move out of the way. */
  rarely(then: () => unknown): this {
    this.rareBranches.push(this.bytes.length);
    return this.if(then);
  }

  /** Makes a float on the stack an integer of the same bits, which can be compared exactly. */
  asBits(type: Type): this {
    if (type === Type.F32) return this.op(Op.I32ReinterpretF32);
    return type === Type.F64 ? this.op(Op.I64ReinterpretF64) : this;
  }

  /** Compares two results of `asBits`. */
  differ(type: Type): this {
    return this.op(type === Type.I32 || type === Type.F32 ? Op.I32Ne : Op.I64Ne);
  }

  saveLeft(): this {
    return this.setWord(Word.Left, () => this.get(this.left));
  }

  restoreLeft(): this {
    return this.getWord(Word.Left).set(this.left);
  }

  /** `callee` is a function's number in the metered module. */
  call(callee: number): this {
    return this.saveLeft().op(Op.Call).unsigned(callee).restoreLeft();
  }

  callMeter(name: keyof MeterImports): this {
    return this.call(METER_NAMES.indexOf(name));
  }

  fault(fault: Fault, address: () => unknown = () => this.const(0)): this {
    this.const(fault);
    address();
    return this.saveLeft().op(Op.Call).unsigned(METER_NAMES.indexOf("fault")).op(Op.Unreachable);
  }

  hazard(hazard: Hazard, point: number): this {
    return this.const(hazard).const(point).callMeter("hazard");
  }
}
