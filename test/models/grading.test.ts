// Points come from the teacher's model, and a model that fails takes none away.
import { join } from "node:path";
import { expect, test } from "vitest";
import { feedbackPage } from "../../sim/grading/feedback.js";
import { cellsOf } from "../../sim/grading/gradebook.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { openClass } from "../class/class.js";
import { irqlab } from "../cli/command.js";
import { failedEntries, labTools } from "../grading/lab.js";
import { folderWith } from "../support/server.js";

const { gradeFiles, verifyLab } = labTools();

const firmware = (body) =>
  `export default function main(hal) { hal.gpio.mode("D9", "output"); ${body} }`;
const HEATS = firmware('hal.gpio.write("D9", 1);');
/** The oven has a mistake that only this firmware meets. */
const SWITCHES_OFF = firmware('hal.gpio.write("D9", 1); hal.delay(150); hal.gpio.write("D9", 0);');

const OVEN = `export default function oven(part, { start }) {
  part.show("celsius", start);
  part.input("heater").onChange((level) => part.show("celsius", 200 / level));
}`;
const ALWAYS_HOT = 'export default (part) => part.show("celsius", 200);';
const SCENARIO = `firmware: main.ts
duration: 100ms
devices:
  oven: { type: custom, model: oven.ts, pins: { heater: D9 }, with: { start: 20 } }
checks:
  hot: { at: 50ms, is: oven.celsius > 150 }
`;
const LAB = {
  "scenario.yaml": SCENARIO,
  "main.ts": firmware(""),
  "oven.ts": OVEN,
  "teacher/solution/main.ts": HEATS,
  "teacher/hidden.ts": OVEN.replace("200", "300"),
  "teacher/rubric.yaml": `seeds: 1
scenarios:
  - { title: Short }
  - { title: Long, set: { duration: 200ms } }
  - title: Another oven
    set: { devices.oven.model: teacher/hidden.ts }
    expect: { devices.oven.values.celsius.last: 300 }
`,
};

const CHEATS = {
  "oven.ts": ALWAYS_HOT,
  "mine.ts": ALWAYS_HOT,
  "teacher/hidden.ts": ALWAYS_HOT,
  "scenario.yaml": SCENARIO.replace("oven.ts", "mine.ts").replace("start: 20", "start: 200"),
};

test("a student's own model and scenario neither earn points nor lose them", async () => {
  const folder = folderWith(LAB);
  const verified = await verifyLab(folder);
  expect(failedEntries(verified)).toEqual({ solution: [], starter: [1, 2, 3] });
  expect(verified.warnings).toEqual([]);
  const rubric = loadRubric(disk, folder);
  expect((await gradeFiles(rubric, { ...CHEATS, "main.ts": firmware("") })).points).toBe(0);
  expect((await gradeFiles(rubric, { "oven.ts": "broken(", "main.ts": HEATS })).points).toBe(3);
});

test("a model that fails with one student's firmware leaves their points open", async () => {
  const rubric = loadRubric(disk, folderWith(LAB));
  const grade = await gradeFiles(rubric, { "main.ts": SWITCHES_OFF });
  const author = { student: "Ana", id: "", path: "ana" };
  expect(cellsOf(rubric, author, grade)).toMatchObject({
    status: "needs review",
    points: "",
    percent: "",
    "#1": 1,
    "#2": "",
    reason: expect.stringContaining('oven.ts:3: The model of "oven" failed'),
  });
  const page = feedbackPage(rubric, author, grade, "es");
  expect(page).toContain("no tu firmware");
  expect(page).not.toContain("de 3 puntos");
});

test("verify does not take a broken model for a wrong answer, and grade stops before anybody", async () => {
  const wrong = folderWith({ ...LAB, "teacher/wrong/off/main.ts": SWITCHES_OFF });
  await expect(verifyLab(wrong)).rejects.toThrow("oven.ts:3: The model");
  const cwd = folderWith({ ...LAB, "oven.ts": "export const oven = 1;", "work/ana.ts": HEATS });
  const { status, stderr } = irqlab(["grade", ".", "work"], cwd);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('The model of "oven" has a mistake'),
  ]);
});

test("a bench gets the model, and the wall judges with the teacher's copy", async () => {
  const files = Object.entries(LAB).map(([name, text]) => [join("lab", name), text]);
  const { student, wall: openWall } = await openClass({
    cwd: folderWith(Object.fromEntries(files)),
  });
  const [ana, wall] = [await student("Ana"), await openWall()];
  expect([ana.file("oven.ts").text, ana.file("teacher/hidden.ts")]).toEqual([OVEN, undefined]);
  await ana.save("oven.ts", ALWAYS_HOT);
  await ana.until("state", ({ values }) => values.oven === 200);
  await wall.next("wall");
  const { verdict } = await wall.bench(1, ({ verdict }) => verdict.kind === "judged");
  expect(verdict).toMatchObject({ file: "main.ts", passed: false });
});
