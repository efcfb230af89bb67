// Replaces each built-in whose result the language leaves to the engine or to the computer's
// locale, so that a student's run and the graded one agree to the last bit.
import { TYPED_ARRAY } from "./built-ins.js";
import { compareText } from "./collation.js";
import {
  acosh,
  asinh,
  atanh,
  cbrt,
  cosh,
  exp,
  expm1,
  hypot,
  log,
  log1p,
  log2,
  log10,
  pow,
  sinh,
  tanh,
} from "./math/exponential.js";
import { acos, asin, atan, atan2, cos, sin, tan } from "./math/trigonometric.js";
import { type Compare, sortInPlace } from "./sort.js";

type Reviver = (this: unknown, key: string, value: unknown) => unknown;
type List = unknown[];

export function replaceBuiltIns(): void {
  replaceMath();
  replaceLocales();
  replaceSorting(Array.prototype);
  replaceSorting(TYPED_ARRAY.prototype);

  const { parse } = JSON;
  define(JSON, {
    // Newer engines give a reviver a third argument.
    parse(text: string, reviver?: Reviver): unknown {
      if (typeof reviver !== "function") return parse(text);
      return parse(text, function (key, value) {
        return reviver.call(this, key, value);
      });
    },
  });

  const digitsOf = Number.prototype.toString;
  define(Number.prototype, {
    // Engines round the last digits of a large number differently.
    toString(this: number, radix?: number): string {
      const digits = digitsOf.call(this, radix);
      const isLarge = Number.isInteger(this) && !Number.isSafeInteger(this);
      return isLarge && Number(radix ?? 10) !== 10 ? BigInt(this).toString(radix) : digits;
    },
  });

  // `using` is compiled to look for this, and Node 20 has none.
  for (const name of ["dispose", "asyncDispose"]) {
    if (!(name in Symbol)) Object.defineProperty(Symbol, name, { value: Symbol(`Symbol.${name}`) });
  }
}

/** These give the number that is nearest to the exact result. */
function replaceMath(): void {
  const powers = { cbrt, exp, expm1, log, log1p, log2, log10 };
  const circular = { sin, cos, tan, asin, acos, atan };
  const hyperbolic = { sinh, cosh, tanh, asinh, acosh, atanh };
  for (const [name, compute] of Object.entries({ ...powers, ...circular, ...hyperbolic })) {
    define(Math, { [name]: (x: number): number => compute(+x) });
  }
  define(Math, {
    pow: (x: number, y: number): number => pow(+x, +y),
    atan2: (y: number, x: number): number => atan2(+y, +x),
    hypot: (...sides: number[]): number => hypot(sides.map((side) => +side)),
  });
}

function replaceLocales(): void {
  define(String.prototype, {
    localeCompare(this: string, other: unknown, locales?: unknown, options?: unknown): number {
      return compareText(`${this}`, `${other}`, locales, options);
    },
    toLocaleLowerCase: String.prototype.toLowerCase,
    toLocaleUpperCase: String.prototype.toUpperCase,
  });
  const plain = {
    toLocaleString(this: unknown): string {
      return String(this);
    },
  };
  for (const { prototype } of [Number, BigInt, Array, TYPED_ARRAY]) define(prototype, plain);
}

/** With no comparison to call, every engine gives the same order. */
function replaceSorting(prototype: List): void {
  const { sort, toSorted, toReversed, reverse } = prototype;
  define(prototype, {
    sort(this: List, compare?: Compare): List {
      return typeof compare === "function" ? sortInPlace(this, compare) : sort.call(this, compare);
    },
    toSorted(this: List, compare?: Compare): List {
      if (typeof compare !== "function") return toSorted.call(this, compare);
      // Unlike slice, this copies just as toSorted does: with no holes, and never into a subclass.
      return sortInPlace(reverse.call(toReversed.call(this)), compare);
    },
  });
}

/** Unlike assignment, this never makes a property that for…in would list. */
function define(owner: object, methods: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(methods)) {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }
}
