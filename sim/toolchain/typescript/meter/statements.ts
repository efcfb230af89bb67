import type { AnyNode } from "acorn";
import { STATEMENT_CYCLES } from "../../../../hal/mcu/meter.js";
import { type NodeOf, targetsOf } from "../syntax.js";
import { checksBefore, noteRewrite } from "./changes.js";
import { otherUsesBefore } from "./deadlines.js";
import { meterFunction, resumeAfterYield } from "./functions.js";
import { isGlueStatement } from "./glue.js";
import type { Rewriter } from "./rewriter.js";
import { countStore, GAP_CYCLES, isGappedStore } from "./stores.js";
import { enterLoop, startTurn } from "./turns.js";

type Loop = NodeOf<
  "WhileStatement" | "DoWhileStatement" | "ForStatement" | "ForInStatement" | "ForOfStatement"
>;

/** A statement with its meter point before it. The result is several statements, not one. */
export function meterStatement(rewriter: Rewriter, node: AnyNode): string {
  rewriter.locals.startStatement();
  const cycles = cyclesBefore(rewriter, node);
  const point = cycles > 0 ? rewriter.emitter.pointStatement(rewriter.point(node), cycles) : "";
  const checks = checksBefore(rewriter, node) + otherUsesBefore(rewriter, node);
  return point + checks + enterLoop(rewriter, node) + meterInside(rewriter, node);
}

function cyclesBefore(rewriter: Rewriter, node: AnyNode): number {
  switch (node.type) {
    case "BlockStatement":
    case "EmptyStatement":
    case "FunctionDeclaration":
    case "ImportDeclaration":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      return 0;
    case "LabeledStatement":
      return cyclesBefore(rewriter, node.body);
  }
  if (isGlueStatement(rewriter.module, node)) return 0;
  if (node.type !== "ExpressionStatement") return STATEMENT_CYCLES;
  if (node.directive === "use strict") return 0;
  return STATEMENT_CYCLES - (isGappedStore(rewriter, node.expression) ? GAP_CYCLES : 0);
}

function meterInside(rewriter: Rewriter, node: AnyNode): string {
  switch (node.type) {
    case "FunctionDeclaration":
      return meterFunction(rewriter, node);
    case "LabeledStatement":
      // A meter point between a label and its loop would break `continue`.
      return `${node.label.name}:${meterInside(rewriter, node.body)}`;
    case "IfStatement":
      return rewriter.copy(node, (child) =>
        child === node.test ? undefined : `{${rewriter.print(child)}}`,
      );
    case "WhileStatement":
    case "DoWhileStatement":
    case "ForStatement":
    case "ForInStatement":
    case "ForOfStatement":
      return meterLoop(rewriter, node);
    case "TryStatement":
      return meterTry(rewriter, node);
    default:
      return rewriter.copy(node);
  }
}

function meterLoop(rewriter: Rewriter, loop: Loop): string {
  const { emitter, module } = rewriter;
  const loopPoint = rewriter.point(loop);
  const bodyHasPoints = !["{}", ";"].includes(module.codeOf(loop.body));
  const perIteration = ["test" in loop && loop.test, "update" in loop && loop.update];
  const written = "left" in loop ? targetsOf(loop.left) : [];
  const counters = written.flatMap((target) => countStore(rewriter, target));
  if ("left" in loop) counters.push(...noteRewrite(rewriter, loop.left));
  return rewriter.copy(loop, (child) => {
    if (child === loop.body) {
      const first = child.type === "BlockStatement" ? child.body[0] : child;
      const isBrief = first !== undefined && cyclesBefore(rewriter, first) > 0;
      const start = startTurn(rewriter, loop, loopPoint, isBrief);
      return `{${counters}${start}${rewriter.print(child)}}`;
    }
    if (child.type === "VariableDeclaration") return rewriter.copy(child);
    if (
      !bodyHasPoints ||
      child.type === "Literal" ||
      !perIteration.some((part) => part === child)
    ) {
      return undefined;
    }
    // Without this, a fault in the condition would be reported at the body's last line.
    const at = module.lineOf(child) === module.lineOf(loop) ? loopPoint : rewriter.point(child);
    return `(${emitter.m}.at=${at},${rewriter.operand(child)})`;
  });
}

function meterTry(rewriter: Rewriter, { block, handler, finalizer }: NodeOf<"TryStatement">) {
  const { emitter } = rewriter;
  const enter = (node: AnyNode) =>
    resumeAfterYield(rewriter) + emitter.pointStatement(rewriter.point(node));
  let text = rewriter.print(block);
  if (handler) {
    const { param } = handler;
    const error = param?.type === "Identifier" ? param.name : `${emitter.m}error`;
    const entry = `${emitter.m}.threw(${error});${enter(handler)}`;
    // Destructuring can run code, so it must come after the meter point.
    const unpack = param && param.type !== "Identifier" && `let ${rewriter.print(param)}=${error};`;
    text = `try${text}catch(${error}){${entry}${unpack || ""}${rewriter.print(handler.body)}}`;
  }
  return finalizer ? emitter.tryFinally(text, enter(finalizer) + rewriter.print(finalizer)) : text;
}
