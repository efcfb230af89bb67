import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { isFunction, propertyName, traverse } from "../syntax.js";
import type { Variable } from "../variables.js";

/** How far a stored value is traced back through local variables. */
const MAX_LOCALS = 16;
/** An expression with more operands than this is a table, and is not followed. */
const MAX_OPERANDS = 64;
/** How many statements before a counter is cleared its value may have been copied. */
const MAX_LOOK_BACK = 8;

/** Where, within one function, a value came from. */
export class Flow {
  readonly #operands = new Map<AnyNode, Map<string, AnyNode[]>>();
  readonly #sources = new Map<Variable, AnyNode[] | undefined>();
  readonly #privateAccessors = new Set<string>();

  constructor(private readonly module: Module) {
    traverse(module.tree, (node) => {
      if (node.type === "MethodDefinition" && node.key.type === "PrivateIdentifier") {
        this.#privateAccessors.add(`#${node.key.name}`);
      }
    });
  }

  /** Whether what `target` holds can be seen without running a getter. */
  canReadAgain(target: AnyNode): boolean {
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
    const enclosing = this.#functionOf(value);
    const trace = (expression: AnyNode): AnyNode[] =>
      [...this.#operandsOf(expression).values()].flatMap(([operand]) => {
        const local = operand && this.module.variables.of(operand);
        if (!local || visited.has(local) || visited.size >= MAX_LOCALS) {
          return (local && visited.get(local)) ?? [];
        }
        visited.set(local, []);
        const sources = this.#sourcesOf(local) ?? [];
        if (sources.some((source) => this.#functionOf(source) !== enclosing)) return [];
        const reads = sources.map((source) => [...this.readsIn(source, target), ...trace(source)]);
        // If the local may hold another value by then, the store may not depend on the read.
        const alwaysHoldsRead = sources.every(
          (source, index) => reads[index]?.length || this.readsIn(source, operand).length,
        );
        if (alwaysHoldsRead) visited.set(local, [...new Set(reads.flat())]);
        return visited.get(local) ?? [];
      });
    return trace(value);
  }

  /**
   * The reads in `total += count; …; count = 0`, where `store` is the last. A test, as in
   * `while (count < 10) …; count = 0`, takes nothing from the counter, and ends the search.
   */
  copiesBefore(store: AnyNode, target: AnyNode): AnyNode[] {
    const statement = this.module.parentOf(store);
    if (statement.type !== "ExpressionStatement") return [];
    const block = this.module.parentOf(statement);
    if (block.type !== "BlockStatement") return [];
    const index = block.body.indexOf(statement);
    for (const earlier of block.body.slice(Math.max(0, index - MAX_LOOK_BACK), index).reverse()) {
      const copies = valuesKeptBy(earlier).flatMap((value) => this.readsIn(value, target));
      if (copies.length > 0 || this.readsIn(earlier, target).length > 0) return copies;
    }
    return [];
  }

  /** Every value that is assigned to `variable`, or undefined if there are many or some are unknown. */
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
    if (sources && sources.length > MAX_LOCALS) sources = undefined;
    this.#sources.set(variable, sources);
    return sources;
  }

  /** By their text, the variables and properties whose values `expression` reads. */
  #operandsOf(expression: AnyNode): Map<string, AnyNode[]> {
    const known = this.#operands.get(expression);
    if (known) return known;
    const operands = new Map<string, AnyNode[]>();
    let count = 0;
    traverse(expression, (node) => {
      if (isFunction(node) || /^(Class|Assignment|Update|Chain)Expression$/.test(node.type)) {
        return false;
      }
      if (!this.#isRead(node)) return true;
      if (++count > MAX_OPERANDS) return false;
      const text = this.module.codeOf(node);
      if (!operands.has(text)) operands.set(text, []);
      return operands.get(text)?.push(node);
    });
    if (count > MAX_OPERANDS) operands.clear();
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

/** What a declaration or an assignment puts in its variables. */
function valuesKeptBy(statement: AnyNode): AnyNode[] {
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.flatMap(({ init }) => init ?? []);
  }
  const expression = statement.type === "ExpressionStatement" ? statement.expression : undefined;
  return expression?.type === "AssignmentExpression" ? [expression.right] : [];
}
