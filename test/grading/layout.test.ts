// Whose work a folder holds, and which of its files is graded.
import { join } from "node:path";
import { expect, test } from "vitest";
import { gradedFile } from "../../sim/grading/graded-file.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { folderWith } from "../support/server.js";
import { MAIN, roll, SPLIT, zip } from "./class.js";

const mains = (...paths) => Object.fromEntries(paths.map((path) => [path, MAIN]));
const under = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]));
const firstFiles = (rows) => rows.map((row) => row.split(",")[0]);

test.each([
  [["main.ts", "old/main.ts"], "main.ts"],
  [["main.ts", "Copia de seguridad/main.ts", "Prueba 2/main.ts", "main_old.ts"], "main.ts"],
  [["main.ts", "semáforo/main.ts", "blink/main.ts"], "main.ts"],
  [["lab1/main.ts", "Lab 2/main.ts"], "Lab 2/main.ts"],
  [["práctica2/main.ts"], "práctica2/main.ts"],
  [["proyecto/main.ts", "proyecto/old/main.ts"], "proyecto/main.ts"],
])("one student's %j is one submission, as a folder or a zip", async (paths, graded) => {
  const files = mains(...paths);
  const root = folderWith({ ...under("Ana", files), "Bea.zip": zip(files) });
  expect(firstFiles(await roll(root, "Ana"))).toEqual([`Ana: ${graded}`]);
  expect(firstFiles(await roll(root, "Bea.zip"))).toEqual([`Bea: Bea.zip/${graded}`]);
  expect(await roll(root, "Ana", "Bea.zip")).toHaveLength(2);
});

test.each([
  [["ana/main.ts", "bea/main.ts"]],
  [["Ana/main.ts", "Test/main.ts"]],
  [["grupo1/main.ts", "grupo2/main.ts", "old/main.ts"]],
  [["p1001/main.ts", "p1002/main.ts"]],
  [["main.ts", "李雷/main.ts", "Ana/main.ts"]],
  [["main.ts", "ana/main.ts", "bea/main.ts", "ciro/main.ts", "dora/main.ts"]],
])("%j are several students", async (paths) => {
  expect(await roll(folderWith(mains(...paths)))).toHaveLength(paths.length);
});

test("a folder with one zip is a group beside other groups, and else a student", async () => {
  const work = zip(mains("main.ts"));
  const root = folderWith({
    "A/Ana.zip": work,
    "A/Bea.zip": work,
    "late/Luis Gil.zip": work,
    "Eva/Final v2.zip": work,
  });
  const students = async (...paths) => (await roll(root, ...paths)).map((row) => row.split(":")[0]);
  expect(await students("A", "late")).toEqual(["A/Ana", "A/Bea", "late/Luis Gil"]);
  expect(await students("Eva", "A/Ana.zip")).toEqual(["Ana", "Eva"]);
});

test("a folder whose scenario starts a file of another name is one student's", async () => {
  const files = {
    "scenario.yaml": "firmware: oven.ts",
    ...mains("oven.ts", "oven2.ts", "a/oven.ts"),
  };
  expect(firstFiles(await roll(folderWith(under("Ana", files)), "Ana"))).toEqual(["Ana: oven.ts"]);
});

test("where it could be either, or a file has no student's name, the teacher is told", async () => {
  const warningsOf = async (...paths) =>
    (await findSubmissions([folderWith(mains(...paths))], "main.ts", "grades")).warnings;
  expect(await warningsOf("main.ts", "old/main.ts")).toEqual([]);
  expect(await warningsOf("main.ts", "ana/main.ts")).toMatchObject([
    { cause: expect.stringContaining("one student's work, with ana as part of it") },
  ]);
  expect(await warningsOf("Ana.ts", "main(1).ts")).toMatchObject([
    { file: expect.stringContaining("main(1).ts") },
  ]);
});

test("a helper among loose files is no student", async () => {
  const root = folderWith({ "Ana.ts": SPLIT, "Bea.ts": SPLIT, "pins.ts": "export const A = 1;" });
  const { submissions, skipped } = await findSubmissions([root], "main.ts", "grades");
  expect(submissions.map(({ student }) => student)).toEqual(["Ana", "Bea"]);
  expect(skipped).toEqual([join(root, "pins.ts")]);
});

test("a class folder's students have the names that they joined with", async () => {
  const students = [
    { number: 1, name: "Ana", folder: "01-ana" },
    { number: 2, name: "Ana", folder: "02-ana" },
    { number: 9, name: "李雷", folder: "09" },
  ];
  const root = folderWith({
    "class.json": JSON.stringify({ version: 1, students }),
    ...mains("lab/main.ts", ...students.map(({ folder }) => `students/${folder}/main.ts`)),
  });
  expect(await roll(root)).toEqual(["Ana (1): main.ts", "Ana (2): main.ts", "李雷: main.ts"]);
  expect(await roll("test/class", "folder-v1")).toEqual(["Student Ñ: main.ts"]);
});

test.each([
  ["a stray folder named for the lab", { "lab2/main.ts": MAIN }, "main.ts"],
  ["another firmware", { "scenario.yaml": "firmware: ./V2.ts", "v2.ts": MAIN }, "v2.ts"],
  ["one in a folder", { "scenario.yaml": "Firmware: src\\a.ts", "src/a.ts": MAIN }, "src/a.ts"],
  ["a firmware that is not there", { "scenario.yaml": "firmware: ../luis/main.ts" }, "main.ts"],
  ["a spoilt scenario", { "scenario.yaml": "firmware: [", "lab2/main.ts": MAIN }, "main.ts"],
  [
    "a whole copy of the lab inside another's",
    { "lab2/main.ts": MAIN, "lab2/scenario.yaml": "firmware: main.ts" },
    "lab2/main.ts",
  ],
])("with %s, the wall and grade judge one file", async (_, changes, expected) => {
  const files = { "main.ts": MAIN, "scenario.yaml": "firmware: main.ts", ...changes };
  expect(gradedFile(new Map(Object.entries(files)), "main.ts", ["lab2-watchdog"])).toBe(expected);
  const root = folderWith({ ...under("Ana", files), "Bea.zip": zip(files) });
  expect(firstFiles(await roll(root))).toEqual([`Ana: ${expected}`, `Bea: Bea.zip/${expected}`]);
});

test("a rubric that asks for a file by name gets it, whatever the scenario starts", () => {
  const files = { "scenario.yaml": "firmware: part1.ts", ...mains("part1.ts", "part2.ts") };
  expect(gradedFile(new Map(Object.entries(files)), "part2.ts", [])).toBe("part2.ts");
});
