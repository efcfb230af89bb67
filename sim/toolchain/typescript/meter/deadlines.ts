// Tells the chip what firmware does with each reading that `Readings` follows. While no loop is
// watched there is no `Reading`, and each use costs one test of a local variable.
import type { AnyNode } from "acorn";
import type { NodeOf } from "../syntax.js";
import { meterCall } from "./builtins.js";
import { peek } from "./peek.js";
import { COMPARISON, type Moving } from "./readings.js";
import type { Rewriter } from "./rewriter.js";

const readingOf = ({ locals }: Rewriter, read: AnyNode): string =>
  locals.named(`reading${read.start}$`);

function tell(rewriter: Rewriter, read: AnyNode, call: string): string {
  const reading = readingOf(rewriter, read);
  return `${reading}&&${rewriter.emitter.m}.unchanged&&${reading}.${call}`;
}

/** They go before the statement, so that an error's message still quotes the variable as written. */
export function otherUsesBefore(rewriter: Rewriter, statement: AnyNode): string {
  if (statement.type === "LabeledStatement") return otherUsesBefore(rewriter, statement.body);
  const reads = rewriter.readings?.otherUsesIn(statement) ?? [];
  return reads.map((read) => `;${tell(rewriter, read, "used()")};`).join("");
}

/** The metered text of `node`, if it is a followed reading or an operation on one. */
export function meterFollowed(rewriter: Rewriter, node: AnyNode): string | undefined {
  const moving = rewriter.readings?.followed(node);
  if (!moving) return undefined;
  if (node.type === "CallExpression") return meterReading(rewriter, node);
  return node.type === "BinaryExpression" ? meterOperation(rewriter, node, moving) : undefined;
}

function meterReading(rewriter: Rewriter, read: NodeOf<"CallExpression">): string {
  const { module, emitter } = rewriter;
  const { m } = emitter;
  const value = rewriter.locals.temporary();
  const callee = peek(module, emitter, read.callee);
  const follow = `${m}.unchanged?${m}.follow(${callee},${value}):void 0`;
  return `(${value}=${meterCall(rewriter, read)},${readingOf(rewriter, read)}=${follow},${value})`;
}

function meterOperation(
  rewriter: Rewriter,
  { left, operator, right }: NodeOf<"BinaryExpression">,
  { read, slope, from }: Moving,
): string {
  const { locals } = rewriter;
  const [first, second] = [locals.temporary(), locals.temporary()];
  const [moving, other] = from === left ? [first, second] : [second, first];
  // The `0,` keeps a function from being named after a temporary.
  const operands = `${first}=(0,${rewriter.operand(left)}),${second}=(0,${rewriter.operand(right)})`;
  const operation = `${first} ${operator} ${second}`;
  if (operator === "%" || operator === ">>>") {
    const wrapped = `wrapped(${first},${operator === "%" ? second : 2 ** 32},${slope})`;
    return `(${operands},${first}=${operation},${tell(rewriter, read, wrapped)},${first})`;
  }
  const call = COMPARISON.test(operator)
    ? `compared(${moving},${other},${slope})`
    : `added(${other})`;
  return `(${operands},${tell(rewriter, read, call)},${operation})`;
}
