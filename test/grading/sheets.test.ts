// An exercise as homework: the zips of a site, marked by `irqlab grade`.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { decodeBase64 } from "../../sim/files/base64.js";
import { loadExercise } from "../../sim/grading/sheet-submission.js";
import { disk } from "../../sim/platform/node/disk.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { parseScenario } from "../../sim/platform/node/load.js";
import { answerKey, writeCells } from "../../sim/sheet/answers.js";
import { keyOf } from "../../sim/sheet/key.js";
import { keyCells } from "../../sim/sheet/key-cells.js";
import { variantOf } from "../../sim/sheet/variants.js";
import { irqlab, scratch } from "../cli/command.js";
import { browserStorage, openTab } from "../work/tab.js";

const EXERCISE = readFileSync("test/examples/exercises/exam.yaml", "utf8");

/** Starts again, and answers the first `rows` rows of the sheet of `scenario` rightly. */
async function download(tab, scenario, rows = 8) {
  await tab.ask("startAgain", {});
  await tab.ask("save", { name: "scenario.yaml", text: scenario, base: null, overwrite: true });
  const { exercise, sheet } = variantOf(parseScenario(scenario, "scenario.yaml"));
  const cells = keyCells(sheet, keyOf(exercise), "es");
  for (const row of sheet.rows.slice(0, rows)) {
    await tab.ask("answer", { key: answerKey(sheet, row), text: writeCells(cells[row.id]) });
  }
  const { name, base64 } = await tab.ask("downloadWork", {});
  return { name, bytes: decodeBase64(base64) };
}

test("each zip is marked against the teacher's exercise, with the student's seed", async () => {
  const tab = await openTab(browserStorage(), { queue: { "scenario.yaml": EXERCISE } });
  const folder = scratch({
    "queue.yaml": EXERCISE,
    "in/Damaged.zip": "PK",
    "export.csv":
      'Student,ID,SIS User ID,SIS Login ID,Section,Cola (5)\nPoints Possible,,,,,10\n"Ana",1,,ana,A,\n"Bea",2,,bea,A,\n"Edited",3,,ed,A,\n',
  });
  const handIn = ({ name, bytes }, as = name) => writeFileSync(join(folder, "in", as), bytes);
  handIn(await download(tab, EXERCISE), "Ana.zip");
  handIn(await download(tab, `seed: 77\n${EXERCISE}`, 6), "Bea.zip");
  handIn(await download(tab, EXERCISE, 0), "Blank.zip");
  handIn(await download(tab, EXERCISE.replace("capacity: 3", "capacity: 9")), "Edited.zip");
  const lab = { "scenario.yaml": "firmware: main.ts\n", "main.ts": "export default () => {};" };
  const other = await openTab(browserStorage(), { lamp: lab });
  await other.ask("answer", { key: "Why?", text: "It bounces" });
  handIn({ bytes: decodeBase64((await other.ask("downloadWork", {})).base64) }, "Lamp.zip");
  // Two students who give no name, with the very same work.
  for (const _ of [1, 2]) handIn(await download(tab, EXERCISE, 4));

  const flags = ["--gradebook", "export.csv"];
  const { status, stderr } = irqlab(["grade", "queue.yaml", "in", ...flags], folder);
  expect(status, stderr).toBe(0);
  expect(stderr.match(/does not say whose work/g)).toHaveLength(2);
  const read = (name) => readFileSync(join(folder, "grades", name), "utf8");
  const rows = parse(read("grades.csv"), { bom: true, columns: true });
  const unnamed = [expect.stringMatching(/^queue-no-name-/), "4", "graded", "variant 1"];
  expect(rows.map((row) => [row.student, row.points, row.status, row["graded file"]])).toEqual([
    ["Ana", "8", "graded", "variant 1"],
    ["Bea", "6", "graded", "variant 77"],
    ["Blank", "0", "needs review", "variant 1"],
    ["Damaged", "0", "needs review", "variant 1"],
    ["Edited", "0", "needs review", "variant 1"],
    ["Lamp", "0", "needs review", "variant 1"],
    unnamed,
    unnamed,
  ]);
  expect(rows[4].reason).toMatch(/^It has more answers to another sheet/);
  expect(rows[5].reason).toContain('from another lab, "lamp"');
  expect(read("feedback/Bea.html")).toContain("6 of 8 points");
  expect(read("feedback/Edited.html")).toContain("provisional");
  expect(read("gradebook.csv")).toMatch(/ana,A,10(\.00)?\n.*bea,A,7\.50?\n.*ed,A,\n/);

  // A zip is one student's when it is given alone, too, and a folder of zips never is.
  const found = async (...paths) => {
    const given = paths.map((path) => join(folder, path));
    return (await findSubmissions(given, "scenario.yaml", "grades")).submissions.length;
  };
  expect([await found("in/Blank.zip"), await found("in", "in/Ana.zip")]).toEqual([1, 9]);
});

test("a lab or a rubric is not taken for an exercise", () => {
  expect(loadExercise(disk, "exercise-boiler")).toBeDefined();
  for (const name of ["lab2-watchdog", "firmware/labs/lab2-watchdog/teacher/rubric.yaml", "none"]) {
    expect(loadExercise(disk, name)).toBeUndefined();
  }
});

test("a blank further exercise of a lab is held, but not called another lab's", async () => {
  const lab = {
    "scenario.yaml": EXERCISE,
    "b.yaml": EXERCISE.replace("capacity: 3", "capacity: 9"),
  };
  const { bytes } = await download(await openTab(browserStorage(), { queue: lab }), EXERCISE);
  const folder = scratch({
    "queue/scenario.yaml": lab["scenario.yaml"],
    "queue/b.yaml": lab["b.yaml"],
  });
  writeFileSync(join(folder, "Ana.zip"), bytes);
  const { stdout } = irqlab(["grade", "queue/b.yaml", "Ana.zip"], folder);
  expect(stdout).toContain("needs review: It has more answers to another sheet");
});
