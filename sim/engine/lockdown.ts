import { allowedKeys, GLOBALS, keyName } from "./language/built-ins.js";
import { forbidCodeFromText } from "./language/no-eval.js";
import { replaceBuiltIns } from "./language/replacements.js";

type Bag = Record<PropertyKey, unknown>;

/** Freezes `root` and all that it leads to. A typed array keeps its elements writable. */
export function harden<T>(root: T): T {
  const seen = new Set<unknown>([root]);
  for (const value of seen) {
    if (Object(value) !== value || hardened.has(value as object)) continue;
    const object = value as object;
    hardened.add(object);
    seen.add(Object.getPrototypeOf(object));
    if (ArrayBuffer.isView(object)) {
      Object.preventExtensions(object);
      seen.add(object.buffer);
      continue;
    }
    freeze(object);
    for (const key of Reflect.ownKeys(object)) {
      const { value: held, get, set } = Object.getOwnPropertyDescriptor(object, key) ?? {};
      seen.add(held).add(get).add(set);
    }
  }
  return root;
}

const hardened = new WeakSet<object>();

const TYPED_ARRAY_PROTOTYPE: object = Object.getPrototypeOf(Int8Array.prototype);

/**
 * V8 stores into a typed array some 20 times slower once `Object.freeze` has been used on any of
 * its prototypes. Freezing those a property at a time has the same effect without that cost.
 */
function freeze(object: object): void {
  const typed = [object, Object.getPrototypeOf(object)].includes(TYPED_ARRAY_PROTOTYPE);
  if (!typed && object !== Object.prototype) {
    Object.freeze(object);
    return;
  }
  for (const key of Reflect.ownKeys(object)) {
    const isData = Object.getOwnPropertyDescriptor(object, key)?.writable !== undefined;
    Object.defineProperty(object, key, { configurable: false, ...(isData && { writable: false }) });
  }
  Object.preventExtensions(object);
}

/**
 * A frozen prototype would also forbid giving an object its own property of the same name, as in
 * `error.name = "Mine"`. An accessor in that property's place lets that through.
 */
function allowOverriding(prototype: object, keys: PropertyKey[]): void {
  for (const key of keys) {
    const descriptor = Object.getOwnPropertyDescriptor(prototype, key);
    if (!descriptor?.writable || !descriptor.configurable) continue;
    const value: unknown = descriptor.value;
    displaced.push(value);
    Object.defineProperty(prototype, key, {
      get: () => value,
      set(this: object, own: unknown) {
        if (this === prototype) throw new TypeError(`Built-ins are read-only: ${String(key)}`);
        const attributes = { writable: true, enumerable: true, configurable: true };
        Object.defineProperty(this, key, { value: own, ...attributes });
      },
    });
  }
}

/**
 * V8 keeps an object as a hash table once properties have been deleted or redefined, and its JIT then
 * inlines nothing from it: not even a typed array's `length`. A walk over an heir makes it quick again.
 */
function restoreSpeed(prototype: object): void {
  for (const _ in Object.create(prototype));
}

/** Values that only a getter leads to now, and that `harden` would otherwise miss. */
const displaced: unknown[] = [];

/**
 * Leaves the realm with the same built-ins on every engine, no state that could outlive a reset,
 * and no way to run unmetered code.
 * `shared` is anything else that firmware can reach in every boot.
 */
export function lockDown(shared: object): void {
  const global = globalThis as unknown as Bag;
  const functions = forbidCodeFromText();
  replaceBuiltIns();
  Reflect.set(Error, "stackTraceLimit", 0);
  const builtIns = allowedKeys();
  for (const [owner, allowed] of builtIns) {
    for (const key of Reflect.ownKeys(owner)) {
      if (!allowed.includes(keyName(key))) Reflect.deleteProperty(owner, key);
    }
  }

  // Nothing leads to the other globals once they are removed. QuickJS throws an InternalError.
  const roots = [...GLOBALS, "Function", "InternalError"].map((key) => global[key]);
  for (const root of roots) {
    if (typeof root !== "function" || Object(root.prototype) !== root.prototype) continue;
    const prototype: object = root.prototype;
    const isError = prototype === Error.prototype || prototype instanceof Error;
    // Elsewhere, accessors would cost the engine its fast paths for arrays, maps and strings.
    // The compiler lets firmware override those: see meter/overrides.ts.
    const extended = isError || root === Object || root === Function;
    allowOverriding(prototype, extended ? Object.getOwnPropertyNames(prototype) : ["toString"]);
  }

  const hidden = [functions, [...builtIns.keys()], displaced];
  harden([roots, hidden, shared]);
  for (const key of Object.getOwnPropertyNames(global)) {
    if (!GLOBALS.has(key)) Reflect.deleteProperty(global, key);
  }
  Object.freeze(global);
  for (const owner of builtIns.keys()) restoreSpeed(owner);
}
