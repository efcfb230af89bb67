// What the points of a program call functions and the targets of stores.
import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { childrenOf, propertyName, targetsOf } from "../syntax.js";

const ANONYMOUS = "(anonymous)";
const MAX_LENGTH = 80;

/** The name of a function or class: its own, or that of what it is given to. */
export function functionName(module: Module, node: AnyNode): string {
  if ("id" in node && node.id?.type === "Identifier") return declaredName(module, node.id);
  const parent = module.parentOf(node);
  switch (parent.type) {
    case "VariableDeclarator":
      return declaredName(module, parent.id);
    case "AssignmentExpression":
    case "AssignmentPattern":
      return declaredName(module, parent.left);
    case "MethodDefinition":
      if (parent.kind !== "constructor") return keyName(module, parent.key);
      return functionName(module, module.parentOf(module.parentOf(parent)));
    case "Property":
    case "PropertyDefinition":
      return parent.key === node ? ANONYMOUS : keyName(module, parent.key);
    default:
      return ANONYMOUS;
  }
}

function declaredName(module: Module, target: AnyNode): string {
  if (target.type === "MemberExpression") return propertyName(target) ?? ANONYMOUS;
  return target.type === "Identifier" ? module.writtenName(target) : ANONYMOUS;
}

function keyName(module: Module, key: AnyNode): string {
  return key.type === "Literal" ? String(key.value) : targetText(module, key);
}

/** `node` as its author wrote it, less types and spaces. */
export function targetText(module: Module, node: AnyNode): string {
  if (node.type === "Identifier") return module.writtenName(node);
  if (node.type === "ArrayPattern" || node.type === "ObjectPattern") {
    return shorten(
      targetsOf(node)
        .map((target) => targetText(module, target))
        .join(", "),
    );
  }
  let text = "";
  let copied = node.start;
  for (const child of childrenOf(node)) {
    if (text.length > MAX_LENGTH) return shorten(text);
    text += module.code.slice(copied, child.start) + targetText(module, child);
    copied = child.end;
  }
  return shorten(text + module.code.slice(copied, node.end));
}

function shorten(text: string): string {
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH - 1)}…` : text;
}
