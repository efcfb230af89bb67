// Decides which loops of a program may be skipped, and whether its changes can all be seen.
import type { AnyNode } from "acorn";
import { HOOKS } from "../../../engine/language/hidden-changes.js";
import type { Module } from "../module.js";
import { isFunction, type NodeOf, propertyName, traverse } from "../syntax.js";
import { declaredWith, type Variable } from "../variables.js";
import { chipsHal } from "./callees.js";

export type Loop = NodeOf<"WhileStatement" | "DoWhileStatement" | "ForStatement">;

/** With more than this many, comparing them costs too much. */
const MOST_LOCALS = 32;

export class Skipping {
  /** The names of the firmware's getters. A property of such a name must not be read twice. */
  readonly getters = new Set<string>();
  /** The variable that is sure to hold the chip's own `hal`, if there is one. */
  readonly hal: Variable | undefined;
  /** Each loop that may be waiting, with the locals that it carries from one turn to the next. */
  readonly #loops = new Map<AnyNode, string[]>();

  constructor(modules: Module[]) {
    this.hal = chipsHal(modules);
    let hidden = false;
    for (const module of modules) {
      hidden ||= module.tree.body.some((statement) => module.isHelper(statement));
      traverse(module.tree, (node) => {
        hidden ||= hidesChanges(module, node);
        if (isGetter(node)) this.getters.add(keyOf(node) ?? "");
        if (!isLoop(node) || alwaysCounts(module, node)) return;
        const locals = carriedLocals(module, node);
        if (locals) this.#loops.set(node, locals);
      });
    }
    if (hidden) this.#loops.clear();
  }

  /** Whether the program has to report its changes. */
  get isWatched(): boolean {
    return this.#loops.size > 0;
  }

  /** Undefined if the loop is not watched. */
  localsOf(loop: AnyNode): string[] | undefined {
    return this.#loops.get(loop);
  }
}

export function isLoop(node: AnyNode): node is Loop {
  return /^(While|DoWhile|For)Statement$/.test(node.type);
}

type Keyed = NodeOf<"Property" | "MethodDefinition" | "PropertyDefinition">;

function isGetter(node: AnyNode): node is Keyed {
  return (node.type === "Property" || node.type === "MethodDefinition") && node.kind === "get";
}

function keyOf({ key, computed }: Keyed): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return !computed && key.type === "Identifier" ? key.name : undefined;
}

/**
 * Whether `node` lets a built-in change something with no call to show for it. What shows only as
 * the program runs is left to `checkKey` and to sim/engine/language/hidden-changes.ts.
 */
function hidesChanges(module: Module, node: AnyNode): boolean {
  if (node.type === "Identifier") {
    return /^(Proxy|Reflect|Symbol)$/.test(node.name) && module.variables.free.includes(node);
  }
  if (isGetter(node) && keyOf(node) === undefined) return true;
  if (node.type === "Property" || node.type === "PropertyDefinition") {
    return HOOKS.includes(keyOf(node) ?? "") && !(node.value && isFunction(node.value));
  }
  if (node.type !== "MemberExpression") return false;
  const parent = module.parentOf(node);
  if (parent.type === "CallExpression" && parent.callee === node) return false;
  const name = propertyName(node);
  return name === undefined ? node.object.type === "Super" : HOOKS.includes(name);
}

/** Whether every turn counts something up or down, so that watching the loop would be wasted. */
function alwaysCounts(module: Module, loop: Loop): boolean {
  const counts = (node: AnyNode): boolean => {
    if (node.type === "SequenceExpression") return node.expressions.some(counts);
    if (node.type === "ExpressionStatement") return counts(node.expression);
    const isStep =
      node.type === "AssignmentExpression" &&
      /^[+-]=$/.test(node.operator) &&
      node.right.type === "Literal" &&
      Boolean(node.right.value);
    const counter = node.type === "UpdateExpression" ? node.argument : isStep && node.left;
    if (!counter) return false;
    const variable = module.variables.of(counter);
    return !variable || !isInside(variable.scope.block as AnyNode, loop.body);
  };
  if (loop.type === "ForStatement" && loop.update && counts(loop.update)) return true;
  for (const statement of loop.body.type === "BlockStatement" ? loop.body.body : [loop.body]) {
    if (counts(statement)) return true;
    let continues = false;
    traverse(statement, ({ type }) => {
      continues ||= type === "ContinueStatement";
    });
    if (continues) break;
  }
  return false;
}

/**
 * The variables that the loop writes, that outlive a turn, and that no other function can see.
 * Undefined if they cannot be compared.
 */
function carriedLocals(module: Module, loop: Loop): string[] | undefined {
  const { variables } = module;
  const carried = new Set<Variable>();
  const seen = new Set<Variable>();
  traverse(loop, (node) => {
    const variable = variables.of(node);
    if (!variable || seen.has(variable)) return !isFunction(node);
    seen.add(variable);
    if (variables.isShared(node) || isInside(variable.scope.block as AnyNode, loop.body))
      return false;
    const isWritten = variable.references.some(
      (reference) => reference.isWrite() && isInside(reference.identifier as AnyNode, loop),
    );
    if (isWritten) carried.add(variable);
    return false;
  });
  // Reading a variable before its declaration has run would throw.
  const isReadable = (variable: Variable): boolean =>
    declaredWith(variable) === "var" ||
    (variable.scope.type !== "switch" &&
      (variable.identifiers[0] as AnyNode).start < loop.body.start);
  const locals = [...carried];
  return locals.length <= MOST_LOCALS && locals.every(isReadable)
    ? locals.map(({ name }) => name)
    : undefined;
}

function isInside(inner: AnyNode, outer: AnyNode): boolean {
  return inner.start >= outer.start && inner.end <= outer.end;
}
