// Clears `Meter.unchanged` wherever firmware may change its memory. Each check runs only while that
// is still set, and has no effect that firmware could see.
import type { AnyNode } from "acorn";
import { COPYING } from "../../../engine/language/harmless.js";
import type { Module } from "../module.js";
import { isFunction, type NodeOf, propertyName, targetsOf } from "../syntax.js";
import { isHarmlessMember, isOwnFunction } from "./callees.js";
import { peek } from "./peek.js";
import type { Rewriter } from "./rewriter.js";

type Call = NodeOf<"CallExpression">;

/** The expression for something that always counts as a change, if the program has to report it. */
export function noteChange({ emitter }: Rewriter): string[] {
  return emitter.skipping.isWatched ? [`${emitter.m}.unchanged=false`] : [];
}

function noteChangeUnless(rewriter: Rewriter, test: string | undefined): string[] {
  const { m, skipping } = rewriter.emitter;
  if (test === undefined || !skipping.isWatched) return noteChange(rewriter);
  return [`${m}.unchanged&&(${m}.unchanged=${test})`];
}

/** For a store of `value` in a shared place. `object` and `key` must be free of effects. */
export function noteStore(
  rewriter: Rewriter,
  target: AnyNode,
  { text, object, key }: { text: string; object?: string; key?: string },
  value: string,
): string[] {
  const { m, skipping } = rewriter.emitter;
  let test: string | undefined = `${m}same(${text},${value})`;
  if (target.type === "MemberExpression") {
    if (object === "super" || skipping.getters.has(propertyName(target) ?? "")) test = undefined;
    else if (key) test = `${m}holds(${object},${key},${value})`;
  }
  return noteChangeUnless(rewriter, test);
}

/** For a declaration, or the head of a for…of or for…in, that writes to a shared place again. */
export function noteRewrite(rewriter: Rewriter, head: AnyNode): string[] {
  const isDeclaration = head.type === "VariableDeclaration";
  // Each run of a `let` or a `const` makes a new variable.
  if (isDeclaration && head.kind !== "var") return [];
  const targets = (isDeclaration ? head.declarations.map(({ id }) => id) : [head]).flatMap(
    targetsOf,
  );
  const isShared = targets.some((target) => rewriter.module.variables.isShared(target));
  return isShared ? noteChange(rewriter) : [];
}

/** The metered `text` of an expression, after the check that it needs. */
export function withCheck(rewriter: Rewriter, node: AnyNode, text: string): string {
  if (!rewriter.emitter.skipping.isWatched || isQuoted(rewriter.module, node)) return text;
  const check = checkOf(rewriter, node);
  const checked = check.length > 0 ? `(${check},${text})` : text;
  const isKey = isComputedKey(rewriter.module, node);
  return isKey ? `${rewriter.emitter.m}checkKey((${checked}))` : checked;
}

/** As in `{ [key]: value }`, which may set a hook. A method there reports its own changes. */
function isComputedKey(module: Module, node: AnyNode): boolean {
  const parent = module.parentOf(node);
  if (parent.type !== "Property" && parent.type !== "PropertyDefinition") return false;
  if (!parent.computed || parent.key !== node || node.type === "Literal") return false;
  return !(parent.value && isFunction(parent.value));
}

/** The checks that go before a statement, because `withCheck` has left them out of it. */
export function checksBefore(rewriter: Rewriter, statement: AnyNode): string {
  if (!rewriter.emitter.skipping.isWatched) return "";
  if (statement.type === "LabeledStatement") return checksBefore(rewriter, statement.body);
  const quoted = quotedBy(rewriter.module, statement);
  const head = statement.type === "ForStatement" ? statement.init : statement;
  const checks = [
    ...(quoted ? checkOf(rewriter, quoted) : []),
    ...(head?.type === "VariableDeclaration" ? noteRewrite(rewriter, head) : []),
  ];
  return checks.map((check) => `;${check};`).join("");
}

/**
 * An error's message quotes the call in `const { type } = queue.take()` and in `for (… of f())`,
 * so that call must stay as it was written. It is the first thing that its statement runs.
 */
function quotedBy(module: Module, statement: AnyNode): Call | undefined {
  let value: AnyNode | null | undefined;
  if (statement.type === "ForOfStatement") value = statement.right;
  if (statement.type === "VariableDeclaration") {
    const [first] = statement.declarations;
    const isStatement = /^(BlockStatement|Program|SwitchCase)$/.test(
      module.parentOf(statement).type,
    );
    if (isStatement && first?.id.type !== "Identifier") value = first?.init;
  }
  return value?.type === "CallExpression" ? value : undefined;
}

function isQuoted(module: Module, node: AnyNode): boolean {
  const parent = module.parentOf(node);
  const statement = parent.type === "VariableDeclarator" ? module.parentOf(parent) : parent;
  return quotedBy(module, statement) === node;
}

function checkOf(rewriter: Rewriter, node: AnyNode): string[] {
  const isChain = node.type === "CallExpression" || node.type === "ChainExpression";
  if (isChain) {
    const call = lastCallIn(node);
    return call && !isCheckedOutside(rewriter.module, node) ? checkCall(rewriter, call) : [];
  }
  const changes =
    node.type === "TaggedTemplateExpression" ||
    node.type === "NewExpression" ||
    (node.type === "UnaryExpression" && node.operator === "delete");
  return changes && !isCheckedOutside(rewriter.module, node) ? noteChange(rewriter) : [];
}

/** The call that `a.b().c` or `a?.b()` makes last. */
function lastCallIn(node: AnyNode): Call | undefined {
  if (node.type === "ChainExpression") return lastCallIn(node.expression);
  if (node.type === "MemberExpression") return lastCallIn(node.object);
  return node.type === "CallExpression" ? node : undefined;
}

/**
 * In `a.b().c()` the outer call is a change whatever the inner one does. An optional chain has its
 * check in front of it, where that cannot cut it in two.
 */
function isCheckedOutside(module: Module, node: AnyNode): boolean {
  const parent = module.parentOf(node);
  switch (parent.type) {
    case "MemberExpression":
      return parent.object === node && isCheckedOutside(module, parent);
    case "ChainExpression":
      return lastCallIn(parent) !== undefined;
    case "CallExpression":
    case "NewExpression":
      return parent.callee === node;
    case "TaggedTemplateExpression":
      return parent.tag === node;
    default:
      return parent.type === "UnaryExpression" && parent.operator === "delete";
  }
}

function checkCall(rewriter: Rewriter, { callee, arguments: [first] }: Call): string[] {
  const { module, emitter } = rewriter;
  if (isOwnFunction(module, callee) || isHarmlessMember(module, callee, emitter.skipping.hal))
    return [];
  const value = peek(module, emitter, callee);
  const hasOwnCallback = !!first && (isFunction(first) || isOwnFunction(module, first));
  const mayCopy =
    callee.type === "MemberExpression" && COPYING.includes(propertyName(callee) ?? "");
  const given = [value, hasOwnCallback, ...(mayCopy ? [peek(module, emitter, callee.object)] : [])];
  return noteChangeUnless(rewriter, value && `${emitter.m}isHarmless(${given})`);
}
