// Built-ins that some computers have and the chip has not. The engine removes them, and this finds
// their uses at compile time, so that the error has a line and a remedy.

import type { AnyNode } from "acorn";
import { GLOBAL_MEMBERS } from "../../engine/language/built-ins.js";
import { nearMiss } from "../../engine/typos.js";
import { type Message, message, type Value } from "../../messages/message.js";
import type { CodedProblem } from "../../problem.js";
import type { Module } from "./module.js";
import { type NodeOf, propertyName, traverse } from "./syntax.js";

type Member = NodeOf<"MemberExpression">;

const byName = (rows: [names: string, remedy: Message][]): Map<string, Message> =>
  new Map(rows.flatMap(([names, remedy]) => names.split(/\s+/).map((name) => [name, remedy])));

const TO_ARRAY = message("unsupported.toArray");
const IN_A_LOOP = message("unsupported.inALoop");
const GROUP = message("unsupported.group");
const NO_FLOAT16 = message("unsupported.float16");
const NO_STACK = message("unsupported.stack");

const GLOBALS = byName([
  ["TextEncoder", message("unsupported.textEncoder")],
  ["TextDecoder", message("unsupported.textDecoder")],
  ["structuredClone", message("unsupported.clone")],
  ["atob btoa", message("unsupported.base64")],
  ["escape unescape", message("unsupported.escape")],
  ["URL URLPattern URLSearchParams", message("unsupported.url")],
  ["crypto Crypto CryptoKey SubtleCrypto", message("unsupported.crypto")],
  ["Iterator AsyncIterator", TO_ARRAY],
  ["Float16Array", NO_FLOAT16],
  ["DisposableStack AsyncDisposableStack", message("unsupported.disposable")],
  ["DOMException SuppressedError InternalError", message("unsupported.errorClass")],
  [
    `Event CustomEvent EventTarget EventEmitter MessageEvent ErrorEvent CloseEvent MessageChannel
    MessagePort BroadcastChannel addEventListener removeEventListener dispatchEvent postMessage
    requestIdleCallback AbortController AbortSignal`,
    message("unsupported.events"),
  ],
  ["Worker SharedWorker", message("unsupported.use", { instead: "hal.worker" })],
  ["localStorage sessionStorage Storage indexedDB", message("unsupported.storage")],
  ["alert confirm prompt print reportError", message("unsupported.alert")],
  ["Performance PerformanceMark PerformanceObserver", message("unsupported.clock")],
  [
    `Blob File FileReader FormData Headers Request Response EventSource ReadableStream
    WritableStream TransformStream TextEncoderStream TextDecoderStream CompressionStream
    DecompressionStream location __dirname __filename Deno Bun`,
    message("unsupported.outside"),
  ],
]);

/** Members of the global objects. The allow-list decides what is refused: these only add a remedy. */
const STATICS = byName([
  ["Object.groupBy Map.groupBy", GROUP],
  ["Math.sumPrecise", message("unsupported.use", { instead: "reduce((a, b) => a + b, 0)" })],
  ["Math.f16round", NO_FLOAT16],
  ["Error.isError", message("unsupported.use", { instead: "`value instanceof Error`" })],
  ["Error.captureStackTrace", NO_STACK],
  ["Array.fromAsync", message("unsupported.use", { instead: "Array.from" })],
]);

const METHODS = byName([
  ["union", message("unsupported.use", { instead: "new Set([...a, ...b])" })],
  [
    "intersection",
    message("unsupported.use", { instead: "new Set([...a].filter((x) => b.has(x)))" }),
  ],
  ["difference symmetricDifference", message("unsupported.difference")],
  ["isSubsetOf isSupersetOf isDisjointFrom", message("unsupported.subset")],
  ["getOrInsert getOrInsertComputed", message("unsupported.getOrInsert")],
  ["toArray drop", TO_ARRAY],
  ["getFloat16 setFloat16", NO_FLOAT16],
  ["transfer transferToFixedLength", message("unsupported.transfer")],
  ["toHex toBase64 setFromHex setFromBase64", IN_A_LOOP],
]);

/** Arrays and the HAL have these too, so they count only on what is plainly an iterator. */
const ITERATOR_HELPER = /^(every|filter|find|flatMap|forEach|map|reduce|some|take)$/;
const GIVES_ITERATOR = /^(entries|keys|values|matchAll)$/;

/** Each use of a built-in that the chip lacks, unless firmware tests for it or has its own. */
export function missingBuiltIns(modules: Module[]): CodedProblem[] {
  const mentioned = new Set(modules.flatMap(mentionedNames));
  return modules.flatMap((module) => {
    const problems: CodedProblem[] = [];
    const report = (node: AnyNode, what: Value, remedy: Message | undefined): void => {
      if (remedy === undefined || module.isHelper(node)) return;
      const cause = message("unsupported.notBuiltIn", { what });
      problems.push({ ...module.placeOf(node), cause, remedy });
    };
    const { free } = module.variables;
    const tested = new Set(free.filter((name) => isTypeOf(module, name)).map(({ name }) => name));
    for (const node of free) {
      if (!tested.has(node.name)) report(node, node.name, GLOBALS.get(node.name));
    }
    traverse(module.tree, (node) => {
      if (node.type !== "MemberExpression" || !isCalled(module, node)) return;
      const name = propertyName(node);
      if (name === undefined) return;
      const owner = globalOwner(module, node);
      const whole = owner === undefined ? name : `${owner}.${name}`;
      if (mentioned.has(whole)) return;
      if (owner !== undefined) report(node.property, whole, staticRemedy(owner, name));
      else if (ITERATOR_HELPER.test(name) && isIterator(module, node.object, mentioned)) {
        report(node.property, message("unsupported.onIterator", { name }), TO_ARRAY);
      } else report(node.property, `${name}()`, METHODS.get(name));
    });
    return problems;
  });
}

/** Undefined if the global does have that member. */
function staticRemedy(owner: string, name: string): Message | undefined {
  const members = (GLOBAL_MEMBERS[owner]?.[0] ?? "").split(/\s+/).filter((key) => /^\w/.test(key));
  const inherited = /^(Big|Int|Uint|Float).*Array$/.test(owner) ? ["from", "of"] : [];
  if ([...members, ...inherited].includes(name) || name in Function.prototype) return undefined;
  const meant = nearMiss(name, members);
  if (meant) return message("unsupported.meantMember", { owner, meant });
  const general =
    owner === "console"
      ? message("unsupported.use", { instead: "console.log" })
      : message("unsupported.ownFunction");
  return STATICS.get(`${owner}.${name}`) ?? general;
}

/** The "Math" of `Math.abs`. */
function globalOwner(module: Module, { object }: Member): string | undefined {
  const isGlobal = object.type === "Identifier" && module.variables.isGlobal(object, /./);
  return isGlobal && Object.hasOwn(GLOBAL_MEMBERS, object.name) ? object.name : undefined;
}

function isIterator(module: Module, node: AnyNode, mentioned: Set<string>): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  const name = propertyName(node.callee) ?? "";
  return GIVES_ITERATOR.test(name) && !mentioned.has(name) && !globalOwner(module, node.callee);
}

/** Whether it is called without `?.`, which would allow it to be missing. */
function isCalled(module: Module, member: AnyNode): boolean {
  const call = module.parentOf(member);
  return call.type === "CallExpression" && call.callee === member && !call.optional;
}

function isTypeOf(module: Module, node: AnyNode): boolean {
  const parent = module.parentOf(node);
  return parent.type === "UnaryExpression" && parent.operator === "typeof";
}

/** Every name and text that is used in another way than to call a method: it may be defined there. */
function mentionedNames(module: Module): string[] {
  const names: string[] = [];
  traverse(module.tree, (node) => {
    if (node.type === "Literal" && typeof node.value === "string") names.push(node.value);
    if (node.type === "ExportSpecifier" && node.exported.type === "Identifier") {
      names.push(node.exported.name);
    }
    if (node.type !== "Identifier") return;
    const parent = module.parentOf(node);
    const isMember = parent.type === "MemberExpression" && parent.property === node;
    if (isMember && isCalled(module, parent)) return;
    const owner = isMember && globalOwner(module, parent);
    names.push(owner ? `${owner}.${node.name}` : node.name);
  });
  return names;
}
