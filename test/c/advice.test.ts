// What irqlab tells a student who writes C or a sketch: warnings, and the remedies of findings.
import { expect, test } from "vitest";
import { english } from "../../sim/engine/findings/english.js";
import { wordFinding } from "../../sim/engine/findings/wording.js";
import { wordProblem } from "../../sim/problem.js";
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

test("no remedy names what only TypeScript has", () => {
  const cases = {
    heldBy: "isr",
    pin: "D2",
    line: "D2",
    running: "main",
    cause: "software",
    how: "unhandled",
  };
  const evidence = (language) =>
    new Proxy({ ...cases, language, injectedMs: 0 }, { get: (all, key) => all[key] ?? 1 });
  // Only a Looper, which C lacks, can find the first. The second has evidence of another shape.
  const codes = Object.keys(english).filter((code) => !/not-responding|deadline-missed/.test(code));
  const texts = codes.flatMap((code) =>
    ["c", "arduino"].flatMap((firmware) =>
      ["en", "es"].map(
        (language) => wordFinding({ code, evidence: evidence(firmware) }, language, String).remedy,
      ),
    ),
  );
  expect(
    texts.filter((text) => /hal\.|run(Loop|Once)|Looper|BufferedSerial|[a-z]Ms\b/.test(text)),
  ).toEqual([]);
});
