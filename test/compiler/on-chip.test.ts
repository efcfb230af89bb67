import { join } from "node:path";
import { expect, it } from "vitest";
import { jobFromSource, marksOf, runInProcess, runMain, runScenario } from "../support/chip.js";

const RACE = join(import.meta.dirname, "..", "examples", "race.yaml");

it("loses updates to a shared counter, unless they are guarded", async () => {
  expect(marksOf(await runScenario(RACE))).toEqual(["updates lost"]);
  expect(marksOf(await runScenario(RACE, ["params.guarded=true"]))).toEqual(["all counted"]);
});

it.each([
  ["shared++;", true],
  ["shared += one();", true],
  ["const seen = shared; hal.busy(0.001); shared = seen + 1;", true],
  ["hal.irq.critical(() => shared++);", false],
  [
    "const saved = own; own = 9; hal.busy(0.02); own = saved; hal.irq.critical(() => shared++);",
    false,
  ],
])("%s tells the meter of each update that it loses", async (statement, races) => {
  const job = await jobFromSource(`export default function main(hal, alarms) {
    let shared = 0, ticks = 0, own = 0;
    const one = () => own + 1;
    hal.irq.attach("tick", () => { shared++; ticks++; });
    hal.tick.start(0.0731);
    for (let round = 0; round < 5000; round++) { ${statement} hal.busy(Math.random() / 1000); }
    hal.irq.mask();
    hal.mark(5000 + ticks - shared);
    hal.mark(alarms());
  }`);
  job.program.code = `(function (meter, library) {
    let alarms = 0;
    meter.overwrote = () => alarms++;
    const main = ${job.program.code}(meter, library);
    return (hal) => main(hal, () => alarms);
  })`;
  const [lost, alarms] = marksOf(runInProcess(job)).map(Number);
  expect(alarms).toBe(lost);
  expect(lost > 0).toBe(races);
});

it.each([
  ["o.list.map(String);", "(…).map is not a function"],
  ["[...o.list];", "(…) is not iterable"],
  ["(function* () { yield* o.list; })().next();", "(…) is not iterable"],
  ["[o.a] = o.list;", "is not iterable"],
  ["const { a } = [o].find(() => false);", "Cannot destructure property 'a' of '(…)'"],
])("the fault for %s quotes nothing of the compiler's", async (statement, words) => {
  const { faults } = await runMain(`const o = { list: {} }; ${statement}`);
  expect(faults[0].message).toContain(words);
  expect(faults[0].message).not.toContain("$m");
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
