import { join } from "node:path";
import { expect, it } from "vitest";
import { marksOf, runMain, runScenario } from "../support/chip.js";

const RACE = join(import.meta.dirname, "..", "examples", "race.yaml");

it("loses updates to a shared counter, unless they are guarded", async () => {
  expect(marksOf(await runScenario(RACE))).toEqual(["updates lost"]);
  expect(marksOf(await runScenario(RACE, ["params.guarded=true"]))).toEqual(["all counted"]);
});

it.each([
  "function f(a = f()) {} f();",
  "class A { next = new A(); } new A();",
  "function* g() { yield* g(); } g().next();",
])("%s is a fault within 200 calls, though it is caught", async (recursion) => {
  const { faults, marks } = await runMain(`try { ${recursion} } catch {} hal.mark("went on");`);
  expect(marks).toEqual([]);
  expect(faults).toMatchObject([{ where: "main.ts:1", message: expect.stringContaining("200") }]);
  expect(faults[0].atMs).toBeLessThan((200 * 8 + 40) / 16_000);
});

it("charges a walk by the length of what is walked", async () => {
  const { marks } = await runMain(`const list = new Uint8Array(16_000);
    hal.mark("before"); list.indexOf(1); hal.mark("after");`);
  expect(marks[1].atMs - marks[0].atMs).toBeCloseTo((16_000 + 8) / 16_000, 9);
});
