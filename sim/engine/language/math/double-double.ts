// Double-double arithmetic: a value is the sum of two numbers, which gives it about 106 bits.
// It uses only + - * / and the square root, which IEEE 754 fixes to the bit.

/** The first number is the value, rounded. The second is what the rounding left out. */
export type Wide = readonly [high: number, low: number];

export const ONE: Wide = [1, 0];

/** Multiplying by this splits a number into two halves of 26 bits, whose products are exact. */
const SPLITTER = 0x800_0001;
const bits = new DataView(new ArrayBuffer(8));

export const wide = (x: number): Wide => [x, 0];
export const negate = (a: Wide): Wide => [-a[0], -a[1]];

/** What rounding left out of `sum`, which is `a + b`. */
function sumError(a: number, b: number, sum: number): number {
  const fromB = sum - a;
  return a - (sum - fromB) + (b - fromB);
}

/** What rounding left out of `product`, which is `a * b`. */
function productError(a: number, b: number, product: number): number {
  const aHigh = SPLITTER * a - (SPLITTER * a - a);
  const bHigh = SPLITTER * b - (SPLITTER * b - b);
  const aLow = a - aHigh;
  const bLow = b - bHigh;
  return aHigh * bHigh - product + aHigh * bLow + aLow * bHigh + aLow * bLow;
}

export function exactSum(a: number, b: number): Wide {
  const sum = a + b;
  return [sum, sumError(a, b, sum)];
}

export function add(a: Wide, b: Wide): Wide {
  const high = a[0] + b[0];
  const low = a[1] + b[1];
  const carry = sumError(a[0], b[0], high) + low;
  const sum = high + carry;
  return exactSum(sum, sumError(high, carry, sum) + sumError(a[1], b[1], low));
}

export const subtract = (a: Wide, b: Wide): Wide => add(a, negate(b));

export function multiply(a: Wide, b: Wide): Wide {
  const product = a[0] * b[0];
  return exactSum(product, productError(a[0], b[0], product) + (a[0] * b[1] + a[1] * b[0]));
}

export function divide(a: Wide, b: Wide): Wide {
  const quotient = a[0] / b[0];
  const back = quotient * b[0];
  const rest = a[0] - back - productError(quotient, b[0], back) + (a[1] - quotient * b[1]);
  return exactSum(quotient, rest / b[0]);
}

export function squareRoot(a: Wide): Wide {
  if (a[0] === 0) return a;
  const root = Math.sqrt(a[0]);
  const back = root * root;
  return exactSum(root, (a[0] - back - productError(root, root, back) + a[1]) / (2 * root));
}

/** The sum of a power series. `terms` has the coefficients from the constant up. */
export function series(terms: readonly Wide[], x: Wide): Wide {
  let high = 0;
  let low = 0;
  // Horner's rule, with the rounding errors gathered in `low`.
  for (let index = terms.length - 1; index >= 0; index--) {
    const term = terms[index] as Wide;
    const product = high * x[0];
    const sum = product + term[0];
    const errors = productError(high, x[0], product) + sumError(product, term[0], sum);
    low = low * x[0] + high * x[1] + term[1] + errors;
    high = sum;
  }
  return exactSum(high, low);
}

/** The first `count` coefficients of a series, each 1 / `divisor(n)`. The divisors must be exact. */
export function reciprocals(count: number, divisor: (n: number) => number): Wide[] {
  return Array.from({ length: count }, (_, n) => divide(ONE, wide(divisor(n))));
}

/** Exact up to 22. */
export const factorial = (n: number): number => (n < 2 ? 1 : n * factorial(n - 1));

/** For a finite `x` over 0, the whole number e for which x / 2^e lies between √½ and √2. */
export function exponentOf(x: number): number {
  if (x < 1e-300) return exponentOf(x * powerOfTwo(100)) - 100;
  if (x > 1e300) return exponentOf(x * powerOfTwo(-100)) + 100;
  bits.setFloat64(0, x * Math.SQRT2);
  return (bits.getUint16(0) >> 4) - 1023;
}

/** `x` times 2^`exponent`, which may lie beyond what one number can hold. */
export function scale(x: number, exponent: number): number {
  if (exponent > 1000) return scale(x, exponent - 1000) * powerOfTwo(1000);
  if (exponent < -1000) return scale(x, exponent + 1000) * powerOfTwo(-1000);
  return x * powerOfTwo(exponent);
}

export const scaleWide = (a: Wide, exponent: number): Wide => [
  scale(a[0], exponent),
  scale(a[1], exponent),
];

function powerOfTwo(exponent: number): number {
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return bits.getFloat64(0);
}

/** Extends a function of x > 0 that starts as x does to all numbers, by f(-x) = -f(x). */
export function odd(positive: (x: number) => number): (x: number) => number {
  return (x) => (Math.abs(x) > 1e-9 ? Math.sign(x) * positive(Math.abs(x)) : x);
}
