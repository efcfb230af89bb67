import { describe, expect, it } from "vitest";
import { MAX_FILES, MAX_SOURCE_BYTES } from "../../sim/toolchain/limits.js";
import { boot, compile, problemsOf } from "./fake-meter.js";

const MAIN = "export default function main(hal) {}\n";

describe("refuses, with the line and what to use", () => {
  it.each([
    ["Date.now()", "Date", "hal.millis()"],
    ["performance.now()", "performance", "hal.micros()"],
    ["setTimeout(main, 1)", "setTimeout", "hal.timer.once"],
    ["const o = { setInterval }", "setInterval", "hal.tick.start"],
    ["queueMicrotask(main)", "queueMicrotask", "EventQueue"],
    ["new Promise(main)", "Promise", "hal.delay"],
    ["async function f() {}", "async", "hal.delay"],
    ["class A { async *f() {} }", "async", "hal.delay"],
    ["await 1", "await", "hal.delay"],
    ["for await (const x of []);", "await", "hal.delay"],
    ["eval('1')", "eval", "function"],
    ["new Function('')", "Function", "function"],
    ["globalThis.boots = 1", "globalThis", "hal.retained"],
    ["typeof window", "window", "hal.retained"],
    ["process.env.NODE_ENV", "process", "params"],
    ["require('fs')", "require", "import"],
    ["new WeakRef({})", "WeakRef", "reference"],
    ["Atomics.wait", "Atomics", "hal.irq.critical"],
    ["Intl.Collator", "Intl", "toFixed"],
    ["const f = () => arguments[0]", "arguments", "rest parameter"],
    ["import('./main.js')", "import()", "import {"],
    ["import.meta.url", "import.meta", "params"],
    ["import fs from 'node:fs'; fs", "node:fs", "irqlab"],
    ["export * from 'express'", "express", "irqlab"],
    ["import 'IRQlab'", "IRQlab", 'Did you mean "irqlab"?'],
    ["import './absent.js'", "absent.js", "relative"],
    ["import { simulate } from 'irqlab'; simulate", "for tests", "test file"],
    ["import { EventQeue } from 'irqlab'; EventQeue", "EventQeue", "Did you mean EventQueue?"],
    ["import { hal as h } from 'irqlab'; h", "only main", "main(hal: Hal)"],
    ["digitalWrite(13, 1)", "Arduino", "hal.gpio.write"],
    ["void setup() {}", "Expected", "looks like C"],
    ["volatile int count = 0;", "Expected", "looks like C"],
    ["int x = 5;", "Expected", "`let x` in place of `int x`"],
    ["function f() { unsigned long t; }", "Expected", "`let t` in place of `unsigned long t`"],
    ["for (int i = 0; i < 3; i++) {}", "Expected", "`let i`"],
    ['String name = "a";', "Expected", "`let name`"],
    ["void f() {}", "Expected", "`function f` in place of `void f`"],
    ["void f()\n{}", "f is not declared", "`function f`"],
    ["function f(n, bool on) {}", "Expected", "`on: boolean`"],
    ["#define LAMP 9", "", "`const LAMP = 9;`"],
    ["const WATCHDOG_MS = 1,000;", "Expected", "no thousands comma. Write 1000,"],
    ["const HZ = 16,000,000;", "Expected", "Write 16000000,"],
    ["const GAIN = 0,5;", "Expected", "Write 0.5, and not 0,5"],
    ["(hal) => hal.delay(1,000)", "octal", "no thousands comma. Write 1000,"],
    ["(t) => { if (t > 22,5) main(); }", "comma", "Write 22.5,"],
    ["(t) => { t = 1,500; }", "comma", "write 1500, or 1.500 if"],
    ['(hal) => hal.pwm.write("D9", 0,25)', "comma", "Write 0.25,"],
    ["const LAMP = D9;", "D9 is not declared", 'Write "D9", in quotes'],
    ['(hal) => hal.gpio.mode("D9", output)', "output is not declared", '"output", in quotes'],
    ["main(“on”)", "Unexpected", "straight"],
    ["let a = 3 − 1", "Expected", "Type - instead"],
    ["# turn it on", "Syntax error", "//"],
    ["#turn it on", "", "//"],
    ["main(500ms)", "Syntax error", "no unit"],
    ["main(2 s)", "Expected", "no unit"],
    ["if (not main) {}", "Expected", "`!`"],
    ["if (main and main) {}", "Expected", "`&&`"],
    ["elif (main) {}", "Expected", "`else if`"],
    ["def blink():", "Expected", "`function`"],
    ["while main {}", "Expected", "`while (count > 0)"],
    ["function f() { await main(); }", "await", "Remove await"],
    ["delay(5)", "Arduino", "hal.delay"],
    ["Serial.println(1)", "Arduino", "hal.print"],
    ["(hal) => hal.busy(2,5)", "comma", "2.5"],
    ["(hal) => (hal) => hal.tick.start(0, 5)", "comma", "2.5"],
    ['(hal) => hal.timer.every("timer0", 1,500)', "comma", "1500"],
    ["function f() { hal.sleep(); }", "only main", "pass hal"],
  ])("%s", async (statement, cause, remedy) => {
    expect(await problemsOf(compile(MAIN + statement))).toMatchObject([
      {
        file: "main.ts",
        line: 2,
        column: expect.any(Number),
        cause: expect.stringContaining(cause),
        remedy: expect.stringContaining(remedy),
      },
    ]);
  });

  it("but not a pin's name that is declared, or numbers that are listed", async () => {
    const code = 'const D9 = "D9"; main([D9, 1,5], Math.max(0,5), typeof A0); void main();';
    const off = '(hal) => [hal.pwm.write("D9",0,50), hal.pwm.write("D9", 0, 50)];';
    await expect(compile(MAIN + code + off)).resolves.toBeDefined();
  });

  it("a bracket left open, at the line where it is missing", async () => {
    const problems = await problemsOf(compile(`${MAIN}main(1\n\n// next\nmain(2);`));
    expect(problems).toMatchObject([{ line: 5, remedy: expect.stringContaining("line 2: a )") }]);
  });

  it("but not the firmware's own things of the same names, nor types", async () => {
    const { main } = await boot(`const delay = (Date: number) => Date;
      class Loop { setTimeout(async: number) { return async; } }
      export default (f?: Function, p?: Promise<Date>) => new Loop().setTimeout(delay({ eval: 4 }.eval));`);
    expect(main()).toBe(4);
  });

  it("all the mistakes at once, in order", async () => {
    const files = { "main.ts": `import "./b";\n${MAIN}import.meta;\nDate;`, "b.ts": "millis();" };
    const problems = await problemsOf(compile(files));
    expect(problems.map(({ file, line }) => `${file}:${line}`)).toEqual([
      "b.ts:1",
      "main.ts:3",
      "main.ts:4",
    ]);
  });
});

describe("mistakes", () => {
  it.each([
    ["const ñ = '😀' +;", 17, 'Unexpected ";".'],
    ["const a = 1; a = 2;", 14, "constant"],
    ["const r = /(/;", 11, "Invalid regular expression"],
  ])("%s is placed by line and column", async (statement, column, cause) => {
    expect(await problemsOf(compile(MAIN + statement))).toMatchObject([
      { file: "main.ts", line: 2, column, cause: expect.stringContaining(cause) },
    ]);
  });

  it.each(["function f() {\n", "f(1,\n", "if (main)\n", "`text\n", "/* note\n"])(
    "%j is cut short",
    async (ending) => {
      const [problem] = await problemsOf(compile(MAIN + ending));
      expect(problem.line).toBeLessThanOrEqual(3);
      expect(problem.cause).toMatch(/ends in the middle|Unterminated/);
    },
  );

  it("a code fence around the file is named", async () => {
    const [problem] = await problemsOf(compile(["```ts", MAIN, "```"].join("\n")));
    expect(problem).toMatchObject({ line: 1, cause: expect.stringContaining("code fence") });
  });

  it("CommonJS is refused, also in a file with no other sign of being a module", async () => {
    const files = { "main.ts": `${MAIN}import "./old.js";`, "old.js": "\nmodule.exports = 1;" };
    expect(await problemsOf(compile(files))).toMatchObject([{ file: "old.js", line: 2 }]);
  });

  it.each(["", "function main() {}", "export function main() {}"])(
    "%j has no default export",
    async (source) => {
      const [problem] = await problemsOf(compile(source));
      expect(problem).toMatchObject({ line: 1, remedy: expect.stringContaining("export default") });
    },
  );

  it.each([
    "import { debonce } from './parts'; debonce();",
    "import * as parts from './parts'; parts.debonce();",
    "export { debonce } from './parts';",
  ])("%s gets the name that was meant", async (statement) => {
    const files = { "main.ts": MAIN + statement, "parts.ts": "export function debounce() {}" };
    expect(await problemsOf(compile(files))).toMatchObject([
      { line: 2, cause: '"./parts" does not export debonce.', remedy: "Did you mean debounce?" },
    ]);
  });
});

describe("limits", () => {
  const chain = Array.from({ length: MAX_FILES }, (_, n) => [`${n}.ts`, `import "./${n + 1}";`]);
  it.each([
    ["bytes", " ".repeat(MAX_SOURCE_BYTES), "too large"],
    ["values", `[${"1,".repeat(100_000)}]`, "too large"],
    ["brackets", "(".repeat(200_000), "nested"],
    ["blocks", "{".repeat(600) + "}".repeat(600), "nested"],
    ["a chain", `main${" + main".repeat(20_000)}`, "nested"],
    ["a parse that backtracks without end", `${"a?(b):c=>".repeat(60)}c`, "too intricate"],
  ])("on %s", async (_, source, cause) => {
    expect(await problemsOf(compile(MAIN + source))).toMatchObject([
      { file: "main.ts", cause: expect.stringContaining(cause) },
    ]);
  });

  it("on files", async () => {
    const files = { ...Object.fromEntries(chain), "main.ts": `${MAIN}import "./0";` };
    const [problem] = await problemsOf(compile(files));
    expect(problem.cause).toContain("too large");
  });

  it("leave room for a long chain of else-if", async () => {
    const branches = Array.from({ length: 450 }, (_, n) => `if (n === ${n}) return ${n};`);
    const { main } = await boot(`export default (n) => { ${branches.join(" else ")} }`);
    expect(main(449)).toBe(449);
  });
});
