// The functions that a waiting loop may call and still be skipped. The meter cannot see what a
// built-in or the library stores, so any of those that is not listed here counts as a change.
import type { Hal } from "../../../hal/hal.js";
import { GLOBALS, TYPED_ARRAY } from "./built-ins.js";

/**
 * `hasOwnCallback` says that the call's first argument is a function of the firmware's.
 * `receiver` is needed only for the methods in `COPYING`.
 */
export type IsHarmless = (callee: unknown, hasOwnCallback?: boolean, receiver?: unknown) => boolean;

/** These fill what the array's constructor gives them. That of a subclass may give an old array. */
export const COPYING: readonly string[] = ["filter", "map", "slice"];

/** "callback" is harmless if the function that it is given is. */
type Verdict = "harmless" | "callback" | "change";

/** Every metered function starts by naming the meter. */
const METERED = /\$m\d+\$meter\b/;

const verdicts = new WeakMap<object, Verdict>();
const copying = new Set<unknown>();
const ARRAYS = [...GLOBALS].filter((name) => name.endsWith("Array"));
const plainArrays = new Set<unknown>(ARRAYS.map((name) => Reflect.get(globalThis, name).prototype));
const sourceOf = Function.prototype.toString;

function list(owner: object, names: string, verdict: Verdict = "harmless"): void {
  for (const name of names.split(/\s+/)) verdicts.set(Reflect.get(owner, name), verdict);
}

function listAll(owner: object): void {
  for (const name of Object.getOwnPropertyNames(owner)) {
    const member: unknown = Reflect.get(owner, name);
    if (typeof member === "function") verdicts.set(member, "harmless");
  }
}

/** Call it once, when the built-ins are as firmware will find them. */
export function listBuiltIns(): void {
  for (const owner of [Math, Number, Number.prototype]) listAll(owner);
  list(Math, "random", "change");
  listAll({ Boolean, Number, String, isFinite, isNaN });
  list(Object, "entries hasOwn is keys values");
  list(Array, "isArray");
  list(String, "fromCharCode fromCodePoint");
  list(
    String.prototype,
    `at charAt charCodeAt codePointAt endsWith includes indexOf lastIndexOf padEnd padStart slice
    startsWith substring toLowerCase toUpperCase trim`,
  );
  for (const prototype of [Array.prototype, TYPED_ARRAY.prototype]) {
    list(prototype, "at entries includes indexOf join keys lastIndexOf slice values");
    list(prototype, "every filter find findIndex forEach map reduce some", "callback");
    for (const name of COPYING) copying.add(Reflect.get(prototype, name));
  }
  for (const prototype of [Map.prototype, Set.prototype]) {
    list(prototype, "entries has keys values");
    list(prototype, "forEach", "callback");
  }
  list(Map.prototype, "get");
}

/** With no event waiting these change nothing. Taking one writes a record, which the chip notices. */
export function listLibrary(library: {
  runOnce: unknown;
  EventQueue: { prototype: object };
}): void {
  list(library, "runOnce");
  list(library.EventQueue.prototype, "take");
}

// biome-ignore format: a list
const PERIPHERALS = ["irq", "gpio", "pwm", "adc", "tick", "timer", "watchdog", "uart", "worker"] as const;

/** Whether calling that member of a frozen `owner`, as in `hal.gpio` or `Math`, needs no check. */
export function isAlwaysHarmless(owner: string, name: string): boolean {
  const isListed =
    ["hal", "Math", "Number"].includes(owner) ||
    PERIPHERALS.some((each) => owner === `hal.${each}`);
  return isListed && !(name in Function.prototype) && name !== "random" && name !== "critical";
}

/** The chip knows which of its own calls change something. */
export function listHal(hal: Hal): void {
  listAll(hal);
  for (const name of PERIPHERALS) listAll(hal[name]);
  list(hal.irq, "critical", "callback");
}

/** The firmware's own functions are harmless to call, because they report their own changes. */
export const isHarmless: IsHarmless = (callee, hasOwnCallback, receiver) => {
  let verdict = verdicts.get(callee as object);
  if (verdict === undefined) {
    if (typeof callee !== "function") return false;
    verdict = METERED.test(sourceOf.call(callee)) ? "harmless" : "change";
    verdicts.set(callee, verdict);
  }
  if (copying.has(callee) && !isPlainArray(receiver)) return false;
  return verdict === "harmless" || (verdict === "callback" && hasOwnCallback === true);
};

function isPlainArray(value: unknown): boolean {
  const object: object = Object(value);
  return plainArrays.has(Object.getPrototypeOf(object)) && !Object.hasOwn(object, "constructor");
}
