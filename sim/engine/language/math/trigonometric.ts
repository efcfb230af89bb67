// The trigonometric functions and their inverses.
import {
  add,
  divide,
  exactSum,
  exponentOf,
  factorial,
  multiply,
  negate,
  ONE,
  odd,
  reciprocals,
  scale,
  scaleWide,
  series,
  squareRoot,
  subtract,
  type Wide,
  wide,
} from "./double-double.js";
import { ATANH_TERMS } from "./exponential.js";

const HALF_PI: Wide = [Math.PI / 2, 6.123233995736766e-17];
/** Close to a multiple of π/2, an angle needs a third part. */
const HALF_PI_PARTS = [...HALF_PI, -1.4973849048591698e-33];
/** sin(x) / x and cos(x) in powers of -x², for x up to π/4. */
const SIN_TERMS = reciprocals(11, (n) => factorial(2 * n + 1));
const COS_TERMS = reciprocals(12, (n) => factorial(2 * n));
/** Bits after the point, enough to take whole turns off the largest number. */
const FIXED_POINT = 1280n;

/** An angle as a number of right angles, and a rest between -π/4 and π/4. */
interface Reduced {
  rightAngles: number;
  rest: Wide;
}

/** For a finite x, 0 or more. */
function reduce(x: number): Reduced {
  if (x > 1e9) return reduceLarge(x);
  const rightAngles = Math.round(x / HALF_PI[0]);
  let rest = wide(x);
  for (const part of HALF_PI_PARTS) rest = add(rest, multiply(wide(-rightAngles), wide(part)));
  return { rightAngles, rest };
}

let fixedHalfPi: bigint | undefined;

function reduceLarge(x: number): Reduced {
  // Machin's formula.
  fixedHalfPi ??= 8n * fixedArccotangent(5n) - 2n * fixedArccotangent(239n);
  const shift = exponentOf(x) - 60;
  const fixed = BigInt(scale(x, -shift)) << (FIXED_POINT + BigInt(shift));
  const rightAngles = (fixed + fixedHalfPi / 2n) / fixedHalfPi;
  const rest = (fixed - rightAngles * fixedHalfPi) >> (FIXED_POINT - 200n);
  const high = Number(rest);
  return {
    rightAngles: Number(rightAngles % 4n),
    rest: scaleWide([high, Number(rest - BigInt(high))], -200),
  };
}

function fixedArccotangent(x: bigint): bigint {
  let sum = 0n;
  for (let power = (1n << FIXED_POINT) / x, n = 1n; power !== 0n; power /= -x * x, n += 2n) {
    sum += power / n;
  }
  return sum;
}

/** The sine of the angle, after turning it by `extra` more right angles. */
function sine({ rightAngles, rest }: Reduced, extra = 0): Wide {
  const quadrant = (rightAngles + extra) % 4;
  const square = negate(multiply(rest, rest));
  const value =
    quadrant % 2 === 0 ? multiply(rest, series(SIN_TERMS, square)) : series(COS_TERMS, square);
  return quadrant < 2 ? value : negate(value);
}

export const sin = odd((x) => (x === Infinity ? Number.NaN : sine(reduce(x))[0]));

export function cos(x: number): number {
  return Number.isFinite(x) ? sine(reduce(Math.abs(x)), 1)[0] : Number.NaN;
}

export const tan = odd((x) => {
  if (x === Infinity) return Number.NaN;
  const angle = reduce(x);
  return divide(sine(angle), sine(angle, 1))[0];
});

/** The direction of the point (x, y), from 0 to π. `y` is 0 or more, and the larger is near 1. */
function direction(y: Wide, x: Wide): Wide {
  if (x[0] < 0) return subtract(scaleWide(HALF_PI, 1), direction(y, negate(x)));
  if (y[0] > x[0]) return subtract(HALF_PI, direction(x, y));
  const tangent = halved(halved(divide(y, x)));
  const quarter = multiply(tangent, series(ATANH_TERMS, negate(multiply(tangent, tangent))));
  return scaleWide(quarter, 2);
}

/** From an angle's tangent, that of half the angle. */
function halved(tangent: Wide): Wide {
  return divide(tangent, add(ONE, squareRoot(add(ONE, multiply(tangent, tangent)))));
}

export function atan2(y: number, x: number): number {
  if (Number.isNaN(x) || Number.isNaN(y)) return Number.NaN;
  if (y < 0 || Object.is(y, -0)) return -atan2(-y, x);
  if (y === 0) return x < 0 || Object.is(x, -0) ? Math.PI : 0;
  if (y === Infinity) return atan2(1, Number.isFinite(x) ? 0 : Math.sign(x));
  if (x === -Infinity) return Math.PI;
  if (x > 0 && y / x < 1e-30) return y / x;
  const shift = -exponentOf(Math.max(y, Math.abs(x)));
  return direction(wide(scale(y, shift)), wide(scale(x, shift)))[0];
}

/** √(1 - x²). */
function otherSide(x: number): Wide {
  return squareRoot(multiply(exactSum(1, x), exactSum(1, -x)));
}

export const atan = (x: number): number => atan2(x, 1);
export const asin = odd((x) => (x <= 1 ? direction(wide(x), otherSide(x))[0] : Number.NaN));

export function acos(x: number): number {
  return Math.abs(x) <= 1 ? direction(otherSide(x), wide(x))[0] : Number.NaN;
}
