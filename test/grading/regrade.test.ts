// Grading into a folder that has grades already. The points are given, so no firmware runs.
import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { feedbackPage } from "../../sim/grading/feedback.js";
import { cellsOf } from "../../sim/grading/gradebook.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { checkFolder, publish } from "../../sim/platform/node/grading/grades-folder.js";
import { folderWith } from "../support/server.js";
import { RUBRIC } from "./class.js";

function gradesFolder(files = {}) {
  const root = folderWith({
    "r.yaml": RUBRIC,
    "other.yaml": RUBRIC.replace("weight: 3", "weight: 9"),
    ...files,
  });
  const at = (name) => join(root, "grades", name);
  const read = (name = "grades.csv") => readFileSync(at(name), "utf8");
  return {
    at,
    read,
    pages: () => readdirSync(at("feedback")).sort(),
    lines: () => read().trim().split("\r\n").slice(1),
    edit: (change) => writeFileSync(at("grades.csv"), change(read())),
    /** `work` has, by each submission's path, how many of the two checks it meets. */
    grade(given, work, { rubricFile = "r.yaml", status = "graded" } = {}) {
      const rubric = loadRubric(disk, join(root, rubricFile));
      const authors = Object.keys(work).map((path) => ({ student: basename(path), id: "", path }));
      const batch = { out: at(""), rubric, language: "en", given: [given], authors };
      checkFolder(batch);
      const graded = authors.map((author) => {
        const met = rubric.criteria.slice(0, work[author.path]);
        const points = met.reduce((sum, { weight }) => sum + weight, 0);
        const results = met.map((criterion) => ({ criterion, met: true, problems: [] }));
        const grade = {
          status,
          points,
          results,
          problems: [],
          remarks: [],
          unsaved: [],
          changedProvided: [],
          answers: [],
          sources: {},
          file: "main.ts",
        };
        return {
          cells: cellsOf(rubric, author, grade),
          page: feedbackPage(rubric, author, grade, "en"),
        };
      });
      return publish(batch, graded);
    },
  };
}

const CLASS = { "class/Ana": 2, "class/Ciro": 1, "class/Dora": 0 };
const starts = (lines) => lines.map((line) => line.split(",").slice(0, 3).join());

test("a late hand-in joins the others, and the teacher's cells, columns and rows stay", () => {
  const grades = gradesFolder();
  grades.grade("class", CLASS);
  grades.edit((text) =>
    `${text}Zoe,,-1\r\n`
      .replace("graded file", "graded file,notes")
      .replace("Ciro,,3,", "Ciro,,3.5,")
      .replace("Ciro.html,main.ts", 'Ciro.html,main.ts,"good, but late",=C3*2'),
  );
  const [before, [ana, ciro, dora]] = [grades.read(), grades.lines()];
  expect(grades.grade("late", { "late/Bea": 2 })).toMatchObject({ others: 4, removed: [] });
  expect(starts(grades.lines())).toEqual(["Ana,,4", "Bea,,4", "Ciro,,3.5", "Dora,,0", "Zoe,,-1"]);
  expect(grades.lines()).toEqual(expect.arrayContaining([`${ana},,`, ciro, `${dora},,`]));
  expect(grades.pages()).toEqual(["Ana.html", "Bea.html", "Ciro.html", "Dora.html"]);
  expect(grades.read("earlier/1/grades.csv")).toBe(before);
});

test("a regrade keeps the teacher's points, and holds the row once the work earns others", () => {
  const grades = gradesFolder();
  grades.grade("class", CLASS);
  grades.edit((text) => text.replace("Ciro,,3,", "Ciro Paz,,2,"));
  expect(grades.grade("class", CLASS)).toMatchObject({ edited: ["Ciro Paz"], backup: undefined });

  const better = { ...CLASS, "class/Ciro": 2, "class/Dora": 1 };
  const held = /^Ciro Paz,,2,4,75,needs review,"Your points were kept, but it now earns 4 of 4\."/;
  for (let times = 0; times < 2; times++) {
    grades.grade("class", better);
    expect(grades.lines()[1]).toMatch(held);
  }
  expect(grades.lines()[2]).toMatch(/^Dora,,3,4,75,graded/);
  expect(grades.read("earlier/1/feedback/Dora.html")).toContain("0 of 4 points");

  grades.edit((text) => text.replace("needs review", "graded"));
  grades.grade("class", better);
  expect(grades.lines()[1]).toMatch(/^Ciro Paz,,2,4,75,graded/);
});

test("a row that the teacher has cleared is held again only for other points", () => {
  const grades = gradesFolder();
  const held = { status: "needs review" };
  grades.grade("class", { "class/Ana": 1 }, held);
  grades.edit((text) => text.replace("needs review", "ok"));
  grades.grade("class", { "class/Ana": 1 }, held);
  expect(grades.lines()[0]).toMatch(/^Ana,,3,4,75,ok,,/);
  grades.grade("class", { "class/Ana": 2 }, held);
  expect(grades.lines()[0]).toMatch(/^Ana,,4,4,100,needs review,Your status was: ok,/);
});

test("work that is gone takes its row and page along, unless the folder is only for late work", () => {
  const grades = gradesFolder({ "grades/feedback/Eva.html": "the teacher's own" });
  grades.grade("class", CLASS);
  grades.grade("class", { "class/Ana": 2 });
  expect(grades.lines()).toHaveLength(3);

  const again = grades.grade("class", { "class/Ana": 2, "class/Ciro": 1, "class/Eva": 1 });
  expect(again.removed).toEqual(["Dora"]);
  expect(grades.pages()).toEqual(["Ana.html", "Ciro.html", "Eva.html", "Eva_2.html"]);
  expect(grades.read("feedback/Eva.html")).toBe("the teacher's own");
  expect(existsSync(join(again.backup, "feedback", "Dora.html"))).toBe(true);
});

test("a new hand-in replaces that student's row, and never a namesake's", () => {
  const grades = gradesFolder();
  grades.grade("a", { "a/Ana": 0, "a/x/Bea": 0, "a/y/Bea": 1, "a/lab2": 0 });
  expect(grades.grade("b", { "b/Ana": 2, "b/Bea": 2, "b/lab2": 1 }).replaced).toEqual(["Ana"]);
  expect(starts(grades.lines())).toEqual([
    "Ana,,4",
    "Bea,,0",
    "Bea,,3",
    "Bea,,4",
    "lab2,,0",
    "lab2,,3",
  ]);
  expect(grades.pages()).toHaveLength(6);
});

const RELEASE_1 = `\uFEFFstudent,id,points,out of,percent,status,reason,1. Responde,2. It is guarded,submission,feedback\r
Ana,,4,4,100,graded,,3,1,class/Ana,feedback/Ana.html\r
09,,0,4,0,graded,,0,0,class/李雷,feedback/09.html\r
Ciro,,3.5,4,75,graded,see me,3,0,class/Ciro,feedback/Ciro.html\r
`;

test.each([
  [",", RELEASE_1, "3.5"],
  [";", RELEASE_1.replaceAll(",", ";").replace("3.5", "3,5"), "3,5"],
])("a gradebook of release 1.0 with %j keeps its edits and order", (delimiter, text, points) => {
  const grades = gradesFolder({ "grades/grades.csv": text });
  grades.grade("class", { "class/Bea": 1, "class/Ciro": 1, "class/李雷": 2, "class/Ana": 2 });
  expect(grades.lines().map((line) => line.split(delimiter).slice(0, 7).join("|"))).toEqual([
    "Ana||4|4|100|graded|",
    "李雷||4|4|100|graded|",
    `Ciro||${points}|4|75|graded|see me`,
    "Bea||3|4|75|graded|",
  ]);
});

test("grades from two rubrics are never mixed", () => {
  const grades = gradesFolder();
  grades.grade("class", CLASS);
  const other = { rubricFile: "other.yaml" };
  expect(() => grades.grade("late", { "late/Bea": 2 }, other)).toThrow(/other checks.*Ana, Ciro/);
  grades.grade("class", CLASS, other);
  expect(grades.lines()[0]).toMatch(/^Ana,,10,10,100,graded,,9,1,/);
});

test.each([
  ["name,mark\nAna,7\n", /not a gradebook/],
  [Buffer.from(RELEASE_1.slice(1).replace("Ana", "Añá"), "latin1"), /grades.csv:2: .*not UTF-8/],
])("a grades.csv that cannot be merged is refused", (content, message) => {
  const grades = gradesFolder({ "grades/grades.csv": content });
  expect(() => grades.grade("class", CLASS)).toThrow(message);
  expect(readdirSync(grades.at(""))).toEqual(["grades.csv"]);
});

test("if one file cannot be written, none changes", () => {
  const grades = gradesFolder();
  grades.grade("class", CLASS);
  const before = [grades.read(), grades.read("feedback/Dora.html")];
  // The record is the last to be written.
  rmSync(grades.at(".irqlab"), { recursive: true });
  writeFileSync(grades.at(".irqlab"), "");
  expect(() => grades.grade("class", { ...CLASS, "class/Dora": 2 })).toThrow(
    "could not be written",
  );
  expect([grades.read(), grades.read("feedback/Dora.html")]).toEqual(before);
  expect(readdirSync(grades.at("")).sort()).toEqual([".irqlab", "feedback", "grades.csv"]);
});
