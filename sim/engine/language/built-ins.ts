// All that firmware has of JavaScript's built-ins: what both Node 20 and QuickJS have. The rest is
// removed, so a newer Node or QuickJS adds nothing. "@@iterator" stands for Symbol.iterator.

const words = (text: string): string[] => text.split(/\s+/).filter((word) => word !== "");

const ERRORS = words(
  "Error AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError",
);
const ELEMENTS = words("Int8 Uint8 Int16 Uint16 Int32 Uint32 Float32 Float64 BigInt64 BigUint64");
const TYPED_ARRAYS = [...ELEMENTS, "Uint8Clamped"].map((element) => `${element}Array`);
const LIST_METHODS = `at copyWithin entries every fill filter find findIndex findLast findLastIndex
  forEach includes indexOf join keys lastIndexOf map reduce reduceRight reverse slice some sort
  toLocaleString toReversed toSorted toString values with @@iterator`;
const COLLECTION_METHODS = "clear delete entries forEach has keys size values @@iterator";

type Members = [own: string, ofPrototype?: string];

const each = (names: string[], members: Members): Record<string, Members> =>
  Object.fromEntries(names.map((name) => [name, members]));

/** The global objects and classes. */
export const GLOBAL_MEMBERS: Record<string, Members> = {
  Object: [
    `assign create defineProperties defineProperty entries freeze fromEntries
    getOwnPropertyDescriptor getOwnPropertyDescriptors getOwnPropertyNames getOwnPropertySymbols
    getPrototypeOf hasOwn is isExtensible isFrozen isSealed keys preventExtensions seal
    setPrototypeOf values`,
    `hasOwnProperty isPrototypeOf propertyIsEnumerable toLocaleString toString valueOf __proto__
    __defineGetter__ __defineSetter__ __lookupGetter__ __lookupSetter__`,
  ],
  Array: [
    "from isArray of @@species",
    `${LIST_METHODS} concat flat flatMap pop push shift splice toSpliced unshift @@unscopables`,
  ],
  Number: [
    `isFinite isInteger isNaN isSafeInteger parseFloat parseInt EPSILON MAX_SAFE_INTEGER MAX_VALUE
    MIN_SAFE_INTEGER MIN_VALUE NaN NEGATIVE_INFINITY POSITIVE_INFINITY`,
    "toExponential toFixed toLocaleString toPrecision toString valueOf",
  ],
  String: [
    "fromCharCode fromCodePoint raw",
    `at charAt charCodeAt codePointAt concat endsWith includes indexOf isWellFormed lastIndexOf
    localeCompare match matchAll normalize padEnd padStart repeat replace replaceAll search slice
    split startsWith substr substring toLocaleLowerCase toLocaleUpperCase toLowerCase toString
    toUpperCase toWellFormed trim trimEnd trimLeft trimRight trimStart valueOf @@iterator
    anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup`,
  ],
  Boolean: ["", "toString valueOf"],
  Symbol: [
    `for keyFor asyncDispose asyncIterator dispose hasInstance isConcatSpreadable iterator match
    matchAll replace search species split toPrimitive toStringTag unscopables`,
    "description toString valueOf @@toPrimitive",
  ],
  BigInt: ["asIntN asUintN", "toLocaleString toString valueOf"],
  Math: [
    `abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp expm1 floor fround
    hypot imul log log10 log1p log2 max min pow random round sign sin sinh sqrt tan tanh trunc
    E LN10 LN2 LOG10E LOG2E PI SQRT1_2 SQRT2`,
  ],
  JSON: ["parse stringify"],
  RegExp: [
    "@@species",
    `compile dotAll exec flags global hasIndices ignoreCase multiline source sticky test toString
    unicode unicodeSets @@match @@matchAll @@replace @@search @@split`,
  ],
  Map: ["@@species", `${COLLECTION_METHODS} get set`],
  Set: ["@@species", `${COLLECTION_METHODS} add`],
  WeakMap: ["", "delete get has set"],
  WeakSet: ["", "add delete has"],
  Proxy: ["revocable"],
  Reflect: [
    `apply construct defineProperty deleteProperty get getOwnPropertyDescriptor getPrototypeOf has
    isExtensible ownKeys preventExtensions set setPrototypeOf`,
  ],
  ArrayBuffer: ["isView @@species", "byteLength maxByteLength resizable resize slice"],
  DataView: [
    "",
    `buffer byteLength byteOffset ${ELEMENTS.map((type) => `get${type} set${type}`).join(" ")}`,
  ],
  console: ["debug error info log warn"],
  ...each(ERRORS, ["", "message toString"]),
  Error: ["stackTraceLimit", "message toString"],
  ...each(TYPED_ARRAYS, ["BYTES_PER_ELEMENT", "BYTES_PER_ELEMENT"]),
};

export const GLOBALS = new Set([
  ...Object.keys(GLOBAL_MEMBERS),
  ...words(`Infinity NaN undefined isFinite isNaN parseFloat parseInt decodeURI decodeURIComponent
    encodeURI encodeURIComponent`),
]);

/** Any built-in may have these. */
const COMMON = words("constructor length name prototype @@toStringTag");

/** The class from which all typed arrays inherit. */
export const TYPED_ARRAY: { prototype: unknown[] } = Object.getPrototypeOf(Int8Array);

/** Each built-in object of this realm, with the keys that it may have. */
export function allowedKeys(): Map<object, string[]> {
  const allowed = new Map<object, string[]>();
  const allow = (owner: object, [own, ofPrototype]: Members): void => {
    allowed.set(owner, [...COMMON, ...words(own)]);
    if (ofPrototype !== undefined) allow(Reflect.get(owner, "prototype"), [ofPrototype]);
  };
  for (const [name, members] of Object.entries(GLOBAL_MEMBERS)) {
    allow(Reflect.get(globalThis, name), members);
  }

  // Firmware reaches these only through the objects that inherit from them.
  allow(Function, ["", "apply bind call toString @@hasInstance"]);
  allow(TYPED_ARRAY, [
    "from of @@species",
    `${LIST_METHODS} buffer byteLength byteOffset set subarray`,
  ]);
  const generators: object = Object.getPrototypeOf(function* (): Generator<never> {});
  allow(generators, ["", "next return throw"]);
  for (const iterable of [[], "", new Map(), new Set(), "".matchAll(/./g)]) {
    allow(Object.getPrototypeOf(iterable[Symbol.iterator]()), ["next"]);
  }
  // On newer engines its constructor leads to the iterator helpers.
  allowed.set(Object.getPrototypeOf(Object.getPrototypeOf([].values())), ["@@iterator"]);
  return allowed;
}

/** A property's key, as the lists here spell it. */
export function keyName(key: string | symbol): string {
  return typeof key === "string" ? key : `@@${key.description?.replace("Symbol.", "")}`;
}
