import { expect, test } from "vitest";
import { Random } from "../../hal/mcu/random.js";
import * as exponential from "../../sim/engine/language/math/exponential.js";
import * as trigonometric from "../../sim/engine/language/math/trigonometric.js";

const { ATANH_TERMS: _, ...functions } = {
  ...exponential,
  ...trigonometric,
  hypot: (...sides) => exponential.hypot(sides),
};
const EDGES = [0, 5e-324, 1e-9, 0.5, 1, 2, 3, 50, 710, 1025, 1e22, Number.MAX_VALUE, Infinity, NaN];

test.each(Object.keys(functions))(
  "%s is within rounding of Node's, and alike at the edges",
  (name) => {
    const random = new Random(1, name);
    const any = () => (random.next() - 0.3) * 10 ** (random.next() * 8 - 4);
    const edges = EDGES.flatMap((x) => [x, -x]);
    const pairs = [
      ...edges.flatMap((x) => edges.map((y) => [x, y])),
      ...Array.from({ length: 300 }, () => [any(), any()]),
    ];
    const wrong = pairs.filter((pair) => {
      const [ours, nodes] = [functions[name](...pair), Math[name](...pair)];
      return !Object.is(ours, nodes) && !(Math.abs(ours / nodes - 1) < 1e-15);
    });
    expect(wrong).toEqual([]);
  },
);

test("a result that a number can hold is exact", () => {
  const { pow, log10, log2, cbrt, hypot } = functions;
  for (let n = -300; n <= 308; n++) {
    expect([pow(10, n), log10(Number(`1e${n}`))]).toEqual([Number(`1e${n}`), n]);
    expect([log2(pow(2, n)), cbrt(n * n * n), pow(n * n, 0.5)]).toEqual([n, n, Math.abs(n)]);
  }
  expect(hypot(3, 4, 12)).toBe(13);
});
