// What irqlab tells a student who writes C or a sketch: warnings, and the remedies of findings.
import { expect, test } from "vitest";
import { english } from "../../sim/engine/findings/english.js";
import { wordFinding } from "../../sim/engine/findings/wording.js";
import { wordProblem } from "../../sim/problem.js";
import { syntaxOf } from "../../sim/toolchain/extensions.js";
import { compileTexts, runTexts } from "./support.js";

const WARNED = `#include <stdio.h>
#include "sign.h"
int main(void) {
  int x, unused;
  printf("é %s", x);
  if (x = sign(1)) return 1;
}`;

test("likely bugs are warnings at their lines, also from the cache, and in Spanish", async () => {
  const texts = { "warned.c": WARNED, "sign.h": "static int sign(int n) {\n  if (n) return 1;\n}" };
  const { warnings } = await compileTexts(texts);
  expect(
    warnings.map(({ file, line, column, codes }) => [
      `${file}:${line}:${column}`,
      codes.cause.code,
    ]),
  ).toEqual([
    ["sign.h:3:1", "clang.noReturnSometimes"],
    ["warned.c:5:18", "clang.wrongFormat"],
    ["warned.c:6:9", "clang.assignedInCondition"],
    ["warned.c:5:18", "clang.uninitialised"],
  ]);
  expect(wordProblem(warnings[2], "es").remedy).toContain("Para comparar, escribe ==");
  expect((await compileTexts(texts)).warnings).toEqual(warnings);
});

test("a sketch's warnings have its own lines, and its findings name Arduino's functions", async () => {
  const sketch =
    "void setup() {}\nvoid loop() {\n  if (digitalRead(2)) delay(later());\n}\nint later() {\n  delay(1);\n}";
  const { warnings } = await compileTexts({ "warned.ino": sketch });
  expect(warnings).toMatchObject([{ file: "warned.ino", line: 7 }]);
  const devices = { button: { type: "button", pin: "D2" } };
  const { findings } = await runTexts({ "warned.ino": sketch }, { devices });
  expect(findings[0].remedy).toContain("pinMode(2, INPUT_PULLUP)");
});

const CASES = [
  {
    heldBy: "isr",
    running: "main",
    cause: "software",
    how: "unhandled",
    trigger: "received+empty",
  },
  {
    heldBy: "disabled",
    running: "irq:D2",
    how: "late",
    cause: "watchdog",
    line: "worker",
    trigger: "",
  },
  {
    heldBy: "mask",
    how: "reset",
    running: "job",
    longestMs: 0,
    unmaskedAt: "",
    line: "soft0",
    trigger: "",
  },
];
const ONLY_TYPESCRIPT =
  /hal\.|run(Loop|Once)|Looper|BufferedSerial|postAfterWork|[a-z]Ms\b|"(received|empty)"/;

const worded = (code, language, firmware, given) => {
  const known = {
    pin: "D2",
    line: "D2",
    work: "job",
    second: "",
    rival: "",
    injectedMs: 0,
    language: firmware,
    ...given,
  };
  const evidence = new Proxy(known, { get: (all, key) => all[key] ?? 1 });
  const { message, remedy } = wordFinding({ code, evidence }, language, String);
  return `${message} ${remedy}`;
};

test.each([
  ["c", "en"],
  ["c", "es"],
  ["arduino", "en"],
  ["arduino", "es"],
])("no finding for %s in %s names what only TypeScript has", (firmware, language) => {
  const texts = Object.keys(english).flatMap((code) =>
    CASES.map((given) => worded(code, language, firmware, given)),
  );
  expect(texts.filter((text) => ONLY_TYPESCRIPT.test(text))).toEqual([]);
  expect(worded("watchdog-not-stopped", language, firmware, {})).toContain(
    firmware === "c" ? "hal_watchdog_stop()" : "wdt_disable()",
  );
});

test.each([
  ["other.c", "int main(void) {", true],
  ["lamp.c", "// int main(void) {\nvoid lamp_init(void) {", false],
  ["other.ino", "void setup() {}\nvoid loop() {", true],
  ["other.ts", "export { main as default };", true],
  ["ring.ts", "export { ring, defaults };", false],
])("Compare knows whether %s is a program of its own: %j", (name, text, isProgram) => {
  expect(syntaxOf(name).hasMain(text)).toBe(isProgram);
});
