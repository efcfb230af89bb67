import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { isJson } from "../strip.js";
import { childrenOf, isFunction } from "../syntax.js";
import { meterCall, meterLink, meterNew, meterSpread } from "./builtins.js";
import { meterField, meterFunction, meterStaticBlock, meterYield } from "./functions.js";
import { isWrapper } from "./glue.js";
import { Locals } from "./locals.js";
import { isPatternTarget, mayOverride, printOverridingTarget } from "./overrides.js";
import type { Protocol } from "./protocol.js";
import type { Races } from "./races.js";
import { keepClassName, keepHoistedNames, keepName } from "./renaming.js";
import { meterStatement } from "./statements.js";
import { meterRead, meterStore } from "./stores.js";

/** New text for some of a node's children. Undefined leaves a child to the usual rules. */
export type Replace = (child: AnyNode) => string | undefined;

/** Prints one file again, with the meter in it. */
export class Rewriter {
  /** Those of the function being printed. */
  locals: Locals;
  /** Links of optional chains, each with the variable that is to say whether it was passed. */
  readonly watchedLinks = new Map<AnyNode, string>();

  constructor(
    readonly module: Module,
    readonly protocol: Protocol,
    readonly races: Races,
    readonly rivals: Set<string>,
  ) {
    this.locals = new Locals(protocol.m);
  }

  rewrite(): string {
    const { module } = this;
    if (isJson(module.name)) return module.code;
    const body = this.copy(module.tree, (statement) =>
      module.isHelper(statement) ? module.codeOf(statement) : undefined,
    );
    return this.locals.declaration() + keepHoistedNames(this, module.tree.body) + body;
  }

  /** The metered text of `node`. */
  print(node: AnyNode): string {
    if (/Statement$|Declaration$/.test(node.type)) return meterStatement(this, node);
    if (this.races.windowOpenedBy(node)) return meterRead(this, node);
    if (isFunction(node)) {
      if (isWrapper(this.module, node)) return this.copy(node);
      const text = meterFunction(this, node);
      return keepName(this, node, text) ?? text;
    }
    switch (node.type) {
      case "ClassBody":
        return keepClassName(this, node, this.copy(node));
      case "StaticBlock":
        return meterStaticBlock(this, node);
      case "PropertyDefinition":
        return meterField(this, node);
      case "YieldExpression":
        return meterYield(this, node);
      case "AssignmentExpression":
      case "UpdateExpression":
        return meterStore(this, node);
      case "CallExpression":
        return meterCall(this, node);
      case "MemberExpression":
        return isPatternTarget(this, node) && mayOverride(this, node)
          ? printOverridingTarget(this, node)
          : meterLink(this, node);
      case "BinaryExpression":
        if (node.operator !== "**") return this.copy(node);
        return `(${this.protocol.operate(this.operand(node.left), "**", this.operand(node.right))})`;
      case "NewExpression":
        return meterNew(this, node);
      case "SpreadElement":
        return meterSpread(this, node);
      default:
        return this.copy(node);
    }
  }

  /** The metered text of an expression, safe to use as an operand. */
  operand(node: AnyNode): string {
    return `(${this.print(node)})`;
  }

  /** The text of `node` as it is, but for its children, which are metered. */
  copy(node: AnyNode, replace?: Replace): string {
    const { code } = this.module;
    let text = "";
    let copied = node.start;
    for (const child of childrenOf(node)) {
      text += code.slice(copied, child.start) + (replace?.(child) ?? this.print(child));
      copied = child.end;
    }
    return text + code.slice(copied, node.end);
  }

  /** Adds a point at the line of `node`, and returns its index. */
  point(node: AnyNode, name?: string): number {
    const place = { file: this.module.name, line: this.module.lineOf(node) };
    return this.protocol.addPoint(name === undefined ? place : { ...place, name });
  }

  /** The statements that `print` gives, as the body of a function with locals of its own. */
  withLocals(print: () => string, resumesAt?: number): string {
    const outer = this.locals;
    this.locals = new Locals(this.protocol.m, resumesAt);
    const body = print();
    const declaration = this.locals.declaration();
    this.locals = outer;
    return this.protocol.prologue + declaration + body;
  }
}
