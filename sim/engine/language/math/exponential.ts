// Powers, roots, logarithms and the hyperbolic functions.
import {
  add,
  divide,
  exactSum,
  exponentOf,
  factorial,
  multiply,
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

const LN2: Wide = [Math.LN2, 2.3190468138462996e-17];
const LN10: Wide = [Math.LN10, -2.1707562233822494e-16];
/** (e^x - 1) / x, for x up to ln(2) / 2. */
const EXP_TERMS = reciprocals(18, (n) => factorial(n + 1));
/** atanh(x) / x in powers of x², and atan(x) / x in powers of -x², for x up to 0.2. */
export const ATANH_TERMS = reciprocals(17, (n) => 2 * n + 1);
/** Beyond this e^-x is lost beside 1, and beside e^x. */
const LARGE = 50;
/** Beyond this 1 is lost beside x². */
const HUGE = 1e18;

/** e^x times 2^`shift`. */
function expOf(x: Wide, shift = 0): number {
  if (!(Math.abs(x[0]) < 800)) return Math.max(x[0] * Infinity, 0);
  const doublings = Math.round(x[0] / Math.LN2);
  return scale(add(ONE, smallExpm1(x, doublings))[0], doublings + shift);
}

/** e^x / 2^`doublings` - 1. */
function smallExpm1(x: Wide, doublings: number): Wide {
  const rest = subtract(x, multiply(LN2, wide(doublings)));
  return multiply(rest, series(EXP_TERMS, rest));
}

function wideExpm1(x: number): Wide {
  const doublings = Math.round(x / Math.LN2);
  const small = smallExpm1(wide(x), doublings);
  return doublings === 0 ? small : subtract(scaleWide(add(ONE, small), doublings), ONE);
}

/** For a finite x over 0. */
function wideLog(x: Wide): Wide {
  const doublings = exponentOf(x[0]);
  const near = scaleWide(x, -doublings);
  const z = divide(subtract(near, ONE), add(near, ONE));
  const half = multiply(z, series(ATANH_TERMS, multiply(z, z)));
  return add(multiply(LN2, wide(doublings)), add(half, half));
}

function logarithm(x: number, logOfBase: Wide): number {
  if (x > 0 && x < Infinity) return divide(wideLog(wide(x)), logOfBase)[0];
  if (x === 0) return -Infinity;
  return x > 0 ? x : Number.NaN;
}

export const exp = (x: number): number => expOf(wide(x));
export const log = (x: number): number => logarithm(x, ONE);
export const log2 = (x: number): number => logarithm(x, LN2);
export const log10 = (x: number): number => logarithm(x, LN10);

export function expm1(x: number): number {
  if (!(Math.abs(x) < LARGE)) return exp(x) - 1;
  return Math.abs(x) < 1e-18 ? x : wideExpm1(x)[0];
}

export function log1p(x: number): number {
  if (!(x > -1 && x < HUGE)) return log(1 + x);
  return Math.abs(x) < 1e-18 ? x : wideLog(exactSum(1, x))[0];
}

export function pow(x: number, y: number): number {
  if (y === 2) return x * x;
  // The language fixes these results: each is 0, 1, an infinity or NaN.
  if (x === 0 || !Number.isFinite(x) || !Number.isFinite(y)) return x ** y;
  if (x < 0) return Number.isInteger(y) ? (y % 2 === 0 ? 1 : -1) * pow(-x, y) : Number.NaN;
  if (x === 1) return 1;
  if (Number.isInteger(y) && Math.abs(y) <= 1024) return wholePower(x, y);
  // A larger exponent overflows or underflows all the same.
  const exponent = Math.max(-1e30, Math.min(y, 1e30));
  return expOf(multiply(wideLog(wide(x)), wide(exponent)));
}

/** By squaring, which is quick, and exact where the result lies halfway between two numbers. */
function wholePower(x: number, y: number): number {
  const doublings = exponentOf(x);
  let square = wide(scale(x, -doublings));
  let power = ONE;
  for (let rest = Math.abs(y); rest > 0; rest >>= 1) {
    if (rest & 1) power = multiply(power, square);
    if (rest > 1) square = multiply(square, square);
  }
  const shift = Math.max(-2000, Math.min(doublings * y, 2000));
  return scale((y < 0 ? divide(ONE, power) : power)[0], shift);
}

export function cbrt(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return x;
  return Math.sign(x) * expOf(divide(wideLog(wide(Math.abs(x))), wide(3)));
}

export function hypot(sides: number[]): number {
  if (sides.some((side) => Math.abs(side) === Infinity)) return Infinity;
  const longest = sides.reduce((most, side) => Math.max(most, Math.abs(side)), 0);
  if (!(longest > 0)) return longest;
  const doublings = exponentOf(longest);
  const scaled = sides.map((side) => wide(scale(side, -doublings)));
  const squares = scaled.reduce((sum, side) => add(sum, multiply(side, side)), wide(0));
  return scale(squareRoot(squares)[0], doublings);
}

export const sinh = odd((x) => {
  if (x > LARGE) return expOf(wide(x), -1);
  const grown = wideExpm1(x);
  return add(grown, divide(grown, add(grown, ONE)))[0] / 2;
});

export function cosh(x: number): number {
  if (!(Math.abs(x) < LARGE)) return expOf(wide(Math.abs(x)), -1);
  const power = add(wideExpm1(Math.abs(x)), ONE);
  return add(power, divide(ONE, power))[0] / 2;
}

export const tanh = odd((x) => {
  if (x > LARGE) return 1;
  const grown = wideExpm1(2 * x);
  return divide(grown, add(grown, wide(2)))[0];
});

/** ln(x + √(x² + `offset`)). */
function inverseHyperbolic(x: number, offset: number): number {
  if (x === Infinity) return x;
  if (x > HUGE) return add(wideLog(wide(x)), LN2)[0];
  const root = squareRoot(add(multiply(wide(x), wide(x)), wide(offset)));
  return wideLog(add(wide(x), root))[0];
}

export const asinh = odd((x) => inverseHyperbolic(x, 1));
export const acosh = (x: number): number => (x >= 1 ? inverseHyperbolic(x, -1) : Number.NaN);

export const atanh = odd((x) => {
  if (x >= 1) return x === 1 ? Infinity : Number.NaN;
  return wideLog(divide(exactSum(1, x), exactSum(1, -x)))[0] / 2;
});
