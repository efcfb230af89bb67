import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { childrenOf } from "../syntax.js";
import type { Emitter } from "./emitter.js";
import { Locals } from "./locals.js";
import { peek } from "./peek.js";
import type { Races } from "./races.js";
import { Readings } from "./readings.js";

/** New text for some of a node's children. Undefined leaves a child to the usual rules. */
export type Replace = (child: AnyNode) => string | undefined;

/** The state and the printing methods that all the rules share while they meter one file. */
export class Rewriter {
  /** Those of the function being printed. */
  locals: Locals;
  /** Links of optional chains, each with the variable that is to say whether it was passed. */
  readonly watchedLinks = new Map<AnyNode, string>();
  /** Undefined if the program has no loop to watch. */
  readonly readings: Readings | undefined;

  constructor(
    readonly module: Module,
    readonly emitter: Emitter,
    readonly races: Races,
    readonly clashingNames: Set<string>,
    private readonly rule: (rewriter: Rewriter, node: AnyNode) => string,
  ) {
    this.locals = new Locals(emitter.m);
    const canFollow = (callee: AnyNode): boolean => peek(module, emitter, callee) !== undefined;
    this.readings = emitter.skipping.isWatched ? new Readings(module, canFollow) : undefined;
  }

  /** The metered text of `node`. */
  print(node: AnyNode): string {
    return this.rule(this, node);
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
    return this.emitter.points.push(name === undefined ? place : { ...place, name }) - 1;
  }

  /** The statements that `print` gives, as the body of a function with locals of its own. */
  withLocals(print: () => string, resumesAt?: number): string {
    const outer = this.locals;
    this.locals = new Locals(this.emitter.m, resumesAt);
    const body = print();
    const declaration = this.locals.declaration();
    this.locals = outer;
    // A loop is quicker with the meter in a local variable.
    return `var ${this.emitter.m}=${this.emitter.m}meter;${declaration}${body}`;
  }
}
