// A function's loops, and the call by which the chip can skip the turns of one that waits.
import { Word } from "../../../engine/wasm/abi.js";
import { type Instruction, Op, opensBlock } from "../wasm/instructions.js";
import { Type } from "../wasm/module.js";
import type { Code } from "./code.js";

export interface Loop {
  /** The branches to its start. */
  backEdges: Instruction[];
  /** The locals that it sets. */
  sets: Set<number>;
  movesStack: boolean;
}

/** To compare more than these at each turn would cost more than skipping is likely to save. */
const MOST_LOCALS = 48;
const MINUS_ONE = [0, 0, 0, 0, 0, 0, 0xf0, 0xbf];

/** By the index of each `loop` instruction. */
export function findLoops(instructions: Instruction[]): Map<number, Loop> {
  const loops = new Map<number, Loop>();
  const blocks: (Loop | undefined)[] = [];
  const open: Loop[] = [];
  instructions.forEach((instruction, index) => {
    const { op, operand, labels } = instruction;
    if (op === Op.Loop) {
      const loop = { backEdges: [], sets: new Set<number>(), movesStack: false };
      loops.set(index, loop);
      open.push(loop);
      blocks.push(loop);
    } else if (opensBlock(op)) blocks.push(undefined);
    else if (op === Op.End && blocks.pop()) open.pop();
    else if (op === Op.LocalSet || op === Op.LocalTee)
      for (const loop of open) loop.sets.add(operand);
    else if (op === Op.GlobalSet) for (const loop of open) loop.movesStack = true;
    for (const label of new Set(labels)) blocks.at(-1 - label)?.backEdges.push(instruction);
  });
  return loops;
}

export const mayWait = ({ sets, movesStack }: Loop): boolean =>
  !movesStack && sets.size <= MOST_LOCALS;

/** Writes what `hal/mcu/meter.ts` asks of a loop. `openLoop` writes the `loop` instruction itself. */
export function watchTurns(code: Code, { sets }: Loop, number: number, openLoop: () => void): void {
  const previous = code.local(Type.F64);
  const countdown: Word = Word.Countdowns + number;
  const turns = code.temporary("turns");
  const copies = [...sets].map((local) => {
    const type = code.locals[local] as Type;
    return { local, type, copy: code.local(type) };
  });

  code.op(Op.F64Const).append(MINUS_ONE).set(previous);
  openLoop();
  code.setWord(countdown, () => code.getWord(countdown).const(1).op(Op.I32Sub).tee(turns));
  code.get(turns).const(0).op(Op.I32LeS);
  code.rarely(() => {
    code.const(number).get(previous).const(0);
    for (const { local, type, copy } of copies) {
      code.get(local).asBits(type).get(copy).asBits(type).differ(type).op(Op.I32Or);
      code.get(local).set(copy);
    }
    code.op(Op.I32Eqz).callMeter("turn").set(previous);
  });
}
