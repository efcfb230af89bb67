import { expect, it } from "vitest";
import { boot } from "./fake-meter.js";

const list = [3, 1, 2];

async function run(expression: string) {
  const { main, meter } = await boot(`export default (list, o) => ${expression}`);
  return { result: main([...list], { list: [...list], none: null }), meter };
}

it.each([
  ["list.indexOf(2)", [list]],
  ["o.list.map(String)", [list]],
  ["o['list']['includes'](1)", [list]],
  ["list.slice(1).join()", [list, [1, 2]]],
  ["list.concat([4])", [list, [4]]],
  ["Math.max(...list)", [list]],
  ["Array.from(list)", [list]],
  ["new Set(list)", [list]],
  ["JSON.stringify(list)", [list]],
  ["new Uint8Array(4).set(list)", [4, list]],
  ["/a+/.test('aa')", [/a+/]],
  ["'a,b'.split(/,/)", ["a,b"]],
  ["o?.list.join()", [list]],
  ["o.none?.list.join()", [undefined]],
  ["new Map().set(list, 1)", []],
  ["list.push(list.pop(), list.at(0), list.length)", []],
])("%s walks %j", async (expression, walked) => {
  expect((await run(expression)).meter.walked).toEqual(walked);
});

it("keeps what an optional chain forgives, and what it does not", async () => {
  expect((await run("o.none?.list.slice().length")).result).toBeUndefined();
  expect((await run("o.missing?.().slice().length")).result).toBeUndefined();
  await expect(run("o?.none.slice()")).rejects.toThrow("null (reading 'slice')");
  await expect(run("(o.none?.list).slice()")).rejects.toThrow("undefined (reading 'slice')");
});

it("keeps the receiver's name in an error", async () => {
  await expect(run("o.join()")).rejects.toThrow("o.join is not a function");
});

it.each([
  ["new Array(3)", true],
  ["Array(3)", true],
  ["Array.from({ length: 3 })", true],
  ["new Float64Array(3)", true],
  ["new ArrayBuffer(3)", true],
  ["new Map()", false],
  ["((Array) => new Array())(class {})", false],
])("%s counts as memory: %s", async (expression, counts) => {
  const { result, meter } = await run(expression);
  expect(meter.madeThings).toEqual(counts ? [result] : []);
});
