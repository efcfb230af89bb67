// esbuild adds a number to a variable that clashes with another. A function or class must not
// show that number in its `name`.
import type { AnyNode, Identifier } from "acorn";
import { LIBRARY_NAMES } from "../imports.js";
import type { Module } from "../module.js";
import { type NodeOf, takesName } from "../syntax.js";
import type { Rewriter } from "./rewriter.js";

/** The names with which those of `module` may clash, once all the files share one scope. */
export function clashingNames(module: Module, modules: Module[]): Set<string> {
  const others = modules.filter((other) => other !== module);
  return new Set([...LIBRARY_NAMES, ...others.flatMap(({ variables }) => variables.outermost)]);
}

/** The variable after which a function or class is named, if any. */
function namingVariable(module: Module, node: AnyNode): Identifier | undefined {
  if (!takesName(node)) return "id" in node && node.id?.type === "Identifier" ? node.id : undefined;
  const parent = module.parentOf(node);
  const assigns =
    parent.type === "AssignmentExpression" && /^(|&&|\|\||\?\?)=$/.test(parent.operator);
  const target =
    parent.type === "VariableDeclarator"
      ? parent.id
      : (assigns || parent.type === "AssignmentPattern") && "left" in parent && parent.left;
  return target && target.type === "Identifier" ? target : undefined;
}

/** An expression that restores the written name of `value`, which is what `node` evaluates to. */
export function keepName(
  { module, emitter, clashingNames }: Rewriter,
  node: AnyNode,
  value: string,
) {
  const variable = namingVariable(module, node);
  if (!variable) return undefined;
  const name = module.writtenName(variable);
  // A class is renamed also when it refers to itself.
  const isSafe =
    name === variable.name && !clashingNames.has(name) && !node.type.startsWith("Class");
  return isSafe ? undefined : `(${emitter.m}named(${value},${JSON.stringify(name)}))`;
}

/** Statements for the top of a scope, to which its function declarations are hoisted. */
export function keepHoistedNames(rewriter: Rewriter, statements: AnyNode[]): string {
  return statements
    .map(
      (each) =>
        each.type === "FunctionDeclaration" && each.id && keepName(rewriter, each, each.id.name),
    )
    .map((kept) => (kept ? `${kept};` : ""))
    .join("");
}

export function keepClassName(rewriter: Rewriter, body: NodeOf<"ClassBody">, text: string): string {
  const kept = keepName(rewriter, rewriter.module.parentOf(body), "this");
  return kept ? `{static{${kept}}${text.slice(1)}` : text;
}
