// Firmware has one language, whatever runs it. Each case runs on V8 and in the sandbox.

import { afterAll, describe, expect, test } from "vitest";
import { GLOBAL_MEMBERS } from "../../sim/engine/language/built-ins.js";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { asMain, jobFromSource, marksOf, runInProcess } from "../support/chip.js";
import { compile, problemsOf } from "./fake-meter.js";

const host = new NodeEngineHost();
afterAll(() => host.close());

async function onBoth(body) {
  const job = await jobFromSource(asMain(body));
  const report = runInProcess(job);
  const sandboxed = { ...job, program: { ...job.program, untrusted: true } };
  expect(await runJob(sandboxed, { host })).toEqual(report);
  return report;
}

/** Each row is an expression and its value as text. One program holds them all, to be quick. */
async function expectValues(rows, before = "") {
  const marks = rows.map(([code]) => `hal.mark(String(${code}));`).join("\n");
  const report = await onBoth(`${before}\n${marks}`);
  expect(report.faults).toEqual([]);
  expect(marksOf(report).map((text, index) => [rows[index][0], text])).toEqual(rows);
}

test("text sorts in one order, whatever the computer's language", () =>
  expectValues(
    [
      ['sorted(["b", "A", "a", "B", "_", "1"])', "_,1,a,A,b,B"],
      ['sorted(["zeta", "árbol", "ärm", "oso", "ñu", "nz"])', "árbol,ärm,ñu,nz,oso,zeta"],
      ['sorted(["oso", "ñu", "nz"], "es-MX")', "nz,ñu,oso"],
      ['sorted(["D10", "D9"])', "D10,D9"],
      ['sorted(["D10", "D9"], undefined, { numeric: true })', "D9,D10"],
      ['"a".localeCompare("Á", "en", { sensitivity: "base" })', "0"],
      ['"a".localeCompare("z") + "é".localeCompare("e\\u0301")', "-1"],
      ['"i".toLocaleUpperCase("tr") + "I".toLocaleLowerCase("tr")', "Ii"],
      ['[1234.5, 10000n].toLocaleString("de")', "1234.5,10000"],
      ["Float32Array.of(1234.5).toLocaleString()", "1234.5"],
    ],
    "const sorted = (list, ...how) => list.sort((a, b) => a.localeCompare(b, ...how));",
  ));

test("** is Math.pow, in each of its forms", () =>
  expectValues(
    [
      ["[10 ** 308, 10 ** 23, 10 ** -5, 2 ** -1074]", "1e+308,1e+23,0.00001,5e-324"],
      ["[2 ** 3 ** 2, (-2) ** 3, (-8) ** 0.5, '3' ** 2, 2n ** 70n]", `512,-8,NaN,9,${2n ** 70n}`],
      ["[(own **= 308), (o.n **= 308), (o.big **= 2n)]", "1e+308,1e+308,9"],
    ],
    "let own = 10; const o = { n: 10, big: 3n };",
  ));

test("Math, sorting and digits agree to the last bit, and take the same time", async () => {
  const report = await onBoth(`
    const bytes = new Float64Array(1), words = new Uint32Array(bytes.buffer);
    for (const name of Object.getOwnPropertyNames(Math).sort()) {
      if (typeof Math[name] !== "function") continue;
      let hash = 0;
      for (let n = 0; n < 100; n++) {
        bytes[0] = Math[name](Math.random() * 1.3 ** (n - 30), Math.random() * 9) || 0;
        hash = Math.imul(hash, 31) + words[0] + words[1] | 0;
      }
      hal.mark(name + hash);
    }
    const list = Array.from({ length: 50 }, (_, n) => n);
    hal.mark(list.sort(() => Math.random() - 0.5));
    hal.mark(list.toSorted((a, b) => a > b));
    hal.mark(String(Int8Array.from(list).sort((a, b) => b - a)));
    hal.mark((1e21).toString(7) + JSON.parse("1", (...given) => given.length));`);
  expect(report.faults).toEqual([]);
  expect(report.marks).toHaveLength(39);
});

test("sort keeps the language's rules", () =>
  expectValues([
    ['["b1", "a1", "b0", "a0"].sort((a, b) => a[0].localeCompare(b[0]))', "a1,a0,b1,b0"],
    ["Object.entries([3, , undefined, 1].sort((a, b) => a - b))", "0,1,1,3,2,"],
    ["[10, 9].sort()", "10,9"],
    ["Uint8Array.of(9, 10).toSorted((a, b) => b - a)", "10,9"],
  ]));

test("both engines have just the built-ins of the allow-list", async () => {
  const report = await onBoth(`
    const keysOf = (owner) => Reflect.ownKeys(owner).map(String).sort().join(" ");
    for (const owner of [${Object.keys(GLOBAL_MEMBERS)}, Object.getPrototypeOf(Int8Array)]) {
      hal.mark(keysOf(owner) + " / " + keysOf(owner.prototype ?? {}));
    }
    for (const example of [() => {}, [].values(), (function* () {})()]) {
      for (let owner = example; (owner = Object.getPrototypeOf(owner)); ) hal.mark(keysOf(owner));
    }`);
  expect(marksOf(report).join(" ")).toContain("toSorted");
  expect(marksOf(report).join(" ")).not.toMatch(/union|groupBy|toArray|captureStack|lineNumber/);
});

test("nothing that the built-ins lead to can hold state", async () => {
  const report = await onBoth(`
    const examples = [() => {}, [].values(), new Map().keys(), new Set().keys(), (function* () {})(),
      ""[Symbol.iterator](), "".matchAll(/./g), function* () {}];
    const seen = new Set([${Object.keys(GLOBAL_MEMBERS)}, EventQueue,
      ...examples.map(Object.getPrototypeOf)]);
    seen.delete(Object.getPrototypeOf(examples[4]));
    for (const object of seen) {
      if (Object(object) !== object) continue;
      if (!Object.isFrozen(object)) hal.mark(String(Reflect.ownKeys(object).map(String)));
      seen.add(Object.getPrototypeOf(object));
      for (const key of Reflect.ownKeys(object)) {
        const { value, get, set } = Object.getOwnPropertyDescriptor(object, key);
        seen.add(value).add(get).add(set);
      }
    }
    hal.mark("all frozen");`);
  expect(marksOf(report)).toEqual(["all frozen"]);
});

test("using finds Symbol.dispose", () =>
  expectValues(
    [["order", "used,disposed"]],
    'const order = []; { using a = { [Symbol.dispose]: () => order.push("disposed") }; order.push("used"); }',
  ));

test("firmware may override whatever it inherits from a built-in or the library", () =>
  expectValues(
    [
      ["[ring.values, ring.keys, ring.at, ring.fill, ring.map, ring.pop]", "1,2,3,4,5,6"],
      ["[ring.some, ring.find, ring.sort, Ring.of, ring[Symbol.iterator]]", "7,8,9,10,11"],
      ["Object.keys(ring)", "values,keys,at,fill,map,pop,some,find,sort"],
      ["[table.get, bytes.set, steps.next, queue.post]", "1,2,3,4"],
      ["[typeof [].values, typeof new Map().get, refused]", "function,function,true"],
    ],
    `class Ring extends Array { constructor() { super(); this.values = 1; } }
    const ring = new Ring(), key = "keys";
    ring[key] = 2; [ring.at] = [3]; ({ a: ring.fill = 4 } = {}); for (ring.map of [5]);
    ring.pop &&= 6; Object.assign(ring, { some: 7 }); Reflect.set(ring, "find", 8);
    [ring["so" + "rt"]] = [9]; Ring.of = 10; ring[Symbol.iterator] = 11;
    const table = new Map(), bytes = new Uint8Array(1), steps = (function* () {})();
    const queue = new (class extends EventQueue {})(hal);
    table.get = 1; bytes.set = 2; steps.next = 3; queue.post = 4;
    let refused = false;
    try { Array.prototype.values = 1; } catch { refused = true; }`,
  ));

test("firmware may override what it inherits from hal", () =>
  expectValues(
    [["wrapped.millis()", "5"]],
    "const wrapped = Object.create(hal), five = () => 5; wrapped.millis = five;",
  ));

describe("a built-in that the chip lacks", () => {
  const MAIN = "export default function main(hal) {}\n";

  test("is refused with its line and a remedy", async () => {
    const rows = [
      ["new TextEncoder()", "TextEncoder", "charCodeAt"],
      ["new TextDecoder()", "TextDecoder", "fromCharCode"],
      ["structuredClone({})", "structuredClone", "{ ...object }"],
      ["btoa('a')", "btoa", "Uint8Array"],
      ["new EventTarget()", "EventTarget", "EventQueue"],
      ["Iterator.from([])", "Iterator", "array"],
      ["new Set().union(new Set())", "union()", "new Set([...a, ...b])"],
      ["new Map().values().map(String)", "map() on an iterator", "[...map.values()]"],
      ["Object.groupBy([], String)", "Object.groupBy", "loop"],
      ["Math.flor(1)", "Math.flor", "Did you mean Math.floor?"],
      ["console.table([])", "console.table", "console.log"],
    ];
    const problems = await problemsOf(compile(MAIN + rows.map(([code]) => code).join(";\n")));
    expect(problems).toMatchObject(
      rows.map(([, cause, remedy], index) => ({
        line: index + 2,
        cause: expect.stringContaining(cause),
        remedy: expect.stringContaining(remedy),
      })),
    );
  });

  test("is refused in a regular expression too", async () => {
    expect(await problemsOf(compile(`${MAIN}/(?i:a)/;`))).toMatchObject([{ line: 2 }]);
  });

  test("may be tested for, and its name may be the firmware's own", () =>
    expectValues([
      ['typeof structuredClone === "function" ? structuredClone(1) : 2', "2"],
      ["Object.groupBy ? Object.groupBy([], String) : 3", "3"],
      ["new Set().intersection?.(new Set())", "undefined"],
      ["new (class { union() { return 4; } })().union()", "4"],
      ["Object.values({ a: 5 }).map(String) + Uint8Array.of(6)", "56"],
    ]));
});

test.each([
  ['hal.gpio.toggle("D9");', "hal.gpio.toggle does not exist. hal.gpio has: mode, read, write,"],
  ['hal.gpio.wirte("D9", 1);', "hal.gpio.wirte does not exist. Did you mean hal.gpio.write?"],
  ["hal.watchDog.feed();", "hal.watchDog does not exist. Did you mean hal.watchdog?"],
  ["hal.feed();", "There is a hal.watchdog.feed."],
  ['hal.irq.attach("soft0", () => tick.begin(one())); pend();', "hal.tick.begin does not exist"],
  ["CAPACITY;", "CAPACITY is not defined. Check its spelling"],
])("%s is a fault that says what exists", async (statement, message) => {
  const { faults } = await onBoth(`const { tick } = hal, one = () => 1;
    const pend = () => hal.irq.pend("soft0");
    ${statement}`);
  expect(faults).toMatchObject([{ where: "main.ts:3", message: expect.stringContaining(message) }]);
  expect(faults[0].message).not.toContain("TypeError");
});

test("an unknown HAL call that was read earlier is named too, and a probe is no fault", async () => {
  const job = await jobFromSource(
    asMain("const { toggle } = hal.gpio; hal.mark(toggle);\ntoggle();"),
  );
  const report = runInProcess(job);
  expect(marksOf(report)).toEqual(["undefined"]);
  expect(report.faults[0].where).toBe("main.ts:2");
  expect(report.faults[0].message).toContain("hal.gpio.toggle, which does not exist");
});
