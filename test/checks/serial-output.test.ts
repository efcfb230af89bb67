// Exact serial output, and how a difference in it is told.
import { expect, test } from "vitest";
import { failedExpectation } from "../../cli/summaries/failed-expectation.js";
import { Expectations } from "../../sim/engine/expectations.js";
import { wordDifference } from "../../sim/engine/output-difference.js";
import { expectations } from "../../sim/scenario/expect.js";

/** With `kept`, the report has only that many characters, and the rest is matched as it comes. */
function judged(expected, output, kept = output.length) {
  const judge = new Expectations(expectations.read({ serial: expected }));
  for (const character of output) judge.seeSerial(character);
  const report = { serial: output.slice(0, kept), omitted: { serial: output.length - kept } };
  return [judge.check(report)[0], report];
}
const ONLY = { lines: ["A", "", "B"], only: true };

test.each([
  ["A\n\nB\n", true],
  ["A\r\n\r\nB\r\n", true],
  ["A\n\r\n\rB\n\r", true],
  ["A\r\rB", true],
  ["A\nB\n", false],
  ["A\n\nB\n\n", false],
  ["A\n\nB\nC", false],
  ["A\n\nBB", false],
  ["debug\nA\n\nB\n", false],
  ["A \n\nB\n", false],
  ["A\n\n", false],
])("only these lines, in %j: %s", (output, ok) => {
  expect(judged(ONLY, output, 1)[0].ok).toBe(ok);
  const [result, report] = judged(ONLY, output);
  expect([result.ok, wordDifference(result, report, "en") === undefined]).toEqual([ok, ok]);
});

test('"only" needs "lines", which may be none', () => {
  expect(() => judged({ contains: ["A"], only: true }, "")).toThrow('"only" goes with "lines"');
  const silence = { lines: [], only: true };
  expect(["", "A"].map((output) => judged(silence, output)[0].ok)).toEqual([true, false]);
});

test.each([
  ["A\nRUN\n", "A\nRUN \n", String.raw`line 2: expected "RUN\n", got "RUN␣\n" (␣ is a space)`],
  ["A\n", "A\r\n", String.raw`line 1: expected "A\n", got "A\r\n"`],
  ["A\n", "A", String.raw`line 1: expected "A\n", got "A"`],
  ["5 V", "5\u00a0V", 'line 1: expected "5 V", got "5\\u00a0V"'],
  [ONLY, "A\r\n\r\n", 'line 3: expected "B", got the end of the output'],
  [ONLY, "A\n\nB\nC\tD\n", String.raw`line 4: expected the end of the output, got "C\tD"`],
  [{ lines: ["SET 1"] }, "boot\nSET  1\n", 'line 2: expected "SET 1", got "SET␣␣1" (␣ is a space)'],
  [
    `${"x".repeat(400)}a`,
    `${"x".repeat(400)}b`,
    `line 1: expected …"${"x".repeat(30)}a", got …"${"x".repeat(30)}b"`,
  ],
])("the first line that differs is named: %#", (expected, output, told) => {
  expect(failedExpectation(...judged(expected, output))).toEqual([`serial: ${told}`]);
});

test("it is told in Spanish too, and never of a line that the report has cut", () => {
  expect(wordDifference(...judged(ONLY, "A\n\nB\n "), "es")).toEqual({
    line: "línea 4",
    expected: "el final de la salida",
    actual: '"␣" (␣ es un espacio)',
  });
  expect(wordDifference(...judged("one\ntwo\n", "one\ntwo!\n", 6), "en")).toBeUndefined();
});
