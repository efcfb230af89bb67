// Chooses the rule that meters each kind of node.
import type { AnyNode } from "acorn";
import type { Module } from "../module.js";
import { isJson } from "../strip.js";
import { isFunction } from "../syntax.js";
import { meterCall, meterLink, meterNew, meterSpread } from "./builtins.js";
import { withCheck } from "./changes.js";
import { meterFollowed } from "./deadlines.js";
import type { Emitter } from "./emitter.js";
import { meterField, meterFunction, meterStaticBlock, meterYield } from "./functions.js";
import { isWrapper } from "./glue.js";
import { isPatternTarget, mayOverride, printOverridingTarget } from "./overrides.js";
import type { Races } from "./races.js";
import { clashingNames, keepClassName, keepHoistedNames, keepName } from "./renaming.js";
import { Rewriter } from "./rewriter.js";
import { meterStatement } from "./statements.js";
import { meterRead, meterStore } from "./stores.js";

/** The text of one file, with the meter in it. */
export function meterModule(
  module: Module,
  emitter: Emitter,
  races: Races,
  modules: Module[],
): string {
  if (isJson(module.name)) return module.code;
  const rewriter = new Rewriter(module, emitter, races, clashingNames(module, modules), meterNode);
  const body = rewriter.copy(module.tree, (statement) =>
    module.isHelper(statement) ? module.codeOf(statement) : undefined,
  );
  return rewriter.locals.declaration() + keepHoistedNames(rewriter, module.tree.body) + body;
}

function meterNode(rewriter: Rewriter, node: AnyNode): string {
  if (/Statement$|Declaration$/.test(node.type)) return meterStatement(rewriter, node);
  return withCheck(
    rewriter,
    node,
    meterFollowed(rewriter, node) ?? meterExpression(rewriter, node),
  );
}

function meterExpression(rewriter: Rewriter, node: AnyNode): string {
  if (rewriter.races.windowOpenedBy(node)) return meterRead(rewriter, node);
  if (isFunction(node)) {
    if (isWrapper(rewriter.module, node)) return rewriter.copy(node);
    const text = meterFunction(rewriter, node);
    return keepName(rewriter, node, text) ?? text;
  }
  switch (node.type) {
    case "ClassBody":
      return keepClassName(rewriter, node, rewriter.copy(node));
    case "StaticBlock":
      return meterStaticBlock(rewriter, node);
    case "PropertyDefinition":
      return meterField(rewriter, node);
    case "YieldExpression":
      return meterYield(rewriter, node);
    case "AssignmentExpression":
    case "UpdateExpression":
      return meterStore(rewriter, node);
    case "CallExpression":
      return meterCall(rewriter, node);
    case "MemberExpression":
      return isPatternTarget(rewriter, node) && mayOverride(rewriter, node)
        ? printOverridingTarget(rewriter, node)
        : meterLink(rewriter, node);
    case "BinaryExpression":
      if (node.operator !== "**") return rewriter.copy(node);
      return `(${rewriter.emitter.operate(rewriter.operand(node.left), "**", rewriter.operand(node.right))})`;
    case "NewExpression":
      return meterNew(rewriter, node);
    case "SpreadElement":
      return meterSpread(rewriter, node);
    default:
      return rewriter.copy(node);
  }
}
