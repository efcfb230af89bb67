import type { AnyNode } from "acorn";
import { type FunctionNode, isFunction, type NodeOf, takesName } from "../syntax.js";
import { noteChange } from "./changes.js";
import { functionName } from "./names.js";
import { keepHoistedNames } from "./renaming.js";
import type { Rewriter } from "./rewriter.js";
import { isDefaultExport, isSetUp } from "./set-up.js";

export function meterFunction(rewriter: Rewriter, node: FunctionNode): string {
  const { module, emitter } = rewriter;
  const parent = module.parentOf(node);
  const isMethod =
    parent.type === "MethodDefinition" || (parent.type === "Property" && parent.method);
  const point = rewriter.point(isMethod ? parent.key : node, functionName(module, node));

  const { body } = node;
  const printBody = (): string => {
    if (body.type === "BlockStatement") {
      return meterStatements(rewriter, body.body, isDefaultExport(module, node));
    }
    const moves = module.lineOf(body) !== module.lineOf(node);
    return `${moves ? `${emitter.m}.at=${rewriter.point(body)};` : ""}return${rewriter.operand(body)}`;
  };
  const metered = node.generator
    ? generatorBody(rewriter, point, printBody)
    : callBody(rewriter, point, printBody);

  const id = node.id ? ` ${node.id.name}` : "";
  const parameters = node.params.map((each) => meterParameter(rewriter, each)).join(",");
  if (node.type === "ArrowFunctionExpression") return `(${parameters})=>{${metered}}`;
  // The text of a method's function starts at its parameters.
  const keyword = module.code[node.start] === "(" ? "" : ` function${node.generator ? "*" : ""}`;
  return `${keyword}${id}(${parameters}){${metered}}`;
}

export function meterStaticBlock(rewriter: Rewriter, node: NodeOf<"StaticBlock">): string {
  const point = rewriter.point(node, "static");
  return `static{${callBody(rewriter, point, () => meterStatements(rewriter, node.body))}}`;
}

export function meterField(rewriter: Rewriter, node: NodeOf<"PropertyDefinition">): string {
  return rewriter.copy(node, (child) =>
    child === node.value ? meterInitialiser(rewriter, child) : undefined,
  );
}

function callBody(rewriter: Rewriter, point: number, print: () => string): string {
  const { emitter } = rewriter;
  return rewriter.withLocals(() => emitter.frame(point, emitter.pointStatement(point) + print()));
}

/**
 * The body of a function moves into a `try` block, where a function may not share its name with
 * another declaration. Those that do become assignments, which are hoisted by hand.
 */
function meterStatements(rewriter: Rewriter, statements: AnyNode[], isMain = false): string {
  let hoisted = "";
  let rest = "";
  for (const statement of statements) {
    if (isMain) rest += noteSetUp(rewriter, statement, statements);
    const text = rewriter.print(statement);
    const id = statement.type === "FunctionDeclaration" && statement.id;
    if (id && rewriter.module.variables.of(id)?.defs.length !== 1) {
      hoisted += `var ${id.name}=${text.replace(` ${id.name}(`, () => "(")};`;
    } else rest += text;
  }
  return hoisted + keepHoistedNames(rewriter, statements) + rest;
}

/** Another file's default export runs at a greater depth, and leaves the meter as it is. */
function noteSetUp(rewriter: Rewriter, statement: AnyNode, body: AnyNode[]): string {
  const { m } = rewriter.emitter;
  const point = isSetUp(rewriter.module, statement, body) ? rewriter.point(statement) : -1;
  return `;if(${m}.depth===1&&${m}.priority===0)${m}.setUp=${point};`;
}

function meterParameter(rewriter: Rewriter, pattern: AnyNode): string {
  return rewriter.copy(pattern, (child) => {
    const isDefault = pattern.type === "AssignmentPattern" && child === pattern.right;
    const isKey = pattern.type === "Property" && child === pattern.key;
    return isDefault || isKey ? meterInitialiser(rewriter, child) : meterParameter(rewriter, child);
  });
}

/**
 * A default value or a field's value runs outside any function body. One that can run code becomes
 * a call of its own, so that it costs cycles, counts towards the call depth and stops at a reset.
 */
function meterInitialiser(rewriter: Rewriter, value: AnyNode): string {
  if (runsNoCode(value)) return rewriter.print(value);
  if (value.type === "ClassExpression" && takesName(value)) {
    // Inside a wrapper, the class would not get its name.
    const inPlace = (node: AnyNode): string =>
      rewriter.copy(node, (child) => {
        if (child.type === "ClassBody" || child.type.endsWith("Definition")) return inPlace(child);
        return child.type === "StaticBlock" ? undefined : meterInitialiser(rewriter, child);
      });
    return inPlace(value);
  }
  const point = rewriter.point(value, functionName(rewriter.module, value));
  return `(()=>{${callBody(rewriter, point, () => `return${rewriter.operand(value)}`)}})()`;
}

function runsNoCode(node: AnyNode): boolean {
  switch (node.type) {
    case "Literal":
    case "Identifier":
    case "PrivateIdentifier":
      return true;
    case "UnaryExpression":
      return node.argument.type === "Literal";
    case "ArrayExpression":
      return node.elements.length === 0;
    case "ObjectExpression":
      return node.properties.length === 0;
    default:
      return isFunction(node);
  }
}

// A generator is on the stack only while it runs: it leaves at each `yield` and enters again after.

function generatorBody(rewriter: Rewriter, point: number, print: () => string): string {
  const { emitter } = rewriter;
  return rewriter.withLocals(() => {
    const last = `if(${rewriter.locals.named("running")})${suspend(rewriter)}`;
    return `${resume(rewriter, point)};${emitter.tryFinally(emitter.pointStatement(point) + print(), last)}`;
  }, point);
}

/** It is a change, because the generator keeps its place and its locals. */
function resume(rewriter: Rewriter, point: number): string {
  const { emitter, locals } = rewriter;
  const enter = emitter.enter(point, locals.named("caller"));
  return `(${[...noteChange(rewriter), enter, `${locals.named("running")}=true`]})`;
}

function suspend({ emitter, locals }: Rewriter): string {
  return `(${locals.named("running")}=false,${emitter.leave(locals.named("caller"))})`;
}

/** Needed on entering `catch` and `finally`, where a generator's `throw` and `return` resume it. */
export function resumeAfterYield(rewriter: Rewriter): string {
  const { locals } = rewriter;
  if (locals.resumesAt === undefined) return "";
  return `if(!${locals.named("running")})${resume(rewriter, locals.resumesAt)};`;
}

export function meterYield(rewriter: Rewriter, node: NodeOf<"YieldExpression">): string {
  const { locals, emitter } = rewriter;
  const entry = locals.resumesAt ?? -1;
  const value = locals.temporary();
  const argument = node.argument ? rewriter.operand(node.argument) : "void 0";
  // `yield*` calls into the other generator, and so can recurse, while this one is suspended.
  const given = node.delegate ? `${emitter.m}delegate(${argument},${entry})` : `(0,${argument})`;
  const here = rewriter.point(node);
  const steps = [
    `${value}=${given}`,
    suspend(rewriter),
    `${value}=yield${node.delegate ? "*" : ""} ${value}`,
    resume(rewriter, entry),
    emitter.pointExpression(here, 0),
    value,
  ];
  return `(${steps.join(",")})`;
}
