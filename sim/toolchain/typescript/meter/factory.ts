import { HOOKS } from "../../../engine/language/hidden-changes.js";
import { type Emitter, LEVELS } from "./emitter.js";

/**
 * The program's text: the helpers that metered code calls, and then the firmware. The firmware has
 * a scope of its own, so that its variables cannot shadow the globals that the helpers use.
 */
export function factory(emitter: Emitter, bundle: string, counters: number): string {
  const { m, names } = emitter;
  return `(function (${m}meter, ${names.library}, ${m}isHarmless) {
"use strict";
var ${m} = ${m}meter;
const ${m}stores = new Int32Array(${counters * LEVELS});
${emitter.countdowns.map((name) => `var ${name} = 1;`).join("")}
const ${m}same = Object.is;
const ${m}getters = ${JSON.stringify([...emitter.skipping.getters])};
const ${m}isPlain = (key) =>
  typeof key === "number" ? ${emitter.skipping.getters.size === 0} || ${m}isPlain(String(key))
    : typeof key === "string" && !${m}getters.includes(key);
const ${m}peek = (object, key) => (${m}isPlain(key) ? object?.[key] : undefined);
const ${m}holds = (object, key, value) =>
  ${m}isPlain(key) && Object.hasOwn(object ?? 0, key) && ${m}same(object[key], value);
const ${m}differs = (now, seen) => !Object.is(now, seen);
const ${m}changed = (object, key, seen) => {
  if (Object(key) === key) return false;
  const property = Object.getOwnPropertyDescriptor(object, key);
  return property !== undefined && "value" in property && ${m}differs(property.value, seen);
};
const ${m}named = (code, value) =>
  typeof Object.getOwnPropertyDescriptor(code, "name")?.value === "string"
    ? Object.defineProperty(code, "name", { value })
    : code;
const ${m}power = (base, exponent) => {
  const left = -(-base), right = -(-exponent);
  return typeof left === "bigint" ? left ** right : Math.pow(left, right);
};
const ${m}hooks = ${JSON.stringify(HOOKS)};
const ${m}checkKey = (key) => {
  if (Object(key) === key || ${m}hooks.includes(key)) ${m}.skipsLoops = ${m}.unchanged = false;
  return key;
};
const ${m}own = (object, key) => {
  ${emitter.skipping.isWatched ? `${m}checkKey(key);` : ""}
  const isKey = typeof key === "string" || typeof key === "symbol";
  if (!isKey || Object(object) !== object || Object.hasOwn(object, key)) return object;
  for (let holder = object; (holder = Object.getPrototypeOf(holder)) !== null; ) {
    if (!Object.hasOwn(holder, key)) continue;
    const { value, writable } = Object.getOwnPropertyDescriptor(holder, key);
    if (writable === false && typeof value === "function") {
      Reflect.defineProperty(object, key, { value, writable: true, enumerable: true, configurable: true });
    }
    break;
  }
  return object;
};
const ${m}assign = (target, ...sources) => {
  const object = Object.assign(target);
  const set = (_, key, value) => ((${m}own(object, key)[key] = value), true);
  Object.assign(new Proxy({}, { set }), ...sources);
  return object;
};
const ${m}set = (object, key, value, receiver = object) =>
  Reflect.set(receiver === object ? ${m}own(object, key) : object, key, value, receiver);
const ${m}copied = (into, from) => (ArrayBuffer.isView(into) ? ${m}.walk(from) : from);
const ${m}delegate = (iterable, point) => {
  const start = iterable[Symbol.iterator];
  if (typeof start !== "function") throw new TypeError("(…) is not iterable");
  const iterator = Reflect.apply(start, iterable, []);
  const framed = (step) => step && ((...sent) => {
    ${emitter.frame("point", "return Reflect.apply(step, iterator, sent)")}
  });
  const steps = {
    next: framed(iterator.next),
    get throw() { return framed(iterator.throw); },
    get return() { return framed(iterator.return); },
  };
  return { [Symbol.iterator]: () => steps };
};
let ${names.main};
(() => {
${bundle}})();
return ${names.main};
})`;
}
