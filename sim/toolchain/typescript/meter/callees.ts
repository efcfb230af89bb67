// The calls that are harmless whatever happens as the program runs, and so need no check.
import type { AnyNode } from "acorn";
import { isAlwaysHarmless } from "../../../engine/language/harmless.js";
import type { Module } from "../module.js";
import { isFunction, propertyName } from "../syntax.js";
import type { Variable } from "../variables.js";
import { isDefaultExport } from "./set-up.js";

const isNeverAssigned = ({ references }: Variable): boolean =>
  references.every((reference) => reference.init || !reference.isWrite());

/** Whether `node` names a function that this file declares, and can never name another. */
export function isOwnFunction(module: Module, node: AnyNode): boolean {
  const variable = module.variables.of(node);
  const [definition, other] = variable?.defs ?? [];
  if (!variable || !definition || other || !isNeverAssigned(variable)) return false;
  if (definition.type === "FunctionName") return true;
  const declarator = definition.node as AnyNode;
  return (
    declarator.type === "VariableDeclarator" &&
    declarator.id.type === "Identifier" &&
    !!declarator.init &&
    isFunction(declarator.init)
  );
}

/** Whether `callee` is one such as `Math.floor`, or `hal.gpio.read` on the `hal` that the chip gave. */
export function isHarmlessMember(module: Module, callee: AnyNode, hal?: Variable): boolean {
  const pathOf = (node: AnyNode): string => {
    if (node.type === "MemberExpression") return `${pathOf(node.object)}.${propertyName(node)}`;
    if (hal && module.variables.of(node) === hal) return "hal";
    return module.variables.isGlobal(node, /^(Math|Number)$/) ? module.codeOf(node) : "";
  };
  if (callee.type !== "MemberExpression") return false;
  const name = propertyName(callee);
  return name !== undefined && isAlwaysHarmless(pathOf(callee.object), name);
}

/** The parameter of `export default function main(hal)`, if only the chip can give it a value. */
export function chipsHal(modules: Module[]): Variable | undefined {
  const imported = new Set(modules.flatMap(({ imports }) => [...imports.values()]));
  const entry = modules.find((module) => !imported.has(module));
  for (const statement of entry?.tree.body ?? []) {
    const main = statement.type === "ExportDefaultDeclaration" ? statement.declaration : statement;
    if (!entry || main.type !== "FunctionDeclaration" || !isDefaultExport(entry, main)) continue;
    const uses = (main.id && entry.variables.of(main.id)?.references) ?? [];
    const isUsed = uses.some(
      ({ identifier }) => !entry.tree.body.some((each) => isExportOf(each, identifier as AnyNode)),
    );
    const hal = main.params[0] && entry.variables.of(main.params[0]);
    if (!isUsed && hal?.defs.length === 1 && isNeverAssigned(hal)) return hal;
  }
  return undefined;
}

function isExportOf(statement: AnyNode, name: AnyNode): boolean {
  return (
    statement.type === "ExportNamedDeclaration" &&
    statement.specifiers.some(({ local }) => local === name)
  );
}
