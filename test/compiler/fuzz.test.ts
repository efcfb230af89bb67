// FUZZ_CASES=5000 FUZZ_SEED=1000 npx vitest run test/compiler/fuzz
import { runInThisContext } from "node:vm";
import variant from "@jitl/quickjs-wasmfile-release-sync";
import { transformSync } from "esbuild";
import { newQuickJSWASMModuleFromVariant } from "quickjs-emscripten-core";
import { describe, expect, it } from "vitest";
import { Random } from "../../hal/mcu/random.js";
import { compile, FakeMeter, HALT, load } from "./fake-meter.js";
import { randomStatements } from "./random-program.js";

const CASES = Number(process.env.FUZZ_CASES ?? 30);
const FIRST_SEED = Number(process.env.FUZZ_SEED ?? 0);
const seeds = Array.from({ length: CASES }, (_, index) => FIRST_SEED + index);
const quickJs = await newQuickJSWASMModuleFromVariant(variant);

// A function's text shows the meter, so it is kept out of what programs compute.
const RECORDER = `(entries) => (...values) => void entries.push(JSON.stringify(values, (key, value) =>
  typeof value === "function" ? "function"
  : typeof value === "object" && value !== null ? (key === "" || Array.isArray(value) ? value : Object.entries(Object.getOwnPropertyDescriptors(value)).map(([k, d]) => [k, d.value === value ? 0 : d.value]))
  : typeof value + " " + (Object.is(value, -0) ? "-0" : String(value))))`;
const recorder = runInThisContext(RECORDER);

function logOf(run) {
  const entries = [];
  const { toString: source } = Function.prototype;
  Function.prototype.toString = () => "f";
  try {
    run(recorder(entries));
  } catch (error) {
    if (error !== HALT) throw error;
  } finally {
    Function.prototype.toString = source;
  }
  return entries;
}

function inQuickJs(call: string): string[] {
  const context = quickJs.newContext();
  try {
    const script = `Function.prototype.toString = () => "f"; const entries = [];
      (${call})((${RECORDER})(entries)); entries`;
    return context.unwrapResult(context.evalCode(script)).consume(context.dump);
  } finally {
    context.dispose();
  }
}

describe.each(seeds)("random program %i", (seed) => {
  it("computes the same metered, however it is interrupted, and stops dead at a reset", async () => {
    const stream = new Random(seed, "programs");
    const random = () => stream.next();
    const statements = randomStatements(random);
    const source = `function run(log: any) {${statements}}`;
    const { code } = transformSync(`"use strict"; ${source}`, {
      loader: "ts",
      target: "es2022",
      keepNames: true,
    });
    const unmetered = `(() => {${code}; return run})()`;
    const expected = logOf(runInThisContext(unmetered));

    const timing = seed % 4 === 0 ? "ideal" : "realistic";
    // With a loop that may be waiting, the whole program gets the checks for changes.
    const waits = seed % 2 === 1 ? "function wait() { for (;;); }" : "";
    const { program } = await compile(`${waits} export default ${source}`, { timing });
    const factory = load(program);

    const meter = new FakeMeter(program);
    const run = factory(meter, {});
    expect(logOf(run), source).toEqual(expected);
    const points = meter.passed.length;

    // The ISR runs the very same code on variables of its own, so it has nothing to disturb.
    meter.onPoint = () => {
      const reenters = random() < 6 / points;
      meter.interrupt(() => reenters && expect(logOf(run), source).toEqual(expected));
    };
    expect(logOf(run), source).toEqual(expected);
    expect(meter.overwritten, source).toEqual([]);
    expect([meter.depth, meter.returns], source).toEqual([0, meter.calls.length]);

    for (let round = 0; round < 10; round++) {
      const doomed = new FakeMeter(program);
      const last = Math.floor(random() * points);
      doomed.onPoint = () => doomed.passed.length > last && doomed.halt();
      const afterwards = [];
      const main = factory(doomed, {});
      logOf(() => main((...values) => doomed.halted && afterwards.push(values)));
      expect([afterwards, doomed.depth], source).toEqual([[], 0]);
    }

    if (seed % 5 === 1) {
      const atTopLevel = await compile({
        "main.ts": `import { log } from "./log"; ${statements} export default () => {};`,
        "log.ts": `import { runOnce } from "irqlab"; export const log = runOnce, a = 0, note = 0;`,
      });
      const boot = (log) => load(atTopLevel.program)(new FakeMeter(program), { runOnce: log });
      expect(logOf(boot), source).toEqual(expected);
    }

    if (seed % 5 === 0) {
      const idle = `{ left: 0, fuel: 0, at: -1, depth: 0, quietDepth: 200, entries: 0, priority: 0,
        trap() {}, turn() {}, threw: (x) => x, walk: (x) => x, made: (x) => x }`;
      expect(inQuickJs(`${program.code}(${idle}, {})`), source).toEqual(inQuickJs(unmetered));
    }
  });
});
