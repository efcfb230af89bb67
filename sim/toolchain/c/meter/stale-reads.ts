// Notices a missing `volatile` as it does harm: an ISR has changed a variable that a loop reads in
// the source, and the optimised loop goes round and round without looking at it.
import { Hazard, Word, WRITERS } from "../../../engine/wasm/abi.js";
import { Op } from "../wasm/instructions.js";
import { Type } from "../wasm/module.js";
import { UNSIGNED_LOADS } from "./accesses.js";
import type { Code } from "./code.js";

/** A variable that a loop of the source reads, and that is not volatile. */
export interface PolledVariable {
  address: number;
  bytes: number;
  /** Where the source reads it. */
  point(): number;
}

/** Locals: the value when this function could last have seen it, and the turns since that changed. */
interface Watch {
  bytes: number;
  seen: number;
  blindTurns: number;
}

/** A loop that does read the variable is blind for one turn at most. */
const BLIND_TURNS = 4;
const MOST_WATCHES = 16;

export class StaleReads {
  /** By address. */
  private readonly watches = new Map<number, Watch>();

  /** `variables` are those of all the function's loops. */
  constructor(
    private readonly code: Code,
    variables: PolledVariable[],
  ) {
    for (const { address, bytes } of variables) {
      if (this.watches.has(address) || this.watches.size === MOST_WATCHES) continue;
      const [seen, blindTurns] = [code.local(Type.I32), code.local(Type.I32)];
      this.watches.set(address, { bytes: Math.min(bytes, 4), seen, blindTurns });
    }
  }

  /** As the function begins, and after a call, which may have read any of them. */
  seeAll(): void {
    for (const [address, watch] of this.watches) this.see(address, watch);
  }

  afterAccess(start: number, bytes: number): void {
    for (const [address, watch] of this.watches) {
      if (start < address + watch.bytes && address < start + bytes) this.see(address, watch);
    }
  }

  atTurn({ address, point }: PolledVariable): void {
    const { code } = this;
    const watch = this.watches.get(address);
    if (!watch) return;
    const { seen, blindTurns } = watch;
    this.load(address, watch).get(seen).op(Op.I32Ne);
    code.if(() => {
      code.get(blindTurns).const(BLIND_TURNS).op(Op.I32LtS);
      code
        .const(4 * address)
        .access(Op.I32Load, WRITERS)
        .getWord(Word.Context)
        .op(Op.I32GtS, Op.I32And);
      code.if(() => {
        // These few turns must not be skipped.
        code.setWord(Word.Unchanged, 0);
        code.get(blindTurns).const(1).op(Op.I32Add).tee(blindTurns).const(BLIND_TURNS).op(Op.I32Eq);
        code.if(() => code.hazard(Hazard.MissingVolatile, point()));
      });
    });
  }

  private see(address: number, watch: Watch): void {
    this.load(address, watch).set(watch.seen).const(0).set(watch.blindTurns);
  }

  private load(address: number, { bytes }: Watch): Code {
    return this.code.const(address).access(UNSIGNED_LOADS[bytes] as Op, 0);
  }
}
