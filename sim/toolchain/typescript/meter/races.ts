import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { type NodeOf, propertyName, traverse } from "../syntax.js";
import { Flow } from "./flow.js";

export type Store = NodeOf<"AssignmentExpression" | "UpdateExpression">;

/** The time from reading a shared place to storing there a value made from that, or clearing it. */
export interface RaceWindow {
  id: number;
  /** Whether the read is in an earlier statement, and the value is carried in a local variable. */
  carried: boolean;
  /**
   * The code in the window might itself write to the place. These counters count such writes, and
   * so tell them from an ISR's.
   */
  counters: number[];
  /** One more counter, for `a[key]` when the key turns out not to be a number. */
  unlessIndexed?: number;
}

/** Finds each read-modify-write of a shared place, which is where an update can be lost. */
export class Races {
  readonly #opened = new Map<AnyNode, RaceWindow>();
  readonly #closed = new Map<AnyNode, RaceWindow>();
  readonly #counters = new Map<string, number>();

  constructor(modules: Module[]) {
    for (const module of modules) {
      const flow = new Flow(module);
      traverse(module.tree, (node) => {
        if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
          this.#examine(module, flow, node);
        }
      });
    }
  }

  get counters(): number {
    return this.#counters.size;
  }

  windowOpenedBy(read: AnyNode): RaceWindow | undefined {
    return this.#opened.get(read);
  }

  windowClosedBy(store: Store): RaceWindow | undefined {
    return this.#closed.get(store);
  }

  /** The counter that stores to places of that name must keep, if any window needs it. */
  counterOf(name: string): number | undefined {
    return this.#counters.get(name);
  }

  #watch(name: string): number {
    const counter = this.#counters.get(name) ?? this.#counters.size;
    this.#counters.set(name, counter);
    return counter;
  }

  #examine(module: Module, flow: Flow, store: Store): void {
    const target = store.type === "UpdateExpression" ? store.argument : store.left;
    if (!module.variables.isShared(target) || !flow.canReadAgain(target)) return;
    const value = store.type === "AssignmentExpression" ? store.right : undefined;

    let reads: AnyNode[] = [];
    let carried = false;
    if (value && store.operator === "=") {
      reads = flow.readsIn(value, target);
      carried = reads.length === 0;
      if (carried) {
        const clears = value.type === "Literal" && value.value === 0;
        reads = clears ? flow.copiesBefore(store, target) : flow.readsBehind(value, target);
      }
      if (reads.length === 0) return;
    }

    const name = placeName(target);
    const mayWriteItself = carried || (value !== undefined && mayWrite(value));
    // Too many built-ins change a length for its counter to be kept.
    if (mayWriteItself && name === ".length") return;
    const watched = target.type === "Identifier" ? [name] : [name, COMPUTED];
    const counters = mayWriteItself ? watched.map((each) => this.#watch(each)) : [];
    const unlessIndexed = mayWriteItself && name === ELEMENTS ? this.#watch(DOTTED) : undefined;

    const earlier = reads.map((read) => this.#opened.get(read)).find((each) => each?.carried);
    const window = earlier ?? { id: this.#closed.size, carried, counters, unlessIndexed };
    this.#closed.set(store, window);
    for (const read of reads) if (!this.#opened.has(read)) this.#opened.set(read, window);
  }
}

/** A name that all the ways of writing to one place are likely to share. */
export function placeName(target: AnyNode): string {
  if (target.type === "Identifier") return target.name;
  if (target.type !== "MemberExpression") return "";
  const name = propertyName(target);
  return name === undefined ? ELEMENTS : `.${name}`;
}

/** One array can have many names, so the elements of all of them share a counter. */
export const ELEMENTS = "[]";

/** `a[key]` and `a.name` can be one place, so all writes of each form have a counter too. */
export const COMPUTED = "[*]";
export const DOTTED = ".*";

function mayWrite(value: AnyNode): boolean {
  let found = false;
  traverse(value, (node) => {
    found ||= /^(Call|New|TaggedTemplate|Assignment|Update|Yield|Member)Expression$/.test(
      node.type,
    );
    return !found;
  });
  return found;
}
