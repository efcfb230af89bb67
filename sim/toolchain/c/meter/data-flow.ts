// Follows values through one function, in the order of its instructions.
import {
  accessOf,
  type Instruction,
  isArithmetic,
  isBinary,
  Op,
  opensBlock,
} from "../wasm/instructions.js";
import { type Module, type Signature, signatureOf, Type } from "../wasm/module.js";

/** Instructions are known by their index. */
export interface DataFlow {
  /** Of each load and store whose address is a constant. The meter's safety rests on this being exact. */
  addresses: Map<number, number>;
  /**
   * For a store, the loads that may have read the same place for it: those that its value was made
   * from, or the one that took a copy of what it clears. The meter checks the address as it runs.
   */
  readsBefore: Map<number, number[]>;
  /** Loads that are compared with a second read of the same place, which is how code detects a torn one. */
  readTwice: Set<number>;
}

interface Value {
  constant?: number;
  /** The latest loads that it was made from. */
  loads: readonly number[];
}

const UNKNOWN: Value = { loads: [] };
const MOST_LOADS = 8;
/** How many calls may stand between the use of a copy and the clearing of its place. */
const MOST_CALLS_APART = 8;
const JUMPS = [Op.End, Op.Else, Op.Br, Op.BrIf, Op.BrTable, Op.Return];
const WAIT = /delay|sleep/i;
const EQUALITIES = [Op.I64Eq, Op.I64Ne, Op.F64Eq, Op.F64Ne];

export function followData(module: Module, instructions: Instruction[]): DataFlow {
  const flow: DataFlow = { addresses: new Map(), readsBefore: new Map(), readTwice: new Set() };
  const { addresses } = flow;
  const stack: Value[] = [];
  const blocks = [{ height: 0, hasResult: false }];
  const locals = new Map<number, Value>();
  /** By a constant address, its latest load. */
  const lastLoads = new Map<number, number>();
  /** By a load, the stores of zero to its address that follow it. */
  const clears = new Map<number, number[]>();
  /** By a load whose value was stored or passed on since the last branch, the calls made by then. */
  const used = new Map<number, number>();
  let calls = 0;

  // After a jump, dead code may take more than its block has.
  const pop = (): Value => (stack.length > (blocks.at(-1)?.height ?? 0) && stack.pop()) || UNKNOWN;
  const combine = (count: number): Value => {
    const loads = Array.from({ length: count }, pop).flatMap((value) => value.loads);
    return { loads: [...new Set(loads)].sort((a, b) => a - b).slice(-MOST_LOADS) };
  };
  const maySharePlace = (a: number, b: number): boolean => {
    const [first, second] = [instructions[a], instructions[b]] as [Instruction, Instruction];
    if (accessOf(first.op)?.bytes !== accessOf(second.op)?.bytes) return false;
    if (addresses.has(a) || addresses.has(b)) return addresses.get(a) === addresses.get(b);
    return first.operand === second.operand;
  };
  const isWait = (callee: number): boolean =>
    WAIT.test(module.imports[callee]?.name ?? module.names.get(callee) ?? "");
  const addRead = (store: number, load: number): void => {
    flow.readsBefore.set(store, [...(flow.readsBefore.get(store) ?? []), load]);
  };
  /** A copy that is still used after its place was cleared has missed what came in between. */
  const use = ({ loads }: Value): void => {
    for (const load of loads) {
      for (const store of clears.get(load) ?? []) addRead(store, load);
      clears.delete(load);
      used.set(load, calls);
    }
  };
  const call = ({ parameters, results }: Signature): void => {
    const value = combine(parameters.length);
    calls++;
    use(value);
    if (results.length > 0) stack.push(value);
  };

  instructions.forEach(({ op, operand }, index) => {
    const access = accessOf(op);
    // To clear a place under some condition, or after a wait, discards its value on purpose.
    if (opensBlock(op) || JUMPS.includes(op) || (op === Op.Call && isWait(operand))) used.clear();
    if (access) {
      const value = access.isStore ? pop() : UNKNOWN;
      const base = pop().constant;
      const address = base === undefined ? undefined : (base >>> 0) + operand;
      if (address !== undefined) addresses.set(index, address);
      if (!access.isStore) {
        if (address !== undefined) lastLoads.set(address, index);
        stack.push({ loads: [index] });
        return;
      }
      use(value);
      for (const load of value.loads) if (maySharePlace(load, index)) addRead(index, load);
      const copy = lastLoads.get(address ?? -1);
      if (value.constant === 0 && copy !== undefined && maySharePlace(copy, index)) {
        if (calls - (used.get(copy) ?? -Infinity) <= MOST_CALLS_APART) addRead(index, copy);
        else clears.set(copy, [...(clears.get(copy) ?? []), index]);
      }
    } else if (op === Op.I32Const || op === Op.I64Const)
      stack.push({ constant: operand, loads: [] });
    else if (isArithmetic(op)) {
      const value = combine(isBinary(op) ? 2 : 1);
      for (const load of EQUALITIES.includes(op) ? value.loads : []) {
        if (value.loads.some((other) => other !== load && maySharePlace(load, other))) {
          flow.readTwice.add(load);
        }
      }
      stack.push(value);
    } else if (opensBlock(op)) {
      if (op === Op.If) pop();
      blocks.push({ height: stack.length, hasResult: operand !== Type.None });
    } else if (op === Op.End || op === Op.Else) {
      if (blocks.length === 1) use(pop());
      const block = op === Op.End ? blocks.pop() : blocks.at(-1);
      stack.length = block?.height ?? 0;
      if (op === Op.End && block?.hasResult) stack.push(UNKNOWN);
    } else if (op === Op.LocalGet) stack.push(locals.get(operand) ?? UNKNOWN);
    else if (op === Op.LocalSet || op === Op.LocalTee) {
      const value = pop();
      // Another path may give the local another value, so it is never taken for a constant.
      locals.set(operand, { loads: value.loads });
      if (op === Op.LocalTee) stack.push(value);
    } else if (op === Op.Call) call(signatureOf(module, operand));
    else if (op === Op.CallIndirect) {
      pop();
      call(module.signatures[operand] as Signature);
    } else if (op === Op.Return) use(pop());
    else {
      const [taken, given] = STACK_EFFECTS[op] ?? [0, 0];
      const value = combine(taken);
      if (given > 0) stack.push(value);
    }
  });
  return flow;
}

/** How many values each other instruction takes and gives. */
const STACK_EFFECTS: Partial<Record<Op, [number, number]>> = {
  [Op.BrIf]: [1, 0],
  [Op.BrTable]: [1, 0],
  [Op.Drop]: [1, 0],
  [Op.Select]: [3, 1],
  [Op.GlobalGet]: [0, 1],
  [Op.GlobalSet]: [1, 0],
  [Op.MemorySize]: [0, 1],
  [Op.MemoryGrow]: [1, 1],
  [Op.F32Const]: [0, 1],
  [Op.F64Const]: [0, 1],
  [Op.MemoryCopy]: [3, 0],
  [Op.MemoryFill]: [3, 0],
};
