import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { asMain } from "../support/chip.js";
import { ANSWER, GUARD, RUBRIC, zip } from "./class.js";

const root = scratch({
  "rubric.yaml": RUBRIC,
  "moodle.csv": `Identifier,Full name,Grade,Maximum Grade,Last modified (grade)
Participant 1,Agata,,10.00,-
Participant 2,Half,,10.00,-
Participant 3,Absent,,10.00,-
`,
  "secret.ts": "TOP SECRET",
  "class.zip": zip({
    "Ágata/main.ts": asMain(ANSWER + GUARD),
    "Broken/main.ts": "export default function main() {\n  let = ;\n}",
    "Crashes/main.ts": asMain(`${ANSWER}${GUARD} hal.delay(50); throw new Error("<img src=x>");`),
    "Eats/main.ts": asMain("const kept = []; for (;;) kept.push(new Uint8Array(1e7));"),
    "Empty/": "",
    "Half/main.ts": asMain(ANSWER),
    "Half/scenario.yaml": "firmware: main.ts\nexpect: { resets.count: 0 }",
    "Hangs/main.ts": asMain('/^(a+)+$/.test("a".repeat(60) + "!");'),
    "Peeks/main.ts": `import "../../secret.ts"; import "../Half/main.ts"; ${asMain("")}`,
    "=1+1 <i>/main.ts": asMain(GUARD),
  }),
});
const read = (name) => readFileSync(join(root, "grades", name), "utf8");
const row = (student) =>
  read("grades.csv")
    .split("\r\n")
    .find((line) => line.startsWith(`${student},`));

let ran = {};
beforeAll(() => {
  ran = irqlab(
    ["grade", "rubric.yaml", "class.zip", "--lang", "es", "--gradebook", "moodle.csv"],
    root,
  );
});

test("no submission stops the batch", () => {
  expect(ran).toMatchObject({ status: 0, stderr: "" });
  expect(ran.stdout).toContain("Entregas calificadas: 9. Con todos los puntos: 1.");
});

test.each([
  ["Ágata", ",4,4,100,graded,,3,1,"],
  ["Half", ",3,4,75,graded,,3,0,"],
  ["'=1+1 <i>", ",1,4,25,graded,,0,1,"],
  ["Crashes", /,0,4,0,graded,main.ts:2: fallo: excepción no capturada Error/],
  ["Broken", /,0,4,0,does not compile,"?main.ts:2: /],
  ["Eats", /,0,4,0,stopped,main.ts:1: memoria agotada.* 64 MB/],
  ["Hangs", /,0,4,0,stopped,main.ts:1: una sola sentencia/],
  ["Empty", ",0,4,0,no firmware,La entrega está vacía.,0,0,"],
  ["Peeks", /,0,4,0,does not compile,.*No se encuentra/],
])("%s has its row", (student, expected) => {
  expect(row(student)).toMatch(expected);
});

test("the platform's gradebook is filled in, and whoever does not match is listed", () => {
  expect(read("gradebook.csv")).toContain("Agata,10.00,10.00,-\nParticipant 2,Half,7.50,10.00,-\n");
  expect(ran.stdout).toContain("Broken: ninguna fila tiene ese nombre.");
  expect(ran.stdout).toContain("ninguna entrega:\n  Absent (3)");
});

test("the gradebook opens in Excel with its accents", () => {
  expect(read("grades.csv")).toMatch(
    /^\uFEFFstudent,id,points,out of,percent,status,reason,1\. Responde,2\. It is guarded,submission,feedback,graded file\r\n/,
  );
});

test("a page shows what was expected and measured, the hint, and the line to blame", () => {
  const half = read("feedback/Half.html").replaceAll("<wbr>", "");
  expect(half).toContain("3 de 4 puntos");
  expect(half).toMatch(/watchdog.armedFraction<\/code><\/th><td>como mínimo 0,9<\/td><td>0<\/td>/);
  expect(half).toContain("Start the watchdog.");
  expect(read("feedback/Ágata.html")).not.toContain("Start the watchdog.");
  expect(read("feedback/Broken.html")).toContain('<span class="blamed" id="main.ts:2">  let = ;');
});

test("names and messages stay text, and no other file is quoted", () => {
  expect(read("feedback/1-1-i.html")).toContain("<h1>=1+1 &#60;i&#62;</h1>");
  expect(read("feedback/Crashes.html")).toContain("&#60;img src=x&#62;");
  expect(read("feedback/Crashes.html")).not.toContain("<img");
  expect(read("feedback/Peeks.html").match(/No se encuentra/g)).toHaveLength(2);
  expect(read("feedback/Peeks.html") + ran.stdout).not.toContain("TOP SECRET");
});

test("bad arguments are refused before anything runs", () => {
  const gradeWith = (...args) => irqlab(["grade", ...args], root);
  expect(gradeWith("rubric.yml", "class.zip")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Did you mean "rubric.yaml"?'),
  });
  expect(gradeWith("rubric.yaml", "class.zip", "--out", "secret.ts")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("cannot be made"),
  });
});
