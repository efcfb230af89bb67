import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { disk } from "../../sim/platform/node/disk.js";
import { scenarioSchema } from "../../sim/scenario/format.js";
import { labFiles } from "../../sim/scenario/locate.js";
import { errorText, withStep } from "./reading.js";

const ajv = new Ajv({ allowUnionTypes: true });
const validate = ajv.compile(scenarioSchema());
const examples = readdirSync("test/examples").filter((name) => name.endsWith(".yaml"));

test("the schema accepts every example and every bundled scenario", () => {
  const files = [
    "test/scenario/full.yaml",
    ...examples.map((name) => `test/examples/${name}`),
    ...labFiles(disk).values(),
  ];
  for (const file of files) {
    validate(parse(readFileSync(file, "utf8"), { merge: true }));
    expect(validate.errors, file).toBeNull();
  }
});

test.each([
  "duraton: 1s",
  "duration: 5",
  "version: 2",
  "chip: { clock: fast }",
  "devices: { a: { type: buton, pin: D2 } }",
  "devices: { a: { type: button } }",
  "devices: { a: { type: potentiometer, pin: D2 } }",
  "devices: { a: { type: led, pin: D1, bounce: 1ms } }",
  "expect: { resets.count: { most: 1 } }",
  withStep("{ at: 1s, pulse: door, hold: 1ms }"),
  withStep("{ press: up }"),
])("the schema and the reader both refuse %j", (body) => {
  expect(validate(parse(`${body}\nfirmware: main.ts`))).toBe(false);
  expect(errorText(body)).toMatch(/^s.yaml:\d/);
});
