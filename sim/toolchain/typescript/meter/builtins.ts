// Built-ins are not metered, so those whose work grows with their data are charged beforehand.
import type { AnyNode } from "acorn";
import { type NodeOf, propertyName } from "../syntax.js";
import { overridingCallee } from "./overrides.js";
import { COMPUTED, ELEMENTS } from "./races.js";
import type { Rewriter } from "./rewriter.js";
import { countWrite } from "./stores.js";

const WALKS_RECEIVER = new Set(
  `concat copyWithin every fill filter find findIndex findLast findLastIndex flat flatMap forEach
  includes indexOf join lastIndexOf map reduce reduceRight reverse shift slice some sort splice
  toReversed toSorted toSpliced unshift with
  normalize padEnd padStart repeat substring toLowerCase toUpperCase
  exec match matchAll replace replaceAll search split test`.split(/\s+/),
);
const WRITES_ELEMENTS = /^(copyWithin|fill|pop|push|reverse|set|shift|sort|splice|unshift)$/;
const WRITES_PROPERTIES = /^(Object|Reflect)\.(assign|set|definePropert(y|ies))$/;
const ARRAYS = /^((Big)?(Int|Uint|Float)\d+(Clamped)?)?Array(Buffer)?$/;
const COLLECTIONS = /^(Map|Set|(Big)?(Int|Uint|Float)\d+(Clamped)?Array)$/;
const WALKS_ARGUMENT = /^(Object\.(keys|values|entries|fromEntries)|JSON\.(stringify|parse))$/;

type Call = NodeOf<"CallExpression">;
type Member = NodeOf<"MemberExpression">;

export function meterSpread(rewriter: Rewriter, { argument }: NodeOf<"SpreadElement">): string {
  return `...${chargeWalk(rewriter, argument)}`;
}

export function meterNew(rewriter: Rewriter, node: NodeOf<"NewExpression">): string {
  const { variables } = rewriter.module;
  const copies = variables.isGlobal(node.callee, COLLECTIONS);
  const text = rewriter.copy(node, (child) =>
    copies && child === node.arguments[0] ? chargeWalk(rewriter, child) : undefined,
  );
  return variables.isGlobal(node.callee, ARRAYS) ? chargeAllocation(rewriter, text) : text;
}

export function meterCall(rewriter: Rewriter, call: Call): string {
  const { module, emitter, locals } = rewriter;
  const { callee } = call;
  if (callee.type !== "MemberExpression" || callee.object.type === "Super") {
    const makes = module.variables.isGlobal(callee, /^Array$/) && !call.optional;
    return makes
      ? chargeAllocation(rewriter, printCall(rewriter, call))
      : printCall(rewriter, call);
  }

  const { object } = callee;
  const method = propertyName(callee) ?? "";
  const global = module.variables.isGlobal(object, /./) ? module.codeOf(object) : "";
  if (global) {
    const makes = method === "from" && ARRAYS.test(global);
    const walks = makes || WALKS_ARGUMENT.test(`${global}.${method}`);
    const instead = lastOptionalLink(call)
      ? undefined
      : overridingCallee(rewriter, `${global}.${method}`);
    const text = printCall(rewriter, call, instead, (argument, index) =>
      walks && index === 0 ? chargeWalk(rewriter, argument) : undefined,
    );
    if (lastOptionalLink(call)) return text;
    const writes = WRITES_PROPERTIES.test(`${global}.${method}`);
    if (writes) return `(${[...countWrite(rewriter, COMPUTED), text]})`;
    return makes ? chargeAllocation(rewriter, text) : text;
  }

  const before = WRITES_ELEMENTS.test(method) ? countWrite(rewriter, ELEMENTS) : [];
  const walks = WALKS_RECEIVER.has(method);
  if (!walks && before.length === 0 && method !== "set") return printCall(rewriter, call);

  // A receiver that is a plain name stays in place, so that an error's message still quotes it.
  const isNamed = object.type === "Identifier" && !lastOptionalLink(call);
  const receiver = isNamed ? object.name : locals.temporary();
  if (walks) before.push(`${emitter.m}.walk(${receiver})`);
  const printArgument = (argument: AnyNode, index: number): string | undefined => {
    if (method === "concat") return chargeWalk(rewriter, argument);
    if (method !== "set" || index > 0 || argument.type === "SpreadElement") return undefined;
    // A typed array's `set` walks its argument, and a Map's walks nothing.
    return `${emitter.m}copied(${receiver},${rewriter.operand(argument)})`;
  };
  if (isNamed) return `(${[...before, printCall(rewriter, call, undefined, printArgument)]})`;
  return printCall(rewriter, call, printMethod(rewriter, callee, receiver, before), printArgument);
}

/** `callee`, with its object kept in `receiver` and `before` run just after. */
function printMethod(rewriter: Rewriter, callee: Member, receiver: string, before: string[]) {
  const name = propertyName(callee);
  const link = callee.optional ? undefined : lastOptionalLink(callee.object);
  if (!link) {
    const watch = rewriter.watchedLinks.get(callee);
    const steps = [`${receiver}=(0,${rewriter.operand(callee.object)})`, ...before];
    if (watch) steps.push(`${watch}=${receiver}!==null&&${receiver}!==void 0`);
    return `(${steps},${receiver})${callee.optional ? "?." : "."}${name}`;
  }
  // The parentheses cut `a?.b.slice()` in two, and a second `?.` carries the short circuit on.
  // That `?.` must not hide a missing `b`, so that case is made to throw as it would have.
  const passed = rewriter.watchedLinks.get(link) ?? rewriter.locals.temporary();
  rewriter.watchedLinks.set(link, passed);
  const steps = [
    `${passed}=false`,
    `${receiver}=${rewriter.operand(callee.object)}`,
    `${passed}&&(${receiver}??${receiver}.${name})`,
    ...before,
  ];
  return `(${steps},${receiver})?.${name}`;
}

function lastOptionalLink(node: AnyNode): AnyNode | undefined {
  if (node.type !== "MemberExpression" && node.type !== "CallExpression") return undefined;
  if (node.optional) return node;
  return lastOptionalLink(node.type === "CallExpression" ? node.callee : node.object);
}

export function meterLink(rewriter: Rewriter, member: Member): string {
  const passed = rewriter.watchedLinks.get(member);
  if (!passed) return rewriter.copy(member);
  const object = rewriter.locals.temporary();
  return rewriter.copy(member, (child) => {
    if (child !== member.object) return undefined;
    const kept = `${object}=(0,${rewriter.operand(child)})`;
    return `(${kept},${passed}=${object}!==null&&${object}!==void 0,${object})`;
  });
}

function printCall(
  rewriter: Rewriter,
  call: Call,
  callee?: string,
  printArgument?: (argument: AnyNode, index: number) => string | undefined,
): string {
  const { code } = rewriter.module;
  const isBare = code[call.start] !== "(" || call.callee.start === call.start;
  const target = callee ?? (isBare ? rewriter.print(call.callee) : rewriter.operand(call.callee));
  const values = call.arguments.map(
    (argument, index) => printArgument?.(argument, index) ?? asArgument(rewriter, argument),
  );
  const passed = rewriter.watchedLinks.get(call);
  if (passed) values.unshift(`...(${passed}=true,[])`);
  return `${target}${call.optional ? "?." : ""}(${values})`;
}

function asArgument(rewriter: Rewriter, node: AnyNode): string {
  return node.type === "SpreadElement" ? rewriter.print(node) : rewriter.operand(node);
}

function chargeWalk(rewriter: Rewriter, node: AnyNode): string {
  if (node.type === "SpreadElement") return rewriter.print(node);
  return `${rewriter.emitter.m}.walk(${rewriter.operand(node)})`;
}

function chargeAllocation({ emitter }: Rewriter, text: string): string {
  return `(${emitter.m}.made(${text}))`;
}
