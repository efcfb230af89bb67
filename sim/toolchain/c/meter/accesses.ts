// Loads and stores: keeps them in the RAM, splits those of 64 bits, and notices races.
import { Fault, Hazard, RAM_END, RAM_START, Word, WRITERS } from "../../../engine/wasm/abi.js";
import { type Access, type Instruction, Op } from "../wasm/instructions.js";
import { Type } from "../wasm/module.js";
import type { Code } from "./code.js";
import type { DataFlow } from "./data-flow.js";

/** What the function around an access does for it. */
export interface Surroundings {
  /** Lets an interrupt in, between the halves of a 64-bit access. Missing if none could come. */
  betweenHalves?: () => void;
  /** A point that names what the instruction reads or writes, if it has a line of the user's. */
  namedPoint(instruction: Instruction): number | undefined;
}

/** By bytes, the load that gives them as an unsigned 32-bit value. */
export const UNSIGNED_LOADS: Record<number, Op> = {
  1: Op.I32Load8U,
  2: Op.I32Load16U,
  4: Op.I32Load,
};

export const STORES: Record<number, Op> = {
  1: Op.I32Store8,
  2: Op.I32Store16,
  4: Op.I32Store,
  8: Op.I64Store,
};

export class Accesses {
  /** By a load that a store depends on, the locals that say where and when it last read. */
  private readonly reads = new Map<number, { address: number; entries: number }>();
  /** Holds the address of the access under way, offset included. */
  private readonly address: number;
  /** Set once the compiler's check has found that the next access leaves its object. */
  private pastObject: number | undefined;

  constructor(
    private readonly code: Code,
    private readonly flow: DataFlow,
    private readonly around: Surroundings,
    findsRaces: boolean,
  ) {
    this.address = code.temporary("address");
    for (const load of findsRaces ? new Set([...flow.readsBefore.values()].flat()) : []) {
      this.reads.set(load, { address: code.local(Type.I32), entries: code.local(Type.I32) });
    }
  }

  /** The compiler takes NULL for an object of no size, so the fault waits until the address is known. */
  notePastObject(): void {
    this.pastObject ??= this.code.local(Type.I32);
    this.code.const(1).set(this.pastObject);
  }

  load(instruction: Instruction, index: number, access: Access): void {
    const { code, address } = this;
    this.takeAddress(instruction, index, access);
    const read = this.reads.get(index);
    if (read) code.get(address).set(read.address).getWord(Word.Entries).set(read.entries);
    if (access.bytes < 8 || !this.around.betweenHalves) {
      code.get(address).access(instruction.op, 0);
      return;
    }
    const [before, after, value] = ["before", "after", "value"].map((purpose) =>
      code.temporary(purpose, Type.I64),
    ) as [number, number, number];
    code.get(address).access(Op.I64Load, 0).set(before);
    this.around.betweenHalves();
    code.get(address).access(Op.I64Load, 0).tee(after);
    code.const64(32).op(Op.I64ShrU).const64(32).op(Op.I64Shl);
    code.get(before).op(Op.I32WrapI64, Op.I64ExtendI32U, Op.I64Or).tee(value);
    const point = this.flow.readTwice.has(index) ? undefined : this.around.namedPoint(instruction);
    if (point !== undefined) {
      // Torn: a value that was never stored, or one that interrupted code has only half stored.
      code.get(value).get(before).op(Op.I64Ne).get(value).get(after).op(Op.I64Ne, Op.I32And);
      code.get(address).getWord(Word.HalfWritten).op(Op.I32Eq, Op.I32Or);
      code.rarely(() => code.hazard(Hazard.TornRead, point));
    }
    if (access.type === Type.F64) code.op(Op.F64ReinterpretI64);
  }

  store(instruction: Instruction, index: number, access: Access): void {
    const { code, address } = this;
    const isWide = access.bytes === 8;
    const value = code.temporary("value", isWide ? Type.I64 : Type.I32);
    code.asBits(access.type);
    if (access.type === Type.I64 && !isWide) code.op(Op.I32WrapI64);
    if (access.bytes < 4) code.const(256 ** access.bytes - 1).op(Op.I32And);
    code.set(value);
    this.takeAddress(instruction, index, access);
    for (const load of this.flow.readsBefore.get(index) ?? [])
      this.checkForLostUpdate(instruction, load);

    code.get(address).access(UNSIGNED_LOADS[access.bytes] ?? Op.I64Load, 0);
    code.get(value).op(isWide ? Op.I64Ne : Op.I32Ne);
    code.if(() => {
      code.setWord(Word.Unchanged, 0);
      this.writerAddress().getWord(Word.Context).access(Op.I32Store, WRITERS);
    });
    if (isWide && this.around.betweenHalves) this.storeHalves(value, this.around.betweenHalves);
    else
      code
        .get(address)
        .get(value)
        .access(STORES[access.bytes] as Op, 0);
  }

  private storeHalves(value: number, betweenHalves: () => void): void {
    const { code, address } = this;
    const low = (): Code => code.get(value).op(Op.I32WrapI64);
    const high = (): Code => code.get(value).const64(32).op(Op.I64ShrU, Op.I32WrapI64);
    // This may be an ISR, which has interrupted another such store.
    const outer = code.temporary("half written");
    // If only one half changes, the value in between is the old one or the new one.
    code.setWord(Word.HalfWritten, () => {
      code.get(address).getWord(Word.HalfWritten).tee(outer);
      low().get(address).access(Op.I32Load, 0).op(Op.I32Ne);
      high().get(address).access(Op.I32Load, 4).op(Op.I32Ne, Op.I32And, Op.Select);
    });
    code.get(address);
    low().access(Op.I32Store, 0);
    betweenHalves();
    code.get(address);
    high()
      .access(Op.I32Store, 4)
      .setWord(Word.HalfWritten, () => code.get(outer));
  }

  /** An update is lost if the place was last changed by an ISR that began after the read. */
  private checkForLostUpdate(store: Instruction, load: number): void {
    const { code, address } = this;
    const read = this.reads.get(load);
    const point = read && this.around.namedPoint(store);
    if (!read || point === undefined) return;
    code.get(read.address).get(address).op(Op.I32Eq);
    code.if(() => {
      code.const(0).set(read.address);
      this.writerAddress().access(Op.I32Load, WRITERS).get(read.entries).op(Op.I32GtS);
      code.rarely(() => code.hazard(Hazard.LostUpdate, point));
    });
  }

  private writerAddress(): Code {
    return this.code.get(this.address).const(2).op(Op.I32Shl);
  }

  /** Takes the address from the stack. What follows runs only if all of the access is in the RAM. */
  private takeAddress({ operand }: Instruction, index: number, { isStore, bytes }: Access): void {
    const { code, address } = this;
    const known = this.flow.addresses.get(index);
    const last = RAM_END - bytes;
    if (operand !== 0) code.const(operand).op(Op.I32Add);
    code.set(address);
    if (known === undefined || known < RAM_START || known > last) {
      code
        .get(address)
        .const(RAM_START)
        .op(Op.I32Sub)
        .const(last - RAM_START)
        .op(Op.I32GtU);
      code.rarely(() => code.fault(isStore ? Fault.Write : Fault.Read, () => code.get(address)));
    }
    if (this.pastObject !== undefined)
      code.get(this.pastObject).rarely(() => code.fault(Fault.PastObject));
  }
}
