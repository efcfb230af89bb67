// Filling in Moodle's and Canvas's own files. The points are given, so no firmware runs.
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { fill as fillIn } from "../../sim/grading/lms/fill.js";
import { checkSameAssignment } from "../../sim/grading/lms/matching.js";
import { readGradebook } from "../../sim/grading/lms/read.js";
import { word } from "../../sim/messages/message.js";
import { disk } from "../../sim/platform/node/disk.js";
import { folderWith } from "../support/server.js";

/** With each note in English. */
function fill(gradebook, rows, total) {
  const filled = fillIn(gradebook, rows, total);
  for (const note of [...filled.unmatched, ...filled.skipped, ...filled.replaced])
    note.why = word(note.why, "en");
  return filled;
}

function read(text, { typed = undefined, name = "in.csv" } = {}) {
  return readGradebook(disk, join(folderWith({ [name]: text }), name), {
    typed,
    titles: ["Doorbell"],
  });
}

/** A row of grades.csv, out of 8, with the teacher's `edits`. */
function row(student, points, { id = "", path = `in/${student}`, ...edits } = {}) {
  const written = {
    student,
    id,
    points: `${points}`,
    "out of": "8",
    status: "graded",
    submission: path,
  };
  return { written, cells: { ...written, ...edits } };
}
const fromMoodle = (student, id, points, edits = {}) =>
  row(student, points, { id, path: `in.zip/${student}_${id}_assignsubmission_file`, ...edits });
const typedId = ({ written, cells }, id) => ({ written, cells: { ...cells, id } });

const HEADINGS =
  'Identifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"';
const participant = (id, name, { grade = "", changeable = "Yes", login = `u${id}` } = {}) =>
  `"Participant ${id}","${name}",${login}@example.edu,"Submitted for grading",${grade},100.00,${changeable},"Monday, 3 March 2025, 9:05 AM",-,"Said ""hi"",\nthen =1+1"`;
const worksheet = (...rows) => `\uFEFF${[HEADINGS, ...rows].join("\n")}\n`;

/** By id, the grades of the filled file. */
function gradesIn(text, rows, options = {}) {
  const filled = fill(read(text, options), rows, 8);
  const { students } = read(filled.text, options);
  const given = students.filter(({ grade }) => grade.value !== "");
  return { ...filled, grades: Object.fromEntries(given.map(({ id, grade }) => [id, grade.value])) };
}

describe("Moodle", () => {
  test.each([
    ["as downloaded", (text) => text],
    ["with CRLF and no byte order mark", (text) => text.slice(1).replaceAll("\n", "\r\n")],
    ["with blank lines and no last line break", (text) => text.replace("\n", "\n\n").trimEnd()],
  ])("only the grades change in a worksheet %s", (_, saved) => {
    const before = worksheet(
      participant(1, "Ana Pérez"),
      participant(2, "Ana Pérez"),
      participant(3, "Bo Li"),
    );
    const after = worksheet(
      participant(1, "Ana Pérez", { grade: "12.50" }),
      participant(2, "Ana Pérez", { grade: "100.00" }),
      participant(3, "Bo Li"),
    );
    const rows = [fromMoodle("Ana Pérez", "2", 8), fromMoodle("Ana Pérez", "1", 1)];
    expect(fill(read(saved(before)), rows, 8)).toMatchObject({
      text: saved(after),
      count: 2,
      absent: ["Bo Li (3)"],
      unmatched: [],
    });
  });

  test.each([
    [",", '"10,00"', '"3,75"'],
    [";", "10,00", "3,75"],
    ["\t", "10.00", "3.75"],
  ])("in Spanish, with %j between the cells and a maximum of %s", (delimiter, maximum, grade) => {
    const text = (cell) =>
      [
        [
          "Identificador",
          "Nombre completo",
          "Calificación",
          "Calificación máxima",
          "La calificación puede ser cambiada",
          "Última modificación (calificación)",
        ],
        ["Participante7", "Íñigo Peña", cell, maximum, "Sí", "-"],
      ]
        .map((cells) => cells.join(delimiter))
        .join("\r\n");
    expect(fill(read(text("")), [fromMoodle("Íñigo Peña", "7", 3)], 8).text).toBe(text(grade));
  });

  test("a namesake with another identifier gets nothing", () => {
    const filled = gradesIn(worksheet(participant(1, "Ana Pérez")), [
      fromMoodle("Ana Pérez", "9", 8),
    ]);
    expect(filled.grades).toEqual({});
    expect(filled.unmatched).toEqual([
      { who: "Ana Pérez (9)", why: "no row has the Identifier 9" },
    ]);
  });

  test("a group's grade goes to its members, and not to the student who has its number", () => {
    const text = `Identifier,Full name,Group,Grade,Maximum grade,Last modified (grade)
Participant 7,Ana Pérez,Team B,,10.00,-
Participant 8,Bo Li,Team A,,10.00,-
Participant 9,Cy Ray,Team A,,10.00,-`;
    const filled = gradesIn(text, [fromMoodle("Team A", "7", 4), fromMoodle("Gone", "7", 8)]);
    expect(filled.grades).toEqual({ 8: "5.00", 9: "5.00" });
    expect(filled.unmatched).toEqual([{ who: "Gone (7)", why: "no group has that name" }]);
  });

  test("anonymous marking has no names", () => {
    const text = "Identifier,Grade,Maximum Grade,Last modified (grade)\nParticipant 7,,20.00,-";
    expect(gradesIn(text, [fromMoodle("Participant", "7", 2)]).grades).toEqual({ 7: "5.00" });
  });

  test("the worksheet of another assignment is refused", () => {
    const roster = read(worksheet(participant(1, "Ana Pérez"), participant(2, "Bo Li")));
    const authors = (...ids) =>
      ["Ana Pérez", "Bo Li"].map((student, index) => ({
        student,
        id: ids[index],
        path: "_assignsubmission_",
      }));
    expect(() => checkSameAssignment(roster, authors("31", "32"))).toThrow("another assignment");
    expect(() => checkSameAssignment(roster, authors("1", "32"))).not.toThrow();
  });
});

describe("names", () => {
  const CLASS = worksheet(
    participant(1, "Ana Pérez", { login: "ana" }),
    participant(2, "Ana Perez"),
    participant(3, "Luis García Martín", { login: "lgarcia" }),
    participant(4, "Luis Martín García"),
    participant(5, "王 芳"),
  );

  test.each([
    ["luis garcia martin", "3"],
    ["García Martín, Luis", "3"],
    ["Luis_Martín_García".normalize("NFD"), "4"],
    ["monday/LuisMartinGarcia", "4"],
    ["LGarcia", "3"],
    ["u2@example.edu", "2"],
    ["王芳", "5"],
  ])("%s is %s", (name, id) => {
    expect(gradesIn(CLASS, [row(name, 8)]).grades).toEqual({ [id]: "100.00" });
  });

  test.each([
    ["Ana Pérez", "it could be Ana Pérez (1), Ana Perez (2)"],
    ["Ana Pérez (12)", "it could be Ana Pérez (1), Ana Perez (2)"],
    ["Ana", "it could be Ana Pérez (1), Ana Perez (2)"],
    [
      "Luis García",
      "no row has that name. Similar: Luis García Martín (3), Luis Martín García (4)",
    ],
    ["3", "no row has that name"],
    ["???", "no row has that name"],
  ])("%s is nobody's", (who, why) => {
    expect(gradesIn(CLASS, [row(who, 8)])).toMatchObject({ count: 0, unmatched: [{ who, why }] });
  });

  test("a namesake is not found by ruling out the other", () => {
    const rows = [fromMoodle("Ana Pérez", "1", 8), row("Ana Pérez", 4)];
    expect(gradesIn(CLASS, rows).grades).toEqual({ 1: "100.00" });
  });

  test.each(["2", "Participant 2", "U2@example.edu"])(
    "the teacher settles it with the id %s",
    (id) => {
      expect(gradesIn(CLASS, [typedId(row("Ana Pérez", 4), id)]).grades).toEqual({ 2: "50.00" });
    },
  );

  test("of two submissions, the one counts that still has points", () => {
    const first = row("lgarcia", 2);
    const both = gradesIn(CLASS, [first, row("Luis García Martín", 8)]);
    expect(both).toMatchObject({
      count: 0,
      skipped: [{ why: expect.stringContaining("2 submissions") }],
    });
    const emptied = row("Luis García Martín", 8, { points: "" });
    expect(gradesIn(CLASS, [first, emptied]).grades).toEqual({ 3: "25.00" });
  });
});

describe("the teacher's edits", () => {
  const one = (edits, cells = {}) =>
    gradesIn(worksheet(participant(1, "Bo Li", cells)), [fromMoodle("Bo Li", "1", 2, edits)]);

  test.each([
    [{ points: "6,5" }, "81.25"],
    [{ points: "0" }, "0.00"],
    [{ points: "2", "out of": "3" }, "66.67"],
    [{ status: "seen" }, "25.00"],
  ])("%j gives %s", (edits, grade) => {
    expect(one(edits).grades).toEqual({ 1: grade });
  });

  test.each([
    [{ status: "Needs review" }, {}, "needs review"],
    [{ points: "9" }, {}, "over the maximum"],
    [{ points: "-1" }, {}, "is not a grade"],
    [{ points: "ask her" }, {}, "is not a grade"],
    [{ percent: "80" }, {}, "but not its points"],
    [{}, { changeable: "No" }, "locked"],
  ])("%j %j leaves the cell as it was", (edits, cells, why) => {
    const filled = one(edits, { grade: "7.00", ...cells });
    expect(filled.grades).toEqual({ 1: "7.00" });
    expect(filled.skipped).toEqual([{ who: "Bo Li (1)", why: expect.stringContaining(why) }]);
  });

  test("a grade that is replaced is listed", () => {
    expect(one({}, { grade: "7.00" }).replaced).toEqual([
      { who: "Bo Li (1)", why: "7.00 is now 25.00" },
    ]);
    expect(one({}, { grade: "25" }).replaced).toEqual([]);
  });
});

const canvas = (lab = ["", "", "EX", "N/A"], second = "Lab 2 (502)") =>
  `Student,ID,SIS User ID,SIS Login ID,Section,Notes,Lab 1 (501),${second},Labs Current Score,Final Score (2025)
,,,,,,Manual Posting,,,
    Points Possible,,,,,(read only),10.00,"1,000.00",(read only),(read only)
"Pérez, Ana",11,A001,aperez,Monday,,9.00,${lab[0]},90.00,45.00
"Pérez, Ana",12,A002,aperez2,Monday,-1,,${lab[1]},,0.00
"Li, Bo",13,A003,bli,Monday,,,${lab[2]},,0.00
"Ray, Cy",14,A004,cray,Monday,,,${lab[3]},,0.00
`;

describe("Canvas", () => {
  const rows = [
    row("perezana", 9, { id: "12", path: "in.zip/perezana_LATE_12_9001_main.ts" }),
    row("A001", 1),
    row("Bo Li", 8),
    row("cray", 8),
  ];

  test.each(["Lab 2", "lab 2 (502)", "502"])("only the column of %s changes", (typed) => {
    const filled = fill(read(canvas(), { typed }), rows, 8);
    expect(filled.text).toBe(canvas(["125.00", "1125.00", "EX", "N/A"]));
    expect(filled.skipped.map(({ who }) => who)).toEqual(["Li, Bo (13)", "Ray, Cy (14)"]);
  });

  test("the assignment with the rubric's title is the one", () => {
    expect(read(canvas(undefined, "Doorbell (502)")).column).toBe("Doorbell (502)");
  });

  test("with semicolons, decimal commas, and the name in two columns", () => {
    const text = (grade) => `LastName;FirstName;ID;SIS Login ID;Section;Práctica (5);Current Score
    Points Possible;;;;;10,00;(solo lectura)
Peña;Íñigo;11;ipena;Lunes;${grade};`;
    expect(fill(read(text("")), [row("Iñigo Peña", 3)], 8).text).toBe(text("3,75"));
  });
});

const BO = worksheet(participant(1, "Bo Li"));

test.each([
  ["", {}, "neither a Moodle"],
  [
    "First name,Last name,ID number,Assignment: Lab 2 (Real)\nBo,Li,1,-",
    {},
    "Offline grading worksheet",
  ],
  ["PK", { name: "grades.xlsx" }, "not a CSV"],
  [
    Buffer.from(worksheet(participant(1, "Peña")).slice(1), "latin1"),
    {},
    ":2: The file is not UTF-8",
  ],
  [worksheet(), {}, "no students"],
  [
    worksheet(participant(1, "Bo Li"), participant(1, "Cy Ray")),
    {},
    ":4: Identifier 1 is on line 2 too",
  ],
  [BO.replace("Participant 1", "Bo"), {}, ':2: "Bo" is not an identifier'],
  [BO.replace("Last modified (grade)", "When"), {}, 'no column "Last modified (grade)"'],
  [BO.replace("100.00", "0.00"), {}, 'The maximum grade is "0.00"'],
  [BO.replace("100.00", "100,00"), {}, "11 cells, and there are 10 headings"],
  [BO.replace('"Bo Li"', '"Bo" Li"'), {}, ":2: This is not a CSV file"],
  [
    BO.replace("Maximum Grade", "Scale").replace("100.00", '"Fail\nPass"'),
    {},
    "a scale (Fail, Pass)",
  ],
  [BO, { typed: "Lab 2" }, "Leave out --assignment"],
  [canvas(), {}, "which assignment to fill in: Lab 1 (501), Lab 2 (502)."],
  [canvas(undefined, "Lab 1 (502)"), { typed: "Lab 1" }, "--assignment 501"],
  [canvas(), { typed: "Labs Current Score" }, "no assignment"],
  [canvas().replace("10.00", "0.00"), { typed: "501" }, ':3: "Lab 1 (501)" has no points possible'],
  [canvas().replace(/ +Points.*\n/, ""), {}, 'no row "Points Possible"'],
])("bad gradebook %# is refused", (text, options, message) => {
  expect(() => read(text, options)).toThrow(message);
});
