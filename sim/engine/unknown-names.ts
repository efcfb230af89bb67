// Words the fault of firmware that uses a name that does not exist, alike on every engine.
import type { Hal } from "../../hal/hal.js";
import type { CpuMeter } from "../../hal/mcu/cpu-meter.js";
import { asText, describeError } from "../../hal/mcu/wording.js";
import { nearMiss } from "./typos.js";

/** A read of something that the HAL lacks. That alone is no fault: it gives `undefined`. */
interface Miss {
  /** "hal" or "hal.gpio". */
  owner: string;
  name: string;
  point: number;
}

/** Built-ins ask any object for these. */
const PROBED = ["toJSON", "length"];
const NOT_DEFINED = /^ReferenceError: '?([^\s']+)'? is not defined$/;
const USED_UNDEFINED = /^TypeError: .*(not a function|undefined)/;

/** By owner. They last for many runs, as new prototypes would undo what the JIT has learnt. */
const prototypes = new Map<string, object>();
let noteMiss: (owner: string, name: string) => void = () => {};

/** Only a read that finds nothing on the object itself gets here, so a real call costs no more. */
function prototypeFor(owner: string): object {
  const prototype =
    prototypes.get(owner) ??
    new Proxy(
      {},
      {
        get(target, key, receiver): unknown {
          const isMiss = typeof key === "string" && !(key in target) && !PROBED.includes(key);
          if (isMiss) noteMiss(owner, key);
          return Reflect.get(target, key, receiver);
        },
      },
    );
  prototypes.set(owner, prototype);
  return prototype;
}

export class UnknownNames {
  /** What `hal` and each of its peripherals has, by the name that firmware calls it. */
  private readonly members = new Map<string, string[]>();
  private miss: Miss | undefined;

  /** Call it before `hal` is frozen. */
  constructor(
    hal: Hal,
    private readonly meter: CpuMeter,
  ) {
    this.watch("hal", hal);
    for (const [name, part] of Object.entries(hal)) {
      if (typeof part === "object" && !ArrayBuffer.isView(part)) this.watch(`hal.${name}`, part);
    }
    noteMiss = (owner, name) => {
      this.miss = { owner, name: asText(name), point: meter.at };
    };
  }

  /** At each boot. */
  reset(): void {
    this.miss = undefined;
  }

  /** The message for an uncaught exception, if an unknown name explains it. */
  explain(error: unknown): string | undefined {
    if (!(error instanceof TypeError || error instanceof ReferenceError)) return undefined;
    const said = describeError(error);
    const [, undeclared] = NOT_DEFINED.exec(said) ?? [];
    if (undeclared) {
      return `uncaught ReferenceError: ${undeclared} is not defined. Check its spelling, and declare or import it: the chip has no globals of Node or of a browser.`;
    }
    if (!this.miss || !USED_UNDEFINED.test(said)) return undefined;
    const { owner, name, point } = this.miss;
    const remedy = this.remedyFor(this.miss);
    return point === this.meter.thrownAt
      ? `${owner}.${name} does not exist. ${remedy}`
      : `uncaught ${said}. Before that, firmware read ${owner}.${name}, which does not exist. ${remedy}`;
  }

  private watch(owner: string, part: object): void {
    this.members.set(owner, Object.keys(part));
    Object.setPrototypeOf(part, prototypeFor(owner));
  }

  private remedyFor({ owner, name }: Miss): string {
    const members = this.members.get(owner) ?? [];
    const typo = nearMiss(name, members);
    if (typo) return `Did you mean ${owner}.${typo}?`;
    const [home, other] = [...this.members].filter(([, names]) => names.includes(name));
    const elsewhere = home && !other ? ` There is a ${home[0]}.${name}.` : "";
    return `${owner} has: ${members.join(", ")}.${elsewhere}`;
  }
}
