// The meter sees a built-in change something only where firmware calls it. But JavaScript also calls
// functions by itself: accessors, hooks such as `valueOf`, and an iterator's `next`. This guards
// the built-ins that can put a built-in in such a place, under whatever name firmware reaches them.
import type { Cpu } from "../../../hal/mcu/cpu.js";
import { TYPED_ARRAY } from "./built-ins.js";

/**
 * The methods that run with no call in the firmware's text. An array's `toString` calls `join`, and
 * `runOnce` and `take` call `takePosted`.
 */
export const HOOKS: readonly string[] = ["valueOf", "toString", "join", "takePosted"];

/** Of the run under way. Built-ins are frozen once for many runs, so they look it up here. */
let running: Pick<Cpu, "meter" | "clock"> | undefined;
const newest: { iterator?: unknown; madeAt?: number } = {};

export function guardRun(cpu: Cpu): void {
  running = cpu;
  newest.iterator = undefined;
}

/** For the rest of the run, since a change may now go unseen. */
export function stopSkipping(): void {
  if (running) running.meter.skipsLoops = running.meter.unchanged = false;
}

/** Call it once, before the built-ins are frozen. */
export function guardBuiltIns(): void {
  // A symbol is the name of another hook, such as `Symbol.toPrimitive`.
  after(Object, ["getOwnPropertySymbols"], stopSkipping);
  after(Object.prototype, ["__defineGetter__", "__defineSetter__"], stopSkipping);
  const ifGivenTwo = (_: unknown, given: unknown[]): void => {
    if (given[1] !== undefined) stopSkipping();
  };
  after(Object, ["create", "defineProperties"], ifGivenTwo);
  after(JSON, ["parse"], ifGivenTwo);
  after(Object, ["defineProperty"], (_, [, key, descriptor]) => {
    const mayBeHook = Object(key) === key || HOOKS.includes(key as string);
    if (mayBeHook || !Object.hasOwn(descriptor as object, "value")) stopSkipping();
  });
  after(Object, ["fromEntries"], (made) => {
    const isSet = (hook: string): boolean =>
      typeof Object.getOwnPropertyDescriptor(made, hook)?.value === "function";
    if (HOOKS.some(isSet)) stopSkipping();
  });
  guardIterators();
}

/** A `for…of`, a spread or a pattern moves an iterator on. That is a change, unless it is brand new. */
function guardIterators(): void {
  const noteNewest = (iterator: unknown): void => {
    newest.iterator = iterator;
    newest.madeAt = running?.clock.now;
  };
  for (const { prototype } of [Array, TYPED_ARRAY, Map, Set]) {
    after(prototype, ["entries", "keys", "values"], noteNewest);
  }
  const everyIterator: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  after(everyIterator, [Symbol.iterator], (iterator) => {
    if (!running || (iterator === newest.iterator && running.clock.now === newest.madeAt)) return;
    running.meter.unchanged = false;
  });
}

function after(
  owner: object,
  keys: PropertyKey[],
  note: (result: unknown, given: unknown[]) => void,
): void {
  const apply = (method: () => unknown, receiver: unknown, given: unknown[]): unknown => {
    const result: unknown = Reflect.apply(method, receiver, given);
    note(result, given);
    return result;
  };
  for (const key of keys) Reflect.set(owner, key, new Proxy(Reflect.get(owner, key), { apply }));
}
