import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { descend, isFunction, type NodeOf, propertyName } from "../syntax.js";
import type { Variable } from "../variables.js";

export type Store = NodeOf<"AssignmentExpression" | "UpdateExpression">;

/** The time between reading a shared place and storing there a value made from what was read. */
export interface Window {
  id: number;
  /** Whether the read is in an earlier statement, and the value is carried in a local variable. */
  carried: boolean;
  /**
   * Set if the code in the window might itself write to the place: the index of the tally that
   * tells its writes from an ISR's.
   */
  tally?: number;
}

/** How far a stored value is traced back through local variables. */
const MAX_CARRIERS = 16;

/** Finds each read-modify-write of a shared place, which is where an update can be lost. */
export class Races {
  readonly #opened = new Map<AnyNode, Window>();
  readonly #closed = new Map<AnyNode, Window>();
  readonly #tallies = new Map<string, number>();

  constructor(modules: Module[]) {
    for (const module of modules) {
      const flow = new Flow(module);
      descend(module.tree, (node) => {
        if (node.type === "AssignmentExpression" || node.type === "UpdateExpression") {
          this.#examine(module, flow, node);
        }
      });
    }
  }

  get tallies(): number {
    return this.#tallies.size;
  }

  windowOpenedBy(read: AnyNode): Window | undefined {
    return this.#opened.get(read);
  }

  windowClosedBy(store: Store): Window | undefined {
    return this.#closed.get(store);
  }

  /** The tally that stores to places of that name must keep, if any window needs it. */
  tallyOf(name: string): number | undefined {
    return this.#tallies.get(name);
  }

  #examine(module: Module, flow: Flow, store: Store): void {
    const target = store.type === "UpdateExpression" ? store.argument : store.left;
    if (!module.variables.isShared(target) || !flow.canLookAgain(target)) return;
    const value = store.type === "AssignmentExpression" ? store.right : undefined;

    let reads: AnyNode[] = [];
    let carried = false;
    if (value && store.operator === "=") {
      reads = flow.readsIn(value, target);
      carried = reads.length === 0;
      if (carried) reads = flow.readsBehind(value, target);
      if (reads.length === 0) return;
    }

    const name = placeName(target);
    const isWide = carried || (value !== undefined && mayWrite(value));
    // Too many built-ins change a length for its tally to be kept.
    if (isWide && name === ".length") return;
    if (isWide && !this.#tallies.has(name)) this.#tallies.set(name, this.#tallies.size);

    const earlier = reads.map((read) => this.#opened.get(read)).find((each) => each?.carried);
    const tally = isWide ? this.#tallies.get(name) : undefined;
    const window = earlier ?? { id: this.#closed.size, carried, tally };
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

/** One array goes by many names, so the elements of all of them share a tally. */
export const ELEMENTS = "[]";

function mayWrite(value: AnyNode): boolean {
  let found = false;
  descend(value, (node) => {
    found ||= /^(Call|New|TaggedTemplate|Assignment|Update|Yield|Member)Expression$/.test(
      node.type,
    );
    return !found;
  });
  return found;
}

/** Where, within one function, a value came from. */
class Flow {
  readonly #operands = new Map<AnyNode, Map<string, AnyNode[]>>();
  readonly #sources = new Map<Variable, AnyNode[] | undefined>();
  readonly #privateAccessors = new Set<string>();

  constructor(private readonly module: Module) {
    descend(module.tree, (node) => {
      if (node.type === "MethodDefinition" && node.key.type === "PrivateIdentifier") {
        this.#privateAccessors.add(`#${node.key.name}`);
      }
    });
  }

  /** Whether what `target` holds can be seen without running a getter. */
  canLookAgain(target: AnyNode): boolean {
    if (target.type !== "MemberExpression") return true;
    return (
      target.object.type !== "Super" && !this.#privateAccessors.has(propertyName(target) ?? "")
    );
  }

  /** The reads of `target` in the expression `value`. */
  readsIn(value: AnyNode, target: AnyNode): AnyNode[] {
    const { variables } = this.module;
    const alike = this.#operandsOf(value).get(this.module.codeOf(target)) ?? [];
    return alike.filter((read) => variables.of(read) === variables.of(target));
  }

  /** The reads of `target` that reach `value` through local variables. */
  readsBehind(value: AnyNode, target: AnyNode): AnyNode[] {
    const visited = new Map<Variable, AnyNode[]>();
    const home = this.#functionOf(value);
    const trace = (expression: AnyNode): AnyNode[] =>
      [...this.#operandsOf(expression).values()].flatMap(([operand]) => {
        const carrier = operand && this.module.variables.of(operand);
        if (!carrier || visited.has(carrier) || visited.size >= MAX_CARRIERS) {
          return (carrier && visited.get(carrier)) ?? [];
        }
        visited.set(carrier, []);
        const sources = this.#sourcesOf(carrier) ?? [];
        if (sources.some((source) => this.#functionOf(source) !== home)) return [];
        const reads = sources.map((source) => [...this.readsIn(source, target), ...trace(source)]);
        // If it may hold something else by then, the store may be a blind one.
        const isFaithful = sources.every(
          (source, index) => reads[index]?.length || this.readsIn(source, operand).length,
        );
        if (isFaithful) visited.set(carrier, [...new Set(reads.flat())]);
        return visited.get(carrier) ?? [];
      });
    return trace(value);
  }

  /** Every value that is put in `variable` outright, or undefined if they are not few and plain. */
  #sourcesOf(variable: Variable): AnyNode[] | undefined {
    if (this.#sources.has(variable)) return this.#sources.get(variable);
    let sources: AnyNode[] | undefined = variable.defs[0]?.type === "Variable" ? [] : undefined;
    for (const reference of variable.references) {
      if (!reference.isWrite()) continue;
      const write = this.module.parentOf(reference.identifier as AnyNode);
      if (write.type === "VariableDeclarator" && write.init) sources?.push(write.init);
      else if (write.type === "AssignmentExpression" && write.operator === "=") {
        sources?.push(write.right);
      } else if (
        reference.isWriteOnly() ||
        this.#functionOf(write) !== variable.scope.variableScope.block
      ) {
        sources = undefined;
      }
    }
    if (sources && sources.length > MAX_CARRIERS) sources = undefined;
    this.#sources.set(variable, sources);
    return sources;
  }

  /** By their text, the variables and properties whose values `expression` reads. */
  #operandsOf(expression: AnyNode): Map<string, AnyNode[]> {
    const known = this.#operands.get(expression);
    if (known) return known;
    const operands = new Map<string, AnyNode[]>();
    descend(expression, (node) => {
      if (isFunction(node) || /^(Class|Assignment|Update|Chain)Expression$/.test(node.type)) {
        return false;
      }
      if (!this.#isRead(node)) return true;
      const text = this.module.codeOf(node);
      if (!operands.has(text)) operands.set(text, []);
      return operands.get(text)?.push(node);
    });
    this.#operands.set(expression, operands);
    return operands;
  }

  #isRead(node: AnyNode): boolean {
    const parent = this.module.parentOf(node);
    if (parent.type === "CallExpression" && parent.callee === node) return false;
    if (parent.type === "TaggedTemplateExpression") return false;
    if (parent.type === "UnaryExpression" && parent.operator === "delete") return false;
    if (parent.type === "Property" && parent.shorthand) return false;
    return node.type === "MemberExpression" || this.module.variables.of(node) !== undefined;
  }

  /** The function, initialiser or file whose locals `node` would use. */
  #functionOf(node: AnyNode): unknown {
    let inner = node;
    let outer = this.module.parentOf(inner);
    while (!isFunction(outer) && !/Program|StaticBlock|PropertyDefinition/.test(outer.type)) {
      inner = outer;
      outer = this.module.parentOf(inner);
    }
    return isFunction(outer) && inner !== outer.body ? inner : outer;
  }
}
