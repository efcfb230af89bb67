// A quote or a bracket that is left open is reported on the line where it opens.
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isCollection, isScalar, parseDocument, visit } from "yaml";
import { parseScenario } from "../../sim/platform/node/load.js";
import { errorOf, errorText, read } from "./reading.js";

test.each([
  ['title:\n  en: "Lab 2\n  es: Práctica\nseed: 1', 2, '"'],
  ["title:\n  en: 'Lab 2\n  es: Práctica\nseed: 1", 2, "'"],
  ['title:\n  en: "Lab 2\n  es: "Práctica 2"\nseed: 1', 2, '"'],
  ['title: "Lab\n  two\n  and "three"', 1, '"'],
  ['seed: 1\ntitle: { en: "Lab, es: "Práctica" }', 2, '"'],
  ["seed: 1\ntitle: { en: 'Lab,\n  es: 'Práctica' }", 2, "'"],
  ['params:\n  "a {}: { es: "b {}" }', 2, '"'],
  ['params: { a: "b:"\nseed: 1', 1, "}"],
  ['title: "Lab 2”\nseed: 1', 1, '"'],
  ['title: "C:\\"\nseed: 1', 1, '"'],
  ["title: 'it''s\nseed: 1", 1, "'"],
  ['title: "Lab\r\nabout: C:\\mis cosas\r\n', 1, '"'],
  ["params: {\n  a: 1,\n  b: 2\n\nseed: 1", 1, "}"],
  ["params:\n  a: [1,\n    2,\n    3\n  b: [4]", 2, "]"],
  ["params: {\n  a: [1, 2,\n  b: 3 }", 2, "]"],
  ["timeline: [\n  { at: 1s, press: up,\n  { at: 2s, press: up },\n]", 2, "}"],
  ["params:\n  a: {\n    b: { c: 1,\n    d: { e: 2 },\n  }", 3, "}"],
  ["params: { a: 1 ]\nseed: 1", 1, "}"],
  ["title: it's [a] {\n# a \" here\nabout: |\n  \"{\nparams: { a: '}'", 5, "}"],
])("%j: line %i lacks a %s", (body, line, closer) => {
  expect(errorText(body)).toContain(`s.yaml:${line}: A closing ${closer} is missing`);
});

test.each([
  ['title: a: b\nabout: "open', 1],
  ['title: "a" b', 1],
  ["seed: 1\nparams: { a: 1] }", 2],
])("%j has another mistake first", (body, line) => {
  expect(errorText(body)).toContain(`s.yaml:${line}: This is not valid YAML`);
});

test("a text in quotes may still take several lines", () => {
  expect(read('params:\n  a: "Lab\n    two"').params).toEqual({ a: "Lab two" });
});

const LABS = process.env.SLOW_TESTS
  ? readdirSync("firmware/labs", { recursive: true }).filter((name) => /scenario.yaml$/.test(name))
  : ["lab2-watchdog/scenario.yaml"];

test.each(LABS)("%s, with each closing quote and bracket deleted in turn", (name) => {
  const text = readFileSync(`firmware/labs/${name}`, "utf8");
  visit(parseDocument(text), {
    Node(_, node) {
      if (!(isCollection(node) ? node.flow : isScalar(node) && /^QUOTE/.test(node.type))) return;
      const [start, end] = node.range;
      const broken = text.slice(0, end - 1) + text.slice(end);
      const line = text.slice(0, start).split("\n").length;
      expect
        .soft(errorOf(() => parseScenario(broken, "s.yaml")))
        .toContain(`s.yaml:${line}: A closing ${text[end - 1]} is missing`);
    },
  });
});
