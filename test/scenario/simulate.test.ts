import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { InputError, passed, simulate } from "../../dist/index.js";
import { scratch } from "../cli/command.js";

test("a file, a lab and an object all run", async () => {
  const [file, lab, object] = await Promise.all([
    simulate("test/scenario/full.yaml"),
    simulate("hello"),
    simulate({ firmware: "watchdog.ts", duration: "50ms" }, { folder: "test/examples" }),
  ]);
  expect(file.expectations.map(({ ok }) => ok)).toEqual([true, true, true, true]);
  expect(lab.events.press.handled).toBe(3);
  expect(object.durationMs).toBe(50);
});

test("options change the run, and a failed expectation is in the report", async () => {
  const options = { params: { workMs: 30 }, set: ["timeline.0.count=2"] };
  const report = await simulate("test/examples/sensor.yaml", options);
  expect(report.events.door).toMatchObject({ handled: 2, waitMs: { max: 20 } });
  expect(passed(report)).toBe(false);
});

test("bad input rejects with its problems", async () => {
  const error = await simulate("hello", { params: { workms: 1 } }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.problems).toMatchObject([
    { cause: 'params.workms: There is no param "workms".', remedy: 'Did you mean "workMs"?' },
  ]);
});

test("a misspelt or mistyped option is refused, and an undefined one is left out", async () => {
  await expect(simulate("hello", { sandboxed: true })).rejects.toThrow('Did you mean "sandbox"?');
  await expect(simulate("hello", { set: "seed=2" })).rejects.toThrow(/^set: Expected a list/);
  await expect(simulate("helo", { folder: undefined })).rejects.toThrow("no such scenario");
});

const accented = scratch({
  "main.ts": `export default function main(hal) {
  hal.delay(2);
  hal.trace.handle("botón", () => hal.mark("presión"));
}`.normalize("NFD"),
  "scenario.yaml": `firmware: main.ts
timeline: [{ at: 1ms, stall: botón, for: 1ms }]
expect: { events.botón.handled: 1, marks.0.text: presión, marks: { contains: [presión] } }`,
});

test("names match though the firmware's accents are decomposed", async () => {
  const { expectations } = await simulate(accented);
  expect(expectations.map(({ ok }) => ok)).toEqual([true, true, true]);
});

test("the manual's scenario passes", async () => {
  const [, example] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/scenarios.md", "utf8"));
  const { expectations } = await simulate(parse(example), { folder: "firmware/labs/hello" });
  expect(expectations.map(({ ok }) => ok)).toEqual([true, true]);
});
