// Meters one function. A meter point comes before each instruction whose moment matters: an access
// to memory, a call, a division, or a branch that decides or goes back. It pays for all since the last.
import { Fault, PAGE_BYTES, RAM_END, Word } from "../../../engine/wasm/abi.js";
import {
  accessOf,
  decode,
  type Instruction,
  isDivision,
  Op,
  opensBlock,
} from "../wasm/instructions.js";
import type { Place } from "../wasm/line-table.js";
import { type Body, type Module, type Signature, Type, Unsupported } from "../wasm/module.js";
import { Accesses } from "./accesses.js";
import { Code } from "./code.js";
import {
  cyclesOf,
  FRAME_CYCLES,
  freeInstructions,
  isFailedCheck,
  SECOND_HALF_CYCLES,
  TURN_CYCLES,
} from "./costs.js";
import { readCountingLoop, skipCounting } from "./counting.js";
import { type DataFlow, followData } from "./data-flow.js";
import { findLoops, type Loop, mayWait, watchTurns } from "./loops.js";
import type { FunctionSource } from "./source-map.js";
import { STACK_POINTER, StackFrame } from "./stack.js";
import { type PolledVariable, StaleReads } from "./stale-reads.js";

/** What a function needs to know of the module around it. */
export interface Context {
  module: Module;
  ideal: boolean;
  /** A function's number in the metered module. */
  renumber(callee: number): number;
  /** The functions that stand for `memory.copy` and `memory.fill`. */
  copy: number;
  fill: number;
  /** Gives a loop its number, while there are any left. */
  nextLoop(): number | undefined;
}

const PAST_OBJECT = "__ubsan_handle_local_out_of_bounds";
const DECIDING = [Op.BrIf, Op.BrTable, Op.If];
const CALLING = [Op.Call, Op.CallIndirect, Op.MemoryCopy, Op.MemoryFill];

export class MeteredFunction {
  readonly code: Code;
  private readonly signature: Signature;
  private readonly instructions: Instruction[];
  private readonly loops: Map<number, Loop>;
  private readonly backEdges: Set<Instruction>;
  private readonly free: Set<Instruction>;
  private readonly polled = new Map<Loop, PolledVariable[]>();
  private readonly flow: DataFlow;
  private readonly frame: StackFrame;
  private readonly accesses: Accesses;
  private readonly staleReads: StaleReads;
  /** Cycles of the instructions since the last meter point. */
  private unpaid = 0;
  private depth = 0;
  /** The line of the last meter point above. Stepping stops where it changes. */
  private line: Place | undefined;
  /** Whether no label has come since, so that the meter's `at` is sure to be on that line. */
  private isOnLine = false;
  /** What the last meter point above made `Meter.setUp`. */
  private setUp: number | undefined;

  /** `source` is missing for the library's functions, whose time counts to the line that called them. */
  constructor(
    private readonly context: Context,
    body: Body,
    private readonly source: FunctionSource | undefined,
  ) {
    const { module, ideal } = context;
    this.signature = module.signatures[body.type] as Signature;
    const locals = [...this.signature.parameters, ...body.locals];
    this.instructions = decode(module, body);
    this.code = new Code([...locals]);
    this.frame = new StackFrame(this.code, this.instructions, locals.length);
    this.free = freeInstructions(module, this.instructions);
    this.loops = findLoops(this.instructions);
    this.backEdges = new Set([...this.loops.values()].flatMap((loop) => loop.backEdges));
    for (const loop of this.loops.values())
      this.polled.set(loop, source?.polledBy(loop.backEdges) ?? []);
    this.staleReads = new StaleReads(this.code, [...this.polled.values()].flat());
    this.flow = followData(module, this.instructions);
    const around = {
      betweenHalves: ideal ? undefined : () => this.trapIfDue(SECOND_HALF_CYCLES, false),
      namedPoint: (instruction: Instruction) => source?.namedPoint(instruction),
    };
    this.accesses = new Accesses(this.code, this.flow, around, source !== undefined);

    const leave = this.enter();
    this.instructions.forEach((instruction, index) => {
      this.meter(instruction);
      this.write(instruction, index);
    });
    leave();
  }

  /** Returns what writes the function's end. Its body becomes a block, so that every return passes that. */
  private enter(): () => void {
    const { code, source, frame } = this;
    const caller = code.local(Type.I32);
    const addToDepth = (step: number): Code =>
      code.setWord(Word.Depth, () => code.getWord(Word.Depth).const(step).op(Op.I32Add));
    const ifNoticed = (call: "called" | "returned"): Code =>
      code
        .getWord(Word.Depth)
        .getWord(Word.QuietDepth)
        .op(Op.I32GtS)
        .rarely(() => code.callMeter(call));

    code.restoreLeft();
    if (source) code.getWord(Word.At).set(caller).setWord(Word.At, source.entry);
    frame.enter();
    if (source) {
      addToDepth(1);
      ifNoticed("called");
    }
    this.trapIfDue(this.context.ideal ? 1 : FRAME_CYCLES, source !== undefined);
    this.line = source?.start;
    this.staleReads.seeAll();
    code.op(Op.Block).byte(this.signature.results[0] ?? Type.None);

    return () => {
      if (!this.context.ideal) this.trapIfDue(FRAME_CYCLES, false);
      if (source) {
        ifNoticed("returned");
        addToDepth(-1).setWord(Word.At, () => code.get(caller));
      }
      if (source?.isSetup) code.setWord(Word.SetUp, -1);
      frame.leave();
      code.saveLeft().op(Op.End);
    };
  }

  /** Writes what must come before the instruction. */
  private meter(instruction: Instruction): void {
    const { op } = instruction;
    const goesBack = this.backEdges.has(instruction);
    if (goesBack) this.unpaid += cyclesOf(op) - TURN_CYCLES;
    else if (!this.free.has(instruction)) this.unpaid += cyclesOf(op);
    const matters =
      accessOf(op) !== undefined || isDivision(op) || CALLING.includes(op) || DECIDING.includes(op);
    if (matters || goesBack || op === Op.Unreachable) this.point(instruction, goesBack);
    else if ([Op.Loop, Op.Else, Op.End, Op.Br, Op.Return].includes(op)) {
      if (this.unpaid > 0 && !this.context.ideal) this.pay(this.unpaid).set(this.code.left);
      this.unpaid = 0;
      this.isOnLine = false;
      // Each turn of a loop is a step, even if all of it is on one line.
      if (op === Op.Loop) this.line = undefined;
    }
  }

  private point(instruction: Instruction, goesBack: boolean): void {
    const { code, source, line } = this;
    const place = source?.placeOf(instruction);
    const isStatement = !!place && (place.line !== line?.line || place.file !== line.file);
    const isCheck = isFailedCheck(this.context.module, instruction);
    const setUp = place && source?.setUpAt(instruction);
    if (setUp !== undefined && (setUp !== this.setUp || !this.isOnLine)) {
      code.setWord(Word.SetUp, setUp);
      this.setUp = setUp;
    }
    if (source && place && (isStatement || isCheck || !this.isOnLine)) {
      code.setWord(
        Word.At,
        (isCheck ? source.namedPoint(instruction) : undefined) ?? source.point(place),
      );
      this.line = place;
      this.isOnLine = true;
    }
    if (!this.context.ideal) this.trapIfDue(this.unpaid, isStatement);
    else if (isStatement || goesBack) this.trapIfDue(1, isStatement);
    this.unpaid = 0;
  }

  private pay(cycles: number): Code {
    return this.code.get(this.code.left).const(cycles).op(Op.I32Sub);
  }

  private trapIfDue(cycles: number, isStatement: boolean): void {
    const { code } = this;
    this.pay(cycles).tee(code.left).const(0).op(Op.I32LeS);
    code.rarely(() => code.const(isStatement ? 1 : 0).callMeter("trap"));
  }

  private write(instruction: Instruction, index: number): void {
    const { code, context, staleReads } = this;
    const { op, operand, start, end } = instruction;
    const copy = (): Code => code.append(context.module.code.subarray(start, end));
    const access = accessOf(op);
    if (opensBlock(op)) this.depth++;
    else if (op === Op.End) this.depth--;

    if (access) {
      if (access.isStore) this.accesses.store(instruction, index, access);
      else this.accesses.load(instruction, index, access);
      const address = this.flow.addresses.get(index);
      if (address !== undefined) staleReads.afterAccess(address, access.bytes);
    } else if (op === Op.Call && context.module.imports[operand]?.name === PAST_OBJECT) {
      this.accesses.notePastObject();
    } else if (CALLING.includes(op)) {
      if (op === Op.CallIndirect) this.callIndirect(copy);
      else if (op === Op.Call) code.call(context.renumber(operand));
      else code.call(context.renumber(op === Op.MemoryCopy ? context.copy : context.fill));
      staleReads.seeAll();
    } else if (op === Op.Loop) this.openLoop(index, copy);
    else if (isDivision(op)) this.divide(op);
    else if (op === Op.Return) code.op(Op.Br).unsigned(this.depth);
    else if (op === Op.Unreachable) code.fault(Fault.Unreachable);
    else if (op === Op.GlobalGet && operand === STACK_POINTER) this.frame.getPointer();
    else if (op === Op.GlobalSet && operand === STACK_POINTER) this.frame.setPointer();
    else if (op === Op.GlobalSet) throw new Unsupported("globals");
    else if (op === Op.MemorySize) code.const(RAM_END / PAGE_BYTES);
    else if (op === Op.MemoryGrow) code.op(Op.Drop).const(-1);
    else copy();
  }

  private openLoop(index: number, copy: () => void): void {
    const { ideal } = this.context;
    const loop = this.loops.get(index) as Loop;
    const counting = ideal
      ? undefined
      : readCountingLoop(this.instructions, index, loop, this.free);
    const number = !ideal && !counting && mayWait(loop) ? this.context.nextLoop() : undefined;
    const open = (): void => {
      copy();
      if (!ideal) this.pay(TURN_CYCLES).set(this.code.left);
    };
    if (counting) skipCounting(this.code, counting, open);
    else if (number === undefined) open();
    else watchTurns(this.code, loop, number, open);
    for (const variable of this.polled.get(loop) ?? []) this.staleReads.atTurn(variable);
  }

  private callIndirect(copy: () => void): void {
    const { code } = this;
    const pointer = code.temporary("pointer");
    code
      .tee(pointer)
      .op(Op.I32Eqz)
      .rarely(() => code.fault(Fault.NullCall));
    code.get(pointer).saveLeft();
    copy();
    code.restoreLeft();
  }

  private divide(op: Op): void {
    const { code } = this;
    const isWide = op >= Op.I64DivS;
    const type = isWide ? Type.I64 : Type.I32;
    const divisor = code.temporary("divisor", type);
    const constant = (value: number): Code => (isWide ? code.const64(value) : code.const(value));
    code
      .tee(divisor)
      .op(isWide ? Op.I64Eqz : Op.I32Eqz)
      .rarely(() => code.fault(Fault.DivisionByZero));
    if (op !== Op.I32DivS && op !== Op.I64DivS) {
      code.get(divisor).op(op);
      return;
    }
    // The least integer divided by -1 wraps round on a real chip, where WebAssembly would trap.
    const dividend = code.temporary("dividend", type);
    code.set(dividend).get(divisor);
    constant(-1).differ(type).op(Op.If).byte(type).get(dividend).get(divisor).op(op, Op.Else);
    constant(0)
      .get(dividend)
      .op(isWide ? Op.I64Sub : Op.I32Sub, Op.End);
  }
}
