// A delay that only counts, such as `for (volatile int i = 0; i < 400000; i++);`. Its turns are paid
// for at once, and added to the counter.
import { Word } from "../../../engine/wasm/abi.js";
import { accessOf, type Instruction, Op } from "../wasm/instructions.js";
import { Type } from "../wasm/module.js";
import { STORES, UNSIGNED_LOADS } from "./accesses.js";
import type { Code } from "./code.js";
import { cyclesOf } from "./costs.js";
import type { Loop } from "./loops.js";

/** The same in every turn: a constant, or a local that the loop does not set. */
interface Fixed {
  kind: "constant" | "local";
  operand: number;
}

/** The counter as the turn began, plus `added`. */
interface Count {
  kind: "count";
  added: number;
}

interface Comparison {
  kind: "comparison";
  count: Count;
  limit: Fixed;
}

type Value = Fixed | Count | Comparison;
type Counter = { local: number } | { base: Fixed; offset: number; bytes: number };

export interface CountingLoop {
  counter: Counter;
  step: number;
  /** The fewest to which the count is cut anywhere in the turn. */
  bits: number;
  /** Decides whether the loop goes on. Any operator will do, so it is not kept. */
  exit: Comparison;
  cycles: number;
}

const ZERO: Fixed = { kind: "constant", operand: 0 };
const LONGEST_TURN = 32;
/** More than it takes `StaleReads` to report, and than a turn takes to set all the meter's words. */
const QUIET_TURNS = 8;
const MASK_BITS: Record<number, number> = { 255: 8, 65535: 16 };

const isFixed = (value?: Value): value is Fixed =>
  value?.kind === "constant" || value?.kind === "local";

/** Follows one turn of the loop at `start`. Undefined if it does more than count. */
export function readCountingLoop(
  instructions: Instruction[],
  start: number,
  { sets, backEdges }: Loop,
  free: Set<Instruction>,
): CountingLoop | undefined {
  if (backEdges.length !== 1) return undefined;
  const stack: Value[] = [];
  const locals = new Map<number, Value>();
  let counter: Counter | undefined;
  let stored: Count = { kind: "count", added: 0 };
  let exit: Comparison | undefined;
  let [bits, cycles] = [32, 0];
  const isCounter = (place: Counter): boolean => {
    counter ??= place;
    return JSON.stringify(counter) === JSON.stringify(place);
  };
  const compared = (count?: Value, limit: Value | undefined = ZERO): Comparison | undefined => {
    if (count?.kind === "comparison") return limit === ZERO ? count : undefined;
    return count?.kind === "count" && isFixed(limit)
      ? { kind: "comparison", count, limit }
      : undefined;
  };
  const cut = (count: Value | undefined, to: number | undefined): Value | undefined => {
    if (count?.kind !== "count" || to === undefined) return undefined;
    bits = Math.min(bits, to);
    return count;
  };

  /** The value that an instruction gives or stores. */
  const evaluate = ({ op, operand }: Instruction): Value | undefined => {
    if (op === Op.I32Const) return { kind: "constant", operand };
    if (op === Op.LocalGet) {
      if (!sets.has(operand)) return { kind: "local", operand };
      return locals.get(operand) ?? (isCounter({ local: operand }) ? stored : undefined);
    }
    const last = stack.pop();
    const access = accessOf(op);
    if (access?.type === Type.I32) {
      const base = access.isStore ? stack.pop() : last;
      if (!isFixed(base) || !isCounter({ base, offset: operand, bytes: access.bytes }))
        return undefined;
      if (access.isStore && last?.kind !== "count") return undefined;
      if (access.isStore) stored = last as Count;
      return cut(stored, 8 * access.bytes);
    }
    if (op === Op.LocalSet || op === Op.LocalTee) {
      // If the loop ended just after a skip, that local would hold the value of an earlier turn.
      if (!last || (exit && !isCounter({ local: operand }))) return undefined;
      locals.set(operand, last);
      return last;
    }
    if (op === Op.Drop) return last;
    if (op === Op.I32Eqz) return compared(last);
    if (op === Op.I32Extend8S || op === Op.I32Extend16S)
      return cut(last, op === Op.I32Extend8S ? 8 : 16);
    const first = stack.pop();
    if (!first || !last) return undefined;
    if (op >= Op.I32Eq && op <= Op.I32GeU) return compared(first, last) ?? compared(last, first);
    if (first.kind !== "count" || last.kind !== "constant") return undefined;
    if (op === Op.I32And) return cut(first, MASK_BITS[last.operand]);
    if (op !== Op.I32Add && op !== Op.I32Sub) return undefined;
    const added = first.added + (op === Op.I32Add ? last.operand : -last.operand);
    return Math.abs(added) <= 1 ? { kind: "count", added } : undefined;
  };

  for (const instruction of instructions.slice(start + 1, start + 1 + LONGEST_TURN)) {
    const { op, labels } = instruction;
    if (free.has(instruction)) return undefined;
    cycles += cyclesOf(op);
    if (op === Op.BrIf) {
      if (exit) return undefined;
      exit = compared(stack.pop());
      if (!exit) return undefined;
    } else if (op !== Op.Br || labels[0] !== 0) {
      const value = evaluate(instruction);
      if (!value) return undefined;
      if (op !== Op.LocalSet && op !== Op.Drop && !accessOf(op)?.isStore) stack.push(value);
    }
    if (labels[0] !== 0) continue;
    const next = counter && "local" in counter ? locals.get(counter.local) : stored;
    if (!counter || !exit || next?.kind !== "count" || next.added === 0) return undefined;
    return { counter, step: next.added, bits, exit, cycles };
  }
  return undefined;
}

/**
 * `openLoop` writes the `loop` instruction itself. A skip comes only after some turns with no ISR,
 * so the counter's address has been checked, and the last turn compared the count before this one.
 */
export function skipCounting(code: Code, loop: CountingLoop, openLoop: () => void): void {
  const { counter, step, bits, exit, cycles } = loop;
  const countdown = code.local(Type.I32);
  const entries = code.local(Type.I32);
  const fixed = ({ kind, operand }: Fixed): Code =>
    kind === "local" ? code.get(operand) : code.const(operand);
  const read = (): Code =>
    "local" in counter
      ? code.get(counter.local)
      : address(counter.base, counter.offset).access(UNSIGNED_LOADS[counter.bytes] as Op, 0);
  const address = (base: Fixed, offset: number): Code => fixed(base).const(offset).op(Op.I32Add);
  const restart = (): Code =>
    code.const(QUIET_TURNS).set(countdown).getWord(Word.Entries).set(entries);
  const countAfterSkip = (): Code => {
    read();
    fixed(exit.limit).const(exit.count.added).op(Op.I32Sub);
    code.const(step).const(bits).const(cycles).callMeter("count");
    code.const(step).op(Op.I32Mul);
    return read().op(Op.I32Add);
  };

  restart();
  openLoop();
  code.get(countdown).const(1).op(Op.I32Sub).tee(countdown).op(Op.I32Eqz);
  code.rarely(() => {
    code.getWord(Word.Entries).get(entries).op(Op.I32Eq);
    code.if(() => {
      if ("local" in counter) return countAfterSkip().set(counter.local);
      address(counter.base, counter.offset);
      return countAfterSkip().access(STORES[counter.bytes] as Op, 0);
    });
    restart();
  });
}
