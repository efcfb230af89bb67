import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { propertyName } from "../syntax.js";
import type { Emitter } from "./emitter.js";

/** An expression for the value of `hal.gpio.read` or `states[now]` that runs no code, if there is one. */
export function peek(module: Module, emitter: Emitter, node: AnyNode): string | undefined {
  if (/^(Identifier|ThisExpression)$/.test(node.type)) return module.codeOf(node);
  if (node.type !== "MemberExpression") return undefined;
  const object = peek(module, emitter, node.object);
  if (!object || emitter.skipping.getters.has(propertyName(node) ?? "")) return undefined;
  const { property } = node;
  if (!node.computed) return `${object}?.${module.codeOf(property)}`;
  // Reading an undeclared name throws, though a `?.` may never get that far.
  if (property.type === "Identifier" && !module.variables.of(property)) return undefined;
  const key =
    property.type === "Literal" ? module.codeOf(property) : peek(module, emitter, property);
  return key && `${emitter.m}peek(${object},${key})`;
}
