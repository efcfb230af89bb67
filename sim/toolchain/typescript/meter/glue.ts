// Glue code, which esbuild generates for some of TypeScript. It must cost the firmware no cycles.
import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { type NodeOf, takesName } from "../syntax.js";

const DECLARATION =
  /^(export\s+(default\s+)?)?(function\b(?![\w$])|(const\s+)?enum\s|(namespace|module)\s+[\p{ID_Start}_$])/u;
const NAMED_FUNCTION = /^function[\s*]+[\p{ID_Start}_$]/u;

/** The function that esbuild wraps round the body of an enum or a namespace, and calls once. */
export function isWrapper(module: Module, node: AnyNode): boolean {
  return (
    node.type === "ArrowFunctionExpression" &&
    node.body.type === "BlockStatement" &&
    module.parentOf(node).type === "CallExpression" &&
    DECLARATION.test(module.writtenAt(node.body))
  );
}

function callsWrapper(module: Module, node: AnyNode): boolean {
  return node.type === "CallExpression" && isWrapper(module, node.callee);
}

/** Whether `statement` stands for a declaration of a function, an enum or a namespace. */
export function isGlueStatement(module: Module, statement: AnyNode): boolean {
  if (statement.type === "ExpressionStatement" && callsWrapper(module, statement.expression)) {
    return true;
  }
  if (DECLARATION.test(module.writtenAt(statement))) return true;
  // A function declared in a block comes out as `let f = function () {}`, its name moved.
  const value = statement.type === "VariableDeclaration" && statement.declarations[0]?.init;
  if (value && takesName(value) && NAMED_FUNCTION.test(module.writtenAt(value))) return true;
  const block = module.parentOf(statement);
  return isWrapper(module, module.parentOf(block)) && /\benum\s/.test(module.writtenAt(block));
}

/** Whether `store` only fills in an enum or a namespace. */
export function isGlueStore(module: Module, store: NodeOf<"AssignmentExpression">): boolean {
  let node: AnyNode = store;
  while (!/Statement|Declaration|Function|Definition|Program/.test(node.type)) {
    node = module.parentOf(node);
  }
  return /Statement|VariableDeclaration/.test(node.type) && isGlueStatement(module, node);
}
