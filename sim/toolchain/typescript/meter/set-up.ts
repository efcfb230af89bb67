// Tells the statements of main's set-up from its loop, for the `never-returns` finding.
import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { type FunctionNode, isFunction, traverse } from "../syntax.js";

/** A final `return` or print after the loop does not make that loop a part of the set-up. */
const OUTPUT_ONLY = /^(return\b\s*;?$|[\w$]+\.(mark|print|log)\()/;

/** Whether `node` is the default export of its file, as `main` is. */
export function isDefaultExport(module: Module, node: FunctionNode): boolean {
  const parent = module.parentOf(node);
  if (parent.type === "ExportDefaultDeclaration") return true;
  const id = parent.type === "VariableDeclarator" ? parent.id : node.id;
  const variable = id && module.variables.of(id);
  return (
    !!variable && exportedByDefault(module).some((name) => module.variables.of(name) === variable)
  );
}

/** Whether this statement is meant to finish, because main has more work after it. */
export function isSetUp(module: Module, statement: AnyNode, body: AnyNode[]): boolean {
  const matters = (later: AnyNode): boolean =>
    later.type !== "FunctionDeclaration" && !OUTPUT_ONLY.test(module.codeOf(later));
  const last = body.findLast(matters);
  return last !== undefined && statement.start < last.start && !isOtherMode(statement);
}

/** A branch with a `return` or a main loop of its own, which need not reach the rest of main. */
function isOtherMode(statement: AnyNode): boolean {
  if (statement.type !== "IfStatement" && statement.type !== "SwitchStatement") return false;
  let found = false;
  traverse(statement, (node) => {
    found ||= node.type === "ReturnStatement" || isMainLoop(node);
    return !isFunction(node);
  });
  return found;
}

function isMainLoop(node: AnyNode): boolean {
  if (node.type !== "WhileStatement" && node.type !== "ForStatement") return false;
  const { test, body } = node;
  const empty = body.type === "EmptyStatement" || (body.type === "BlockStatement" && !body.body[0]);
  return !empty && (!test || test.type === "Literal");
}

/** The names that lead to the default export. esbuild exports an expression through a variable. */
function exportedByDefault(module: Module): AnyNode[] {
  const names = module.tree.body.flatMap((statement): AnyNode[] => {
    if (statement.type === "ExportDefaultDeclaration") return [statement.declaration];
    if (statement.type !== "ExportNamedDeclaration") return [];
    return statement.specifiers
      .filter(({ exported }) => module.codeOf(exported) === "default")
      .map(({ local }) => local);
  });
  return names.flatMap((name) => [name, module.variables.of(name)?.defs[0]?.node.init ?? name]);
}
