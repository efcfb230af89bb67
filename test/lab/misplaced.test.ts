// Answers that lie outside teacher/ by mistake.
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadClassLab } from "../../dashboard/class/storage/lab.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { readLabFolder } from "../../sim/lab/lab-folder.js";
import { copyLab } from "../../sim/platform/node/copy-lab.js";
import { disk } from "../../sim/platform/node/disk.js";
import { folderWith } from "../support/server.js";

const SOLVED = 'export default (hal) => {\n  hal.mark("solved");\n};\n';
const RUBRIC = "scenarios: [{ title: One }]\n";
const LAB = {
  "scenario.yaml": "firmware: main.ts\nduration: 1s\n",
  "main.ts": 'import "./pins.js";\nexport default () => {};\n',
  "pins.ts": "export const LAMP = 13;\n",
  "provided/driver.ts": "export const SPEED = 1;\n",
};
const labWith = (files) => folderWith({ ...LAB, ...files });
const copied = (lab) => copyLab(lab, join(folderWith(), "copy")).files;
const ONLY_THE_LAB = Object.keys(LAB).sort();

test("no copy of the solution is handed out, whatever its name or line endings", async () => {
  const lab = labWith({
    "teacher/solution/main.ts": SOLVED,
    "handout.md": "[An example](notes/example.txt)",
    "main.ts.bak": SOLVED,
    "mine.ts": `\uFEFF${SOLVED.replaceAll("\n", "\r\n").replace("  ", "\t")}`,
    "notes/example.txt": SOLVED,
    "provided/old.ts": SOLVED,
    "Solución v1.ts": "// An earlier one.",
  });
  expect(copied(lab)).toEqual(["handout.md", ...ONLY_THE_LAB]);
  const { sources, handoutFiles, warnings } = await loadClassLab(lab);
  expect([...handoutFiles.keys(), ...sources.keys()]).toEqual(["handout.md", ...ONLY_THE_LAB]);
  expect(warnings).toContainEqual(
    expect.objectContaining({
      file: join(lab, "mine.ts"),
      cause: "Students do not get this: it has the same text as teacher/solution/main.ts.",
    }),
  );
});

test("what the solution has unchanged is still handed out", () => {
  const lab = labWith({
    ...Object.fromEntries(Object.entries(LAB).map(([n, text]) => [`teacher/solution/${n}`, text])),
    "teacher/solution/main.ts": SOLVED,
    "teacher/solution/driver.ts": LAB["provided/driver.ts"],
    "teacher/solution/empty.ts": "",
    "resolution/notes.txt": "",
  });
  expect(copied(lab)).toEqual([...ONLY_THE_LAB, "resolution/notes.txt"].sort());
});

test.each([
  ["teachers/", "teachers/notes.md"],
  ["Profesor/", "Profesor/notas.md"],
  ["teacher copy/", "teacher copy/notes.md"],
  ["solution/", "solution/main.ts"],
  ["solucio\u0301n/", "solucio\u0301n/main.ts"],
  ["wrong/", "wrong/slow/main.ts"],
  ["private/", "private/solution/main.ts", "private/notes.md"],
  ["keys/", "keys/marks.yaml", "keys/main.ts"],
])("%s is kept back as a teacher's folder", (folder, ...names) => {
  const textOf = (name) => (name.endsWith(".yaml") ? RUBRIC : SOLVED);
  const lab = labWith(Object.fromEntries(names.map((name) => [name, textOf(name)])));
  expect(copied(lab)).toEqual(ONLY_THE_LAB);
  expect(() => loadRubric(disk, lab)).toThrow(
    `${join(lab, folder)}: Students do not get this: it looks like a teacher's folder`,
  );
});

test("a copy of a solution that lies in a misnamed folder is kept back too", () => {
  const lab = labWith({ "teachers/solution/main.ts": SOLVED, "main.old": SOLVED });
  expect(copied(lab)).toEqual(ONLY_THE_LAB);
});

test("students may write their work in a folder called solution/", () => {
  const lab = folderWith({
    "scenario.yaml": "firmware: solution/main.ts\nduration: 1s\n",
    "solution/main.ts": "export default () => {};",
  });
  expect(readLabFolder(disk, lab).withheld).toEqual([]);
});

test("a lab that cannot run without an answer is refused", async () => {
  const same = labWith({ "main.ts": SOLVED, "teacher/solution/main.ts": SOLVED });
  expect(() => copied(same)).toThrow("The starter has the same code as the solution");
  await expect(loadClassLab(same)).rejects.toThrow("The starter has the same code as the solution");

  const lab = labWith({
    "teacher/solution/main.ts": SOLVED,
    "mine.ts": SOLVED,
    "mine.yaml": "firmware: mine.ts\nduration: 1s\n",
  });
  await expect(loadClassLab(join(lab, "mine.yaml"))).rejects.toThrow("has the same text as");
});
