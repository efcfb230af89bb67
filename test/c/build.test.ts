// Which files make a program, and what its author is told when they do not.
import { join } from "node:path";
import { expect, test } from "vitest";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { wordProblem } from "../../sim/problem.js";
import { marksOf } from "../support/chip.js";
import { folderWith } from "../support/server.js";
import { compileTexts, runTexts } from "./support.js";

const problemsOf = (compiling) =>
  compiling.then(
    () => expect.fail("It compiled"),
    ({ problems }) => problems,
  );
const main = (body, top = "") => `#include <irqlab.h>\n${top}\nint main(void) {\n  ${body}\n}\n`;

test("a source is built if its header is included, from the folder or from provided/", async () => {
  const report = await runTexts({
    "mi señal.c": `\ufeff${main("lamp(); motor(0);", '#include "lamp.h"\n#include <motor.h>\n// #include "old.h"').replaceAll("\n", "\r\n")}`,
    "provided/lamp.h": "void lamp(void);",
    "provided/lamp.c": '#include <irqlab.h>\nvoid lamp(void) { hal_mark("lámpara"); }',
    "provided/motor.h": "int motor(int n);",
    "motor.c": "int motor(int n) {\n  return 1 / n;\n}",
    "old.h": "",
    "old.c": "not C",
  });
  expect(report.marks).toMatchObject([{ text: "lámpara" }]);
  expect(report.faults).toMatchObject([{ where: "motor.c:2" }]);
});

test("an include finds its file in any letter case, and the file is built once", async () => {
  const report = await runTexts({
    "main.c": main("lamp();", '#include "Lamp.h"\n#include "LAMP.H"'),
    "provided/lamp.h": "#pragma once\nstruct once { int n; };\nvoid lamp(void);",
    "provided/Lamp.c":
      '#include <irqlab.h>\n#include "lamp.h"\nvoid lamp(void) { hal_mark("lit"); }',
  });
  expect(marksOf(report)).toEqual(["lit"]);
});

test("C++ has static constructors, virtual calls, templates and new", async () => {
  const report = await runTexts({
    "main.cpp": `#include <irqlab.h>
#include <string.h>
struct Part { Part(const char *name) { hal_mark(name); } virtual void run() = 0; virtual ~Part() {} };
template <int N> struct Lamp : Part {
  Lamp() : Part(N ? "on the heap" : "static") {}
  void run() override { hal_mark(N ? "one" : "zero"); }
};
Lamp<0> first;
int main() {
  Part *volatile parts[] = {&first, new Lamp<1>, nullptr};
  for (Part *part : parts) part->run();
}`,
  });
  expect(marksOf(report)).toEqual(["static", "on the heap", "zero", "one"]);
  expect(report.faults).toMatchObject([
    { message: expect.stringContaining("null pointer"), where: "main.cpp:11" },
  ]);
});

test.each(["void main(void)", "int main(int argc, char **argv)"])("%s starts", async (head) => {
  expect(
    marksOf(await runTexts({ "main.c": `#include <irqlab.h>\n${head} { hal_mark("ran"); }` })),
  ).toEqual(["ran"]);
});

test.each([
  ["a missing semicolon", main('hal_mark("ñ")'), 4, "expected ';' after expression"],
  ["a misspelt call", main("hal_sleeep();"), 4, "call to undeclared function 'hal_sleeep'"],
  ["a pin for a line", main("hal_irq_enable(D3);"), 4, "IRQ_D3"],
  ["no <stdio.h>", main('printf("a");'), 4, "Write #include <stdio.h>"],
  ["a call of Arduino's", main("delay(1);"), 4, "ends in .ino"],
  ["a word processor's quotes", main("hal_mark(“a”);"), 4, "quotation mark"],
  ["a call for an ISR", main("hal_irq_attach(IRQ_D2, f(), 1);", "void f(void);"), 4, "parentheses"],
  ["a register", main("PORTB = 1;"), 4, "PORTB is a register of another chip"],
  ["a vendor's header", main("", "#include <avr/io.h>"), 2, "hal_gpio_write"],
  ["assembly", main('__asm__("nop");'), 4, "Inline assembly"],
  ["a clash with a header of ours", `typedef int event_t;\n${main("")}`, 1, "typedef redefinition"],
  [
    "an undefined function",
    main("blink();", "void blink(void);"),
    4,
    "blink is declared, but no file of this firmware defines it",
  ],
  [
    "a name of the library's",
    main("event_loop(0);", "bool event_post(event_queue_t *q, int t, int32_t d) { return 0; }"),
    2,
    "event_post is already defined",
  ],
  [
    "the time of day",
    main("return time(0);", "#include <time.h>"),
    4,
    "time needs an operating system",
  ],
  [
    "another import",
    main(
      "peek();",
      '__attribute__((import_module("meter"), import_name("called"))) void peek(void);',
    ),
    4,
    "needs an operating system",
  ],
  ["no main", "void setup(void) {}", undefined, "no function main"],
  [
    "too much data",
    main("big[1] = 1;", "volatile char big[300000];"),
    undefined,
    "the chip has room for 240 kB",
  ],
])("%s is refused at its line", async (_, text, line, words) => {
  const [problem] = await problemsOf(compileTexts({ "main.c": text }));
  expect([problem.file, problem.line]).toEqual(["main.c", line]);
  expect(`${problem.cause} ${problem.remedy}`).toContain(words);
  expect(JSON.stringify(problem)).not.toMatch(/lab\/|\/usr|\.o\b/);
});

test("an error has its column in characters, and Spanish words", async () => {
  const [problem] = await problemsOf(compileTexts({ "main.c": main('hal_mark("ñ")') }));
  expect(wordProblem(problem, "es")).toMatchObject({
    column: 16,
    cause: "falta ';' después de la expresión",
  });
});

test.each([
  ["int count = 1;", "int count = 2;", "count is defined in two files", "b.c"],
  [
    "void f(void); void (*p)(void) = f; void g(void) { f(); }",
    "int f(int n) { return n; }",
    "f is declared with other parameters",
    "main.c",
  ],
])("two files that disagree: %s", async (first, second, words, file) => {
  const [problem] = await problemsOf(
    compileTexts({ "main.c": main("", `#include "b.h"\n${first}`), "b.h": "", "b.c": second }),
  );
  expect([problem.file, problem.cause]).toEqual([file, expect.stringContaining(words)]);
});

test.each([
  '#include "../secret.h"',
  '#include "teacher/answer.h"',
  '#include "teacher/Answer.h"',
  '#include "ROOT/secret.h"',
  '#define NAME "../secret.h"\n#include NAME',
  'const char text[] = {\n#embed "../secret.h"\n};',
])("%j finds no file", async (directive) => {
  const root = folderWith({
    "secret.h": "#error hidden",
    "lab/scenario.yaml": "",
    "lab/teacher/answer.h": "#error hidden",
  });
  const file = join(root, "lab/main.c");
  const overlay = { [file]: directive.replace("ROOT", root) };
  const problems = await problemsOf(
    compileFirmware({ main: file, timing: "ideal", overlay, untrusted: true }),
  );
  expect(problems.map(({ codes }) => codes.cause.code)).toContain("c.includeNotFound");
  expect(JSON.stringify(problems)).not.toContain("hidden");
});

test("a source that exhausts the compiler is refused, and the next one compiles", async () => {
  const levels = Array.from({ length: 40 }, (_, n) => `#define M${n + 1}(x) M${n}(JOIN(x, x))`);
  const bomb = `#define GLUE(a, b) a##b\n#define JOIN(a, b) GLUE(a, b)\n#define M0(x) x\n${levels.join("\n")}\nint M40(name);`;
  for (const text of [bomb, `int n = ${"-(".repeat(200)}${"~".repeat(100_000)}1;`]) {
    const problems = await problemsOf(compileTexts({ "main.c": text }, { untrusted: true }));
    expect(problems).toMatchObject([{ file: "main.c", codes: { cause: { code: "c.exhausted" } } }]);
  }
  await compileTexts({ "main.c": main("return 7;") }, { untrusted: true });
});
