// Finds the readings of `millis`, `micros` and `elapsed` that firmware compares with a deadline.
// It follows each through sums, remainders and local constants, and finds every other use of it.
import type { AnyNode } from "acorn";
import type { Slope } from "../../../../hal/mcu/meter.js";
import type { Module } from "../module.js";
import { type NodeOf, propertyName, traverse } from "../syntax.js";
import { declaredWith, type Variable } from "../variables.js";

type Binary = NodeOf<"BinaryExpression">;

/** An expression whose value moves by `slope` at each count of the clock that `read` reads. */
export interface Moving {
  read: AnyNode;
  slope: Slope;
  /** The operand, or the variable's initial value, that makes it move. */
  from?: AnyNode;
}

export const COMPARISON = /^([<>]=?|[=!]==?)$/;
const READS_CLOCK = /^(millis|micros|elapsed)$/;

export class Readings {
  readonly #moving = new Map<AnyNode, Moving | undefined>();
  /** The comparisons, and each expression between one of them and its reading. */
  readonly #followed = new Map<AnyNode, Moving>();
  /** By statement, the followed readings that it uses in any other way. */
  readonly #otherUses = new Map<AnyNode, Set<AnyNode>>();

  /** `canFollow` says whether the function that a call calls can be named a second time. */
  constructor(
    private readonly module: Module,
    private readonly canFollow: (callee: AnyNode) => boolean,
  ) {
    const variables = new Map<Variable, AnyNode>();
    traverse(module.tree, (node) => {
      // In source order, so that a long chain of constants needs no deep recursion.
      if (node.type === "VariableDeclarator" && node.init) this.#movingOf(node.init);
      if (node.type !== "BinaryExpression" || !COMPARISON.test(node.operator)) return;
      let link: AnyNode | undefined = node;
      let moving = this.#movingSideOf(node);
      while (link && moving && !this.#followed.has(link)) {
        this.#followed.set(link, moving);
        const variable = module.variables.of(link);
        if (variable) variables.set(variable, moving.read);
        link = moving.from;
        moving = link && this.#movingOf(link);
      }
    });
    for (const [{ references }, read] of variables) {
      for (const { identifier, init } of references) {
        if (init || this.#followed.has(identifier as AnyNode)) continue;
        const statement = this.#statementOf(identifier as AnyNode);
        this.#otherUses.set(statement, (this.#otherUses.get(statement) ?? new Set()).add(read));
      }
    }
  }

  followed(node: AnyNode): Moving | undefined {
    return this.#followed.get(node);
  }

  otherUsesIn(statement: AnyNode): AnyNode[] {
    return [...(this.#otherUses.get(statement) ?? [])];
  }

  #movingOf(node: AnyNode): Moving | undefined {
    if (!this.#moving.has(node)) this.#moving.set(node, this.#examine(node));
    return this.#moving.get(node);
  }

  #examine(node: AnyNode): Moving | undefined {
    if (node.type === "CallExpression") {
      return this.#readsClock(node) ? { read: node, slope: 1 } : undefined;
    }
    if (node.type === "Identifier") return this.#through(this.#constantValueOf(node));
    if (node.type !== "BinaryExpression") return undefined;
    const { operator, left, right } = node;
    if (operator === "%" || (operator === ">>>" && this.module.codeOf(right) === "0")) {
      return this.#through(left);
    }
    const moving = /^[+-]$/.test(operator) ? this.#movingSideOf(node) : undefined;
    if (operator !== "-" || moving?.from !== right) return moving;
    return { ...moving, slope: moving.slope > 0 ? -1 : 1 };
  }

  #through(from: AnyNode | undefined): Moving | undefined {
    const moving = from && this.#movingOf(from);
    return moving && { ...moving, from };
  }

  /** If both sides move, as in `now - startedAt`, the earlier reading counts as used in another way. */
  #movingSideOf(node: Binary): Moving | undefined {
    const [left, right] = [this.#through(node.left), this.#through(node.right)];
    return !left || (right && right.read.start > left.read.start) ? right : left;
  }

  /** Whether it really is the HAL's function shows only as the program runs. */
  #readsClock({ callee, arguments: given }: NodeOf<"CallExpression">): boolean {
    const name =
      callee.type === "MemberExpression" ? propertyName(callee) : this.module.codeOf(callee);
    if (!READS_CLOCK.test(name ?? "") || !this.canFollow(callee)) return false;
    // The callee is looked at again after the call, so no argument may replace it.
    let assigns = false;
    for (const argument of given) {
      traverse(argument, ({ type }) => {
        assigns ||= /^(Assignment|Update)Expression$/.test(type);
      });
    }
    return !assigns;
  }

  /** For a variable that keeps its first value, and that only later statements of its function use. */
  #constantValueOf(name: AnyNode): AnyNode | undefined {
    const { module } = this;
    const variable = module.variables.of(name);
    if (!variable || module.variables.isShared(name)) return undefined;
    if (!/^(const|let)$/.test(declaredWith(variable) ?? "")) return undefined;
    const declarator = variable.defs[0]?.node as NodeOf<"VariableDeclarator">;
    const declaration = module.parentOf(declarator);
    if (declarator.id.type !== "Identifier" || isLoopHead(module, declaration)) return undefined;
    const { init: value } = declarator;
    if (!value || name.start < declaration.end || !this.#movingOf(value)) return undefined;
    const isConstant = variable.references.every(
      (reference) =>
        reference.init ||
        (reference.isReadOnly() && (reference.identifier as AnyNode).start >= declaration.end),
    );
    return isConstant ? value : undefined;
  }

  #statementOf(expression: AnyNode): AnyNode {
    let node = expression;
    while (!/(Statement|Declaration)$/.test(node.type) || isLoopHead(this.module, node)) {
      node = this.module.parentOf(node);
    }
    return node;
  }
}

function isLoopHead(module: Module, node: AnyNode): boolean {
  const loop = module.parentOf(node);
  const isFor = /^For(In|Of)?Statement$/.test(loop.type);
  return isFor && "body" in loop && loop.body !== node;
}
