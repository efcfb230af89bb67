// What a loop does at the start of each turn, so that the chip can skip turns.
import type { AnyNode } from "acorn";
import { STATEMENT_CYCLES } from "../../../../hal/mcu/meter.js";
import type { Module } from "../module.js";
import { declaredWith } from "../variables.js";
import type { Rewriter } from "./rewriter.js";
import { isLoop, type Loop } from "./skipping.js";

const previousTurn = ({ locals }: Rewriter, loop: AnyNode): string =>
  locals.named(`turn${loop.start}$`);

/** The statement to run before `node`, if that is a watched loop. */
export function enterLoop(rewriter: Rewriter, node: AnyNode): string {
  if (node.type === "LabeledStatement") return enterLoop(rewriter, node.body);
  return rewriter.emitter.skipping.localsOf(node) ? `;${previousTurn(rewriter, node)}=-1;` : "";
}

/** The meter point of each turn, and what follows it. `isBrief` if the next point comes at once. */
export function startTurn(
  rewriter: Rewriter,
  loop: AnyNode,
  point: number,
  isBrief: boolean,
): string {
  const { emitter, locals } = rewriter;
  const carried = emitter.skipping.localsOf(loop);
  if (!carried) {
    const mayCount = isLoop(loop) && emitter.timing !== "ideal";
    return emitter.pointStatement(point) + (mayCount ? skipCounting(rewriter, loop) : "");
  }
  const { m } = emitter;
  const previous = previousTurn(rewriter, loop);
  const countdown = emitter.countdown();
  const copies = carried.map((name, index) => [name, locals.named(`copy${loop.start}$${index}$`)]);
  const same = copies.map(([name, copy]) => `${m}same(${name},${copy})`).join("&&") || "true";
  const keep = copies.map(([name, copy]) => `${copy}=${name};`).join("");
  const report = `${previous}=${m}.turn(${previous},${same});${countdown}=${m}.turnsToIgnore+1;${keep}`;
  return emitter.turnStatement(point, isBrief, countdown, report);
}

/** A delay such as `for (let i = 0; i < 50000; i++) {}` changes its counter and nothing else. */
function skipCounting({ module, emitter: { m } }: Rewriter, loop: Loop): string {
  const { test, body } = loop;
  const statements = body.type === "BlockStatement" ? body.body : [body];
  const [only, other] = statements.filter(({ type }) => type !== "EmptyStatement");
  const update = loop.type === "ForStatement" ? loop.update : undefined;
  if (other || (only && update) || loop.type === "DoWhileStatement") return "";
  const count = countOf(only?.type === "ExpressionStatement" ? only.expression : update);
  if (!count || test?.type !== "BinaryExpression") return "";

  const { variables } = module;
  const variable = variables.of(count.counter);
  const towardsLimit = count.sign === "+" ? /^<=?$/ : /^>=?$/;
  if (!variable || variables.isShared(count.counter) || !towardsLimit.test(test.operator))
    return "";
  const isConstant = declaredWith(variable) === "const";
  const operands = operandsOf(module, test.right);
  if (isConstant || variables.of(test.left) !== variable || !operands) return "";
  if (operands.includes(variable.name)) return "";

  const { name } = variable;
  const limit = `(${module.codeOf(test.right)})`;
  const distance = count.sign === "+" ? `${limit}-${name}` : `${name}-${limit}`;
  // Only a whole number counts to the same value in one step as in many.
  const guards = [name, ...operands].map((operand) => `typeof ${operand}==="number"`);
  guards.push(`(${name}|0)===${name}`, `${distance}>${FEWEST_COUNTED}`);
  const cycles = STATEMENT_CYCLES * (only ? 2 : 1);
  return `if(${m}.skipsLoops&&${guards.join("&&")})${name}${count.sign}=${m}.skipTurns(${cycles},(${distance})-1);`;
}

/** A shorter delay is quicker to run than to skip. */
const FEWEST_COUNTED = 8;

function countOf(node: AnyNode | null | undefined): { counter: AnyNode; sign: string } | undefined {
  if (node?.type === "UpdateExpression")
    return { counter: node.argument, sign: node.operator.charAt(0) };
  if (node?.type !== "AssignmentExpression" || !/^[+-]=$/.test(node.operator)) return undefined;
  const byOne = node.right.type === "Literal" && node.right.value === 1;
  return byOne ? { counter: node.left, sign: node.operator.charAt(0) } : undefined;
}

/** The variables of a limit such as `ms * 4000`. Undefined if it has anything but those and numbers. */
function operandsOf(module: Module, limit: AnyNode): string[] | undefined {
  if (limit.type === "Literal") return typeof limit.value === "number" ? [] : undefined;
  if (limit.type === "Identifier") return module.variables.of(limit) && [limit.name];
  if (limit.type !== "BinaryExpression" || !/^[-+*/]$/.test(limit.operator)) return undefined;
  const [left, right] = [operandsOf(module, limit.left), operandsOf(module, limit.right)];
  return left && right && [...left, ...right];
}
