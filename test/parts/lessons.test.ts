// Each lab on a part shows its symptom, with a finding at the ISR's line, until its control is set.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { judgeRuns } from "../../sim/experiments/score.js";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { withParams } from "../../sim/scenario/format.js";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";

const numbersIn = ({ serial }) => serial.match(/-?\d+/g).map(Number);
const textsFrom = (fromMs, { facts }) =>
  facts.filter(({ kind, atMs }) => kind === "text" && atMs > fromMs);

const { program: idle } = await jobFromSource(asMain("while (true) hal.sleep();"));

/** By lab: its finding, and whether a run has its symptom. */
const LESSONS = {
  "part-encoder": ["encoder-read-late", (report) => numbersIn(report).at(-1) !== 20],
  "part-display": ["display-flicker", (report) => textsFrom(20, report).length > 0],
  "part-servo": ["servo-jitter", ({ devices }) => devices.arm.values.angle.max > 90],
  "part-ranger": ["echo-timed-late", (report) => numbersIn(report).some((cm) => cm > 50)],
  "part-lcd": [
    "lcd-shared",
    (report) => textsFrom(50, report).some(({ text }) => !/^irqlab HD44780\nTicks: \d$/.test(text)),
  ],
};

test("these are all the labs on parts", () => {
  const labs = listLabs().filter(({ topic }) => topic === "parts");
  expect(labs.map(({ name }) => name).sort()).toEqual(Object.keys(LESSONS).sort());
});

test.each(Object.entries(LESSONS))("%s", async (name, [code, hasSymptom]) => {
  const loaded = loadScenario(name);
  const [[param, { options }]] = Object.entries(loaded.controls);
  const { program } = await compileFirmware({ main: loaded.firmware, timing: "realistic" });
  const [broken, mended] = [{}, { [param]: options[1] }].map((params) =>
    runInProcess({ scenario: withParams(loaded, params), program }, { facts: true }),
  );
  expect([hasSymptom(broken), hasSymptom(mended)]).toEqual([true, false]);
  expect(judgeRuns([broken, mended])).toMatchObject({ result: "winner", winners: [1] });
  const ignoring = runInProcess({ scenario: loaded.scenario, program: idle });
  expect(judgeRuns([broken, ignoring])).toMatchObject({ result: "winner", winners: [0] });
  const { where, evidence } = broken.findings.find((finding) => finding.code === code);
  const line = readFileSync(loaded.firmware, "utf8").split("\n")[where.split(":")[1] - 1];
  expect([evidence.heldBy, line]).toEqual(["irq:tick", expect.stringContaining('attach("tick"')]);
  expect(mended.findings.filter(({ evidence }) => "device" in evidence)).toEqual([]);
});
