import { describe, expect, it } from "vitest";
import { boot } from "./fake-meter.js";

/** Runs `body` once for each of its meter points, with `isr` landing at that point. */
async function raceEverywhere(body: string, isr: string) {
  const { main, meter } = await boot(`export default () => {
    let x = 0, other = 0, big = 0n, getterRuns = 0;
    const o = { n: 0, head: 0, get g() { getterRuns++; return x; }, set g(v) { x = v; } };
    const twin = { n: 0 }, list = [0, 0], name = "n";
    const one = () => 1;
    const clobber = () => { x = o.n = list[0] = 50; return 1; };
    class Box { #n = 0; add(k) { this.#n += k; } get n() { return this.#n; } }
    const box = new Box();
    return {
      body() { ${body} },
      isr() { ${isr} },
      state: () => ({ x, n: o.n, first: list[0], big, boxed: box.n, getterRuns }),
    };
  }`);
  const outcomes = [];
  for (let landing = 0, landed = true; landed; landing++) {
    meter.onPoint = () => {};
    meter.overwritten = [];
    const firmware = main();
    let passed = 0;
    meter.onPoint = () => passed++ === landing && meter.interrupt(firmware.isr);
    firmware.body();
    meter.onPoint = () => {};
    landed = passed > landing;
    const alarms = meter.overwritten.map((point) => point.name);
    if (landed) outcomes.push({ ...firmware.state(), alarms });
  }
  return outcomes;
}

describe("an update is lost exactly when the meter is told so", () => {
  it.each([
    ["x++;", "x", "x"],
    ["++x;", "x", "x"],
    ["x += one();", "x", "x"],
    ["x = x + 1;", "x", "x"],
    ["x = other ? 0 : x + one();", "x", "x"],
    ["x ||= 1; if (x === 10) x++;", "x", "x"],
    ["const t = x; one(); other = 2; x = t + 1;", "x", "x"],
    ["let t = x; t++; const u = t * 1; x = u;", "x", "x"],
    ["o.n++;", "n", "o.n"],
    ["o.n = o.n + 1;", "n", "o.n"],
    ["o[name] += one();", "n", "o[name]"],
    ["const t = o.n; list[t] = 5; o.head = 1; o.n = t + 1;", "n", "o.n"],
    ["const t = list[0]; o.head = 1; list[0] = t + 1;", "first", "list[0]"],
    ["big++;", "big", "big"],
    ["box.add(1);", "boxed", "this.#n"],
  ])("%s", async (body, field, target) => {
    const isr = "x += 10; o.n += 10; list[0] += 10; big += 10n; box.add(10);";
    const outcomes = await raceEverywhere(body, isr);
    const seen = new Set(outcomes.map((each) => `${each[field]} [${each.alarms}]`));
    expect([...seen].sort()).toEqual([`1 [${target}]`, "11 []"]);
  });
});

it.each([
  ["const t = x; x = 0; o.n = t;", "x"],
  ["o.n += x; one(); if (other) one(); x = 0;", "x"],
  ["const t = list[0]; list[0] = 0; o.n = t;", "list[0]"],
])("%s loses a count exactly when the meter is told so", async (body, counter) => {
  const outcomes = await raceEverywhere(body, `${counter} += 10;`);
  const seen = new Set(outcomes.map(({ x, n, first, alarms }) => `${x + n + first} [${alarms}]`));
  expect([...seen].sort()).toEqual([`0 [${counter}]`, "10 []"]);
});

describe("no false alarm", () => {
  it.each([
    ["a blind store", "x = 0; o.n = 1; list[0] = other;", "x++; o.n++; list[0]++;"],
    ["a count that is waited on", "const t = x; if (x < 5) one(); x = 0;", "x++;"],
    ["a count that is cleared at times", "const t = x; if (one()) x = 0;", "x++;"],
    ["an ISR that touches something else", "x++; o.n += one();", "other++; twin.n++; o.head++;"],
    ["an ISR that writes the same value", "x++;", "x = x * 1;"],
    ["a callee's own write", "x += clobber(); o.n += clobber(); list[0] += clobber();", "other++;"],
    ["save and restore", "const saved = x; x = 9; one(); x = saved;", "other++;"],
    ["a built-in's write", "const t = list[0]; list.fill(4); list[0] = t;", "other++;"],
    ["a write under another name", "const t = o.n; o[name] = 4; o.n = t;", "other++;"],
    ["a loop's own write", "const t = o.n; for (o.n of [4]); o.n = t;", "other++;"],
    ["a copy that was replaced", "let t = x; t = 0; x = t;", "x++;"],
    ["another element", "let i = 0; const t = list[i]; i = 1; list[i] = t;", "list[1] = 7;"],
    ["a read that did not happen", "for (const c of [0, 1]) other = x = c ? 5 : x;", "other++;"],
    ["a store that does not happen", "x &&= 0;", "if (x) x++;"],
  ])("for %s", async (_, body, isr) => {
    const outcomes = await raceEverywhere(body, isr);
    expect(outcomes.length).toBeGreaterThan(1);
    expect(outcomes.flatMap(({ alarms }) => alarms)).toEqual([]);
  });
});

it("runs a getter no extra time", async () => {
  const outcomes = await raceEverywhere("o.g++;", "x += 10;");
  expect(new Set(outcomes.map(({ getterRuns }) => getterRuns))).toEqual(new Set([1]));
});

it("lets an interrupt into a swap", async () => {
  const outcomes = await raceEverywhere("[x, o.n] = [o.n, x];", "x = 10;");
  expect(outcomes.map(({ x, n }) => [x, n])).toEqual([
    [0, 10],
    [0, 10],
    [0, 0],
  ]);
});

it("names a target as it was written, though it shadows another", async () => {
  const { program } = await boot(`let i = 0, rows = [];
    export default (rows: number[][], i: number) => { rows[i]![0] = 1; }`);
  expect(program.points.at(-1)).toEqual({ file: "main.ts", line: 2, name: "rows[i][0]" });
});
