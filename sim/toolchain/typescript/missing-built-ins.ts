// Built-ins that some computers have and the chip has not. The engine removes them, and this finds
// their uses at compile time, so that the error has a line and a remedy.
import type { AnyNode } from "acorn";
import { GLOBAL_MEMBERS } from "../../engine/language/built-ins.js";
import { nearMiss } from "../../engine/typos.js";
import type { Problem } from "../../problem.js";
import type { Module } from "./module.js";
import { type NodeOf, propertyName, traverse } from "./syntax.js";

type Member = NodeOf<"MemberExpression">;

const byName = (rows: [names: string, remedy: string][]): Map<string, string> =>
  new Map(rows.flatMap(([names, remedy]) => names.split(/\s+/).map((name) => [name, remedy])));

const TO_ARRAY = "Make an array first, as in [...map.values()], and use the array's methods.";
const IN_A_LOOP = "Write a loop that does it.";
const GROUP = "Write a loop that adds each item to a Map of arrays.";
const NO_FLOAT16 = "Use 32-bit floats: Float32Array, getFloat32 or Math.fround.";
const NO_STACK = "Leave it out: a fault already shows its line.";

const GLOBALS = byName([
  ["TextEncoder", "For ASCII, use Uint8Array.from(text, (c) => c.charCodeAt(0))."],
  ["TextDecoder", "For ASCII, use String.fromCharCode(...bytes)."],
  ["structuredClone", "Copy with { ...object }, [...list] or JSON.parse(JSON.stringify(value))."],
  ["atob btoa", "Work on the bytes in a Uint8Array, or write hex with byte.toString(16)."],
  ["escape unescape", "Use encodeURIComponent or decodeURIComponent."],
  ["URL URLPattern URLSearchParams", "Take the text apart with split() or a regular expression."],
  ["crypto Crypto CryptoKey SubtleCrypto", "Use Math.random(), which the scenario seeds."],
  ["Iterator AsyncIterator", TO_ARRAY],
  ["Float16Array", NO_FLOAT16],
  ["DisposableStack AsyncDisposableStack", "Use `using`, or try and finally."],
  ["DOMException SuppressedError InternalError", "Use Error, or a class that extends it."],
  [
    `Event CustomEvent EventTarget EventEmitter MessageEvent ErrorEvent CloseEvent MessageChannel
    MessagePort BroadcastChannel addEventListener removeEventListener dispatchEvent postMessage
    requestIdleCallback AbortController AbortSignal`,
    'Post to an EventQueue from "irqlab", and handle its events with runLoop.',
  ],
  ["Worker SharedWorker", "Use hal.worker."],
  ["localStorage sessionStorage Storage indexedDB", "Use hal.retained for what survives a reset."],
  ["alert confirm prompt print reportError", "Use hal.print(text), or hal.mark(text)."],
  ["Performance PerformanceMark PerformanceObserver", "Use hal.millis() or hal.micros()."],
  [
    `Blob File FileReader FormData Headers Request Response EventSource ReadableStream
    WritableStream TransformStream TextEncoderStream TextDecoderStream CompressionStream
    DecompressionStream location __dirname __filename Deno Bun`,
    "Take settings from main's params, and reach the outside by hal.gpio and hal.uart.",
  ],
]);

/** Members of the global objects. The allow-list decides what is refused: these only add a remedy. */
const STATICS = byName([
  ["Object.groupBy Map.groupBy", GROUP],
  ["Math.sumPrecise", "Use reduce((a, b) => a + b, 0)."],
  ["Math.f16round", NO_FLOAT16],
  ["Error.isError", "Use `value instanceof Error`."],
  ["Error.captureStackTrace", NO_STACK],
  ["Array.fromAsync", "Use Array.from."],
]);

const METHODS = byName([
  ["union", "Use new Set([...a, ...b])."],
  ["intersection", "Use new Set([...a].filter((x) => b.has(x)))."],
  ["difference symmetricDifference", "For a less b, use new Set([...a].filter((x) => !b.has(x)))."],
  ["isSubsetOf isSupersetOf isDisjointFrom", "Use has() with [...a].every(…) or [...a].some(…)."],
  ["getOrInsert getOrInsertComputed", "Use has(), set() and get()."],
  ["toArray drop", TO_ARRAY],
  ["getFloat16 setFloat16", NO_FLOAT16],
  ["transfer transferToFixedLength", "Copy the buffer with slice()."],
  ["toHex toBase64 setFromHex setFromBase64", IN_A_LOOP],
]);

/** Arrays and the HAL have these too, so they count only on what is plainly an iterator. */
const ITERATOR_HELPER = /^(every|filter|find|flatMap|forEach|map|reduce|some|take)$/;
const GIVES_ITERATOR = /^(entries|keys|values|matchAll)$/;

/** Each use of a built-in that the chip lacks, unless firmware tests for it or has its own. */
export function missingBuiltIns(modules: Module[]): Problem[] {
  const mentioned = new Set(modules.flatMap(mentionedNames));
  return modules.flatMap((module) => {
    const problems: Problem[] = [];
    const report = (node: AnyNode, what: string, remedy: string | undefined): void => {
      if (remedy === undefined || module.isHelper(node)) return;
      const cause = `Firmware cannot use ${what}: it is not among the chip's built-ins.`;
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
        report(node.property, `${name}() on an iterator`, TO_ARRAY);
      } else report(node.property, `${name}()`, METHODS.get(name));
    });
    return problems;
  });
}

/** Undefined if the global does have that member. */
function staticRemedy(owner: string, name: string): string | undefined {
  const members = (GLOBAL_MEMBERS[owner]?.[0] ?? "").split(/\s+/).filter((key) => /^\w/.test(key));
  const inherited = /^(Big|Int|Uint|Float).*Array$/.test(owner) ? ["from", "of"] : [];
  if ([...members, ...inherited].includes(name) || name in Function.prototype) return undefined;
  const meant = nearMiss(name, members);
  if (meant) return `Did you mean ${owner}.${meant}?`;
  const general = owner === "console" ? "Use console.log." : "Write a function of your own for it.";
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
