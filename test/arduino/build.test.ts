// From a sketch's text to C++, and what is refused on the way.
import { expect, test } from "vitest";
import { neededBy, rootsOf } from "../../sim/lab/imports.js";
import { emptyBodiesIn } from "../../sim/toolchain/c/arduino/mistakes.js";
import { mayOverflow } from "../../sim/toolchain/c/arduino/narrow-int.js";
import { joinTabs } from "../../sim/toolchain/c/arduino/sketch.js";
import { compileTexts, runTexts } from "../c/support.js";

const problemsOf = (texts, options) =>
  compileTexts(texts, options).then(
    () => [],
    ({ problems }) => problems,
  );

/** Those that are added, which are the lines that the sketch does not have. */
function prototypesIn(text) {
  const own = text.split(/\r?\n/).join("\n");
  return joinTabs([{ path: "a.ino", text }])
    .split("\n")
    .map((line) => line.trim())
    .filter((line) => line.endsWith(");") && !own.includes(line));
}

test.each([
  ["only what is used early", "void a() {}\nvoid b() { a(); c(); }\nvoid c() {}", ["void c();"]],
  [
    "overloads",
    "void a() { f(1); }\nvoid f(int) {}\nvoid f(char *s) {}",
    ["void f(int);", "void f(char *s);"],
  ],
  [
    "CRLF and comments",
    "void a() { f(); }\r\nstatic long\r\nf(int a, // {\r\n int b)\r\n{}",
    ["static long f(int a, int b);"],
  ],
  [
    "a pointer to a function",
    "void a() { f(a); }\nchar *f(void (*g)()) {}",
    ["char *f(void (*g)());"],
  ],
  [
    "a template",
    "void a() { f(1); }\ntemplate <class T> T f(T t) {}",
    ["template <class T> T f(T t);"],
  ],
  ["a table", "void (*t[])() = {f};\nvoid f() {}", ["void f();"]],
  ["a macro", "#define GO \\\n f(1)\nvoid a() { GO; }\nvoid f(int) {}", ["void f(int);"]],
  [
    "a use in an #if",
    "#if 0\nvoid a() { f(1); }\n#endif\nvoid b() { f(1); }\nvoid f(int) {}",
    ["void f(int);", "void f(int);"],
  ],
  [
    "two heads for one body",
    "void a() { f(1); }\n#if A\nvoid b() {\n#else\nvoid c() {\n#endif\n}\nvoid f(int) {}",
    ["void f(int);"],
  ],
  ["not above its type", "struct S { int show; };\nvoid show(S s) {}", []],
  ["nor above a typedef", "int size;\ntypedef struct { int f; } T;\nvoid f(T t) {}", []],
  ["nothing in a raw string", 'auto s = R"(\n; f(1);\n)";\nvoid f(int) {}', []],
  ["no member", "struct S { void f(); };\nvoid S::f() {}", []],
  ["no default argument", "void a() { g(); }\nvoid g(int n = 1) {}", []],
  ["nothing in a string", "const char *s = \"f() {\";\nchar c = '{';\nvoid f() {}", []],
])("prototypes: %s", (_, text, wanted) => {
  expect(prototypesIn(text)).toEqual(wanted);
});

test("tabs, a class in its own files, and what only Arduino's compiler accepts", async () => {
  const report = await runTexts({
    "main.ino": `\uFEFF#include "Servo.h"\r
      void setup() { Serial.begin(9600); }\r
      enum Colour { RED = 7 };\r
      void loop() { register byte b[] = {-1}; show(RED); Serial.print(b[0] + Servo().read()); for (;;); }`,
    "b.ino": "void show(Colour c) { Serial.print(c + before); } // no line break",
    "A.ino": "int before = 10;",
    "other.ino": "void setup() {} void loop() {} another sketch",
    "Servo.h": "#include <Arduino.h>\nstruct Servo { int read(); };",
    "Servo.cpp": '#include "Servo.h"\nint Servo::read() { return HIGH; }',
  });
  expect(report.serial).toBe("17256");
});

test("each register, vector and missing object is refused at its place, with what to use", async () => {
  const problems = await problemsOf({
    "main.ino": `void setup() { /* é */ later(); } void loop() { PORTB = 1; }
      ISR(TIMER1_COMPA_vect) {}
      Servo arm;`,
    "tab.ino": `void later() {
      byte saved = SREG;
      Serial1.begin(9600);
      }
      #include <Wire.h>`,
  });
  expect(problems.map(({ file, line, remedy }) => `${file}:${line} ${remedy}`)).toEqual([
    expect.stringMatching(/^main.ino:1 .*digitalWrite/),
    expect.stringMatching(/^main.ino:2 .*hal_timer_every/),
    expect.stringMatching(/^main.ino:3 .*#include <Servo.h>/),
    expect.stringMatching(/^tab.ino:2 .*ATOMIC_BLOCK/),
    expect.stringMatching(/^tab.ino:3 Use Serial/),
    expect.stringMatching(/^tab.ino:5 .*no I2C/),
  ]);
  expect(problems[0].column).toBe(49);
});

const MISTAKES = [
  ["void a() { digitalWrite(13, high); }", "write HIGH"],
  ["void b() { digitalWrite(13); }", "It takes 2"],
  ["void c() { pinMode(LED, OUTPUT); }", "no '='"],
  ['void d(char key) { if (key == "1") {} }', "single quotes"],
  ["void e(State state) { state = state + 1; }", "State(state + 1)"],
  ["void f() { unsigned long now = millis; }", "write ( )"],
  ["void g() { attachInterrupt(0, f(), RISING); }", "name with no ( )"],
  ['void h() { Serial.println("t = " + 2.5); }', "Only a String"],
  ["void i() { if (true); {} else {} }", "has no if"],
  ["pinMode(13, OUTPUT);", "inside a function"],
];

test("a beginner's mistake has a remedy that names it", async () => {
  const lines = MISTAKES.map(([code]) => code);
  const problems = await problemsOf({
    "main.ino": `#define LED = 13\nenum State { OFF, ON };\n${lines.join("\n")}`,
  });
  expect(problems.map(({ line, remedy }) => [line - 3, remedy])).toEqual(
    MISTAKES.map(([, remedy], index) => [index, expect.stringContaining(remedy)]),
  );
});

test.each([
  ["if (f(a) > 1);\n{ }", [1]],
  ["\r\nfor (i = 0; i < n(); i++) ; // count\r\n{ }\r\nif (a) ;", [2, 4]],
  ["while (!Serial);\nf();\nif (a) f(b);\ndo { } while (a);", []],
  ["f(\"if (a);\"); // if (a);\nif (c == ')') f();", []],
])("an empty body in %j is on the lines %j", (text, lines) => {
  expect(emptyBodiesIn("a.ino", text).map(({ line }) => line)).toEqual(lines);
});

test.each([
  ["delay(seconds * 1000);", true],
  ["int far = 40000;", true],
  ["int last; void f() { last = millis(); }", true],
  ["unsigned long a, last; void f() { Serial.begin(115200); last = millis(); } // 2 * 3", false],
])("whether %j is read for the AVR too: %s", (text, wanted) => {
  expect(mayOverflow(text)).toBe(wanted);
});

test("a sketch needs loop(), also in a .cpp file", async () => {
  const [problem] = await problemsOf({ "main.cpp": "#include <Arduino.h>\nvoid setup() {}" });
  expect(problem).toMatchObject({ file: "main.cpp", cause: "The sketch has no function loop()." });
});

test("a sketch needs realistic timing", async () => {
  const [problem] = await problemsOf({ "main.ino": "" }, { timing: "ideal" });
  expect(problem.remedy).toContain("timing: ideal");
});

test("a submission's tabs belong to its sketch, unless there are several sketches", () => {
  const sketch = "void setup() {}\nvoid loop() {}";
  const texts = new Map([
    ["main.ino", sketch],
    ["tab.ino", "void f() {}"],
    ["old/tab2.ino", ""],
  ]);
  expect([...neededBy("main.ino", texts)]).toEqual(["main", "tab"]);
  expect(rootsOf(texts)).toEqual(["main.ino", "old/tab2.ino"]);
  expect(rootsOf(texts.set("Ana.ino", sketch))).toContain("tab.ino");
});
