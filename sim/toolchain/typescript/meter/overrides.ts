// Built-ins and the library are frozen, and JavaScript forbids assigning over a property that is
// inherited from a frozen object: `this.values = 1` would throw in a subclass of Array. So before
// a store that may do that, the object gets a property of its own, from a helper in factory.ts.
import type { AnyNode } from "acorn";
import * as library from "../../../../firmware/index.js";
import { allowedKeys } from "../../../engine/language/built-ins.js";
import { type NodeOf, propertyName } from "../syntax.js";
import type { Rewriter } from "./rewriter.js";

type Member = NodeOf<"MemberExpression">;

function methodsOf(prototype: object | null | undefined): string[] {
  if (!prototype) return [];
  return [...Object.getOwnPropertyNames(prototype), ...methodsOf(Object.getPrototypeOf(prototype))];
}

const INHERITED = new Set([
  ...[...allowedKeys().values()].flat(),
  ...Object.values(library).flatMap(({ prototype }) => methodsOf(prototype)),
]);
// These are not methods, and stores to them are common.
for (const name of ["length", "name", "prototype", "size", "buffer"]) INHERITED.delete(name);

/** The helper to call in place of `Object.assign` or `Reflect.set`. */
export function overridingCallee({ emitter }: Rewriter, callee: string): string | undefined {
  if (callee === "Object.assign") return `${emitter.m}assign`;
  return callee === "Reflect.set" ? `${emitter.m}set` : undefined;
}

/** Whether a store in `target` may hide a frozen method. */
export function mayOverride({ emitter }: Rewriter, target: AnyNode): boolean {
  if (target.type !== "MemberExpression" || target.object.type === "Super") return false;
  if (target.property.type === "PrivateIdentifier") return false;
  return target.computed || emitter.setsPrototypes || INHERITED.has(propertyName(target) ?? "");
}

/** The expression to run just before the store. `object` and `key` must be free of effects. */
export function allowOverride({ emitter }: Rewriter, object: string, key: string): string {
  return `typeof ${key}!=="number"&&${emitter.m}own(${object},${key})`;
}

/** A target in a pattern or in the head of a loop, where no other expression can come first. */
export function printOverridingTarget(rewriter: Rewriter, target: Member): string {
  const [object, key] = [rewriter.locals.temporary(), rewriter.locals.temporary()];
  const name = target.computed
    ? rewriter.operand(target.property)
    : JSON.stringify(propertyName(target));
  const steps = [`${key}=${name}`, allowOverride(rewriter, object, key), key];
  return `(${object}=(0,${rewriter.operand(target.object)}))[(${steps})]`;
}

/** Whether `node` is what a pattern, or the head of a for…of or for…in, stores in. */
export function isPatternTarget({ module }: Rewriter, node: AnyNode): boolean {
  const parent = module.parentOf(node);
  switch (parent.type) {
    case "ArrayPattern":
    case "RestElement":
      return true;
    case "Property":
      return parent.value === node && module.parentOf(parent).type === "ObjectPattern";
    case "AssignmentPattern":
    case "ForInStatement":
    case "ForOfStatement":
      return parent.left === node;
    default:
      return false;
  }
}
