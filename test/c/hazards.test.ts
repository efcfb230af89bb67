import { expect, test } from "vitest";
import { wordFinding } from "../../sim/engine/findings/wording.js";
import { marksOf } from "../support/chip.js";
import { lineOf, runC } from "./support.js";

const run = (name, duration = "100ms") => runC("hazards.c", { duration, params: { case: name } });
const found = ({ findings }) =>
  findings.map(({ code, evidence, where }) => [code, evidence.variable, where]);

test.each([
  ["wait", "flag"],
  ["clear and wait", "flag"],
  ["through a call", "plain_ticks"],
  ["member", "device.ready"],
  ["superloop", "flag"],
])("with no volatile, %s never sees the ISR's change", async (name, variable) => {
  const report = await run(name);
  expect(marksOf(report)).toEqual([]);
  expect(found(report)).toEqual([["missing-volatile", variable, lineOf("hazards.c", name)]]);
});

test.each([
  "volatile",
  "sleeping",
  "only when asked",
  "clear when asked",
  "clear after a wait",
  "masked",
  "read twice",
  "atomic",
])("%s works, and has no finding", async (name) => {
  const report = await run(name);
  expect([marksOf(report), found(report)]).toEqual([["done"], []]);
});

test.each([
  ["torn", "wide"],
  ["torn write", "written"],
])("%s: the finding counts exactly the values that firmware saw torn", async (name, variable) => {
  const report = await run(name);
  expect(found(report)).toEqual([["torn-read", variable, lineOf("hazards.c", name)]]);
  expect(report.findings[0].evidence.count).toBe(
    marksOf(report).filter((text) => text === "torn").length,
  );
});

test.each([
  ["increment", "count"],
  ["element", "counts[turn & 3]"],
  ["copy and clear", "count"],
  ["add and clear", "count"],
  ["pass and clear", "count"],
])("%s loses updates", async (name, variable) => {
  expect(found(await run(name))).toEqual([["lost-update", variable, lineOf("hazards.c", name)]]);
});

test("a remedy names the HAL as C does, in both languages", async () => {
  const [finding] = (await run("increment")).findings;
  expect(finding.remedy).toContain("hal_irq_save()");
  expect(wordFinding(finding, "es", String).remedy).toContain("hal_irq_save()");
  const missing = { code: "pin-not-output", evidence: { pin: "D9", count: 1, language: "c" } };
  expect(wordFinding(missing, "en", String).remedy).toContain("hal_gpio_mode(D9, PIN_OUTPUT)");
});

test("set-up that never ends is found, though it was inlined into main", async () => {
  expect(found(await run("set-up", "1500ms"))).toEqual([
    ["never-returns", undefined, lineOf("hazards.c", "set-up")],
  ]);
});
