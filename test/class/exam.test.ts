import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { gradebookReader } from "../../cli/commands/gradebook-options.js";
import { Exam } from "../../dashboard/class/exam/exam.js";
import { loadExamLab } from "../../dashboard/class/exam/exam-lab.js";
import { REQUESTS } from "../../sim/session/protocol/schema.js";
import { answerKey, writeCells } from "../../sim/sheet/answers.js";
import { sheetOf } from "../../sim/sheet/sheet.js";
import { connect, folderWith } from "../support/server.js";
import { closeReason, enter, http, labFolder, openClass } from "./class.js";
import { EXAM, gradesIn, keyOfVariant, openExam } from "./exam-steps.js";

async function sit(link, options?) {
  const student = await connect(link, options);
  await student.until("answers");
  const write = async (rows) => {
    for (const [row, cells] of Object.entries(rows)) {
      await student.ask("answer", { row, text: writeCells(cells) });
    }
  };
  return Object.assign(student, { link, write, sheet: student.last("sheet").sheet });
}

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true }).filter((name) => /\.\w+$/.test(name));

test("no message tells a right answer from a wrong one, before or after closing", async () => {
  const { cwd, enrol, wall } = await openExam();
  const ana = await sit(await enrol("Ana"));
  const teacher = await wall();
  const key = keyOfVariant(cwd, 1);
  expect(key[3].says).toMatch(/^Hay 1\d grados$/);
  expect(ana.messages).toEqual([
    {
      type: "sheet",
      title: { en: "A short queue", es: "Una cola corta" },
      name: "Ana",
      number: 1,
      sheet: JSON.parse(JSON.stringify(loadExamLab(join(cwd, "exam.yaml")).variant(1).sheet)),
    },
    { type: "answers", answers: {}, closed: false, editable: true },
  ]);

  // Every request of a lab's session, and the teacher's own.
  for (const type of [...Object.keys(REQUESTS), "close", "reopen", "links"]) {
    await expect(ana.ask(type), type).rejects.toMatchObject({ code: "invalid" });
  }
  await expect(ana.ask("answer", { row: "__proto__", text: "" })).rejects.toThrow(/no row/);

  const seen = [];
  for (const queue of [key[0].queue, "L99"]) {
    const from = ana.messages.length;
    await ana.write({ 0: { queue } });
    const sent = ana.messages.slice(from).map((message) => ({ ...message, id: 0 }));
    const { benches } = await teacher.next("wall");
    seen.push(JSON.stringify([sent, benches]).replace(queue, "TYPED"));
  }
  expect(seen[0]).toBe(seen[1]);
  expect(teacher.last("wall").benches).toEqual([
    { number: 1, name: "Ana", present: true, answered: 1, rows: 5 },
  ]);

  await teacher.ask("close", { language: "es" });
  await expect(ana.write(key)).rejects.toThrow("the exam is closed");
  expect(ana.last("answers")).toEqual({
    type: "answers",
    answers: { 0: "queue: L99" },
    closed: true,
    editable: false,
  });
  const everything = JSON.stringify([ana.messages, teacher.messages]);
  for (const secret of ["SECRET", key[3].says, key[2].queue, "verdict", cwd]) {
    expect(everything).not.toContain(secret);
  }
});

test("a student's links serve the exam's pages, and no file, export or code that solves it", async () => {
  const { dir, enrol, joinLink, wallLink, wall, asTeacher } = await openExam();
  const link = await enrol("Ana");
  const teacher = await asTeacher();
  expect((await http(`${wallLink}marks.zip`, teacher)).status).toBe(409);
  await (await wall()).ask("close", { language: "en" });

  const pages = filesIn("dist/exam");
  const hidden = [
    ...filesIn("dist/client").filter((name) => !pages.includes(name)),
    ...filesIn(dir),
    ...["vcd", "csv", "trace", "html"].map((format) => `export/${format}`),
    ...["marks.zip", "work.zip", "variant.yaml", "exam.yaml", "..%2fclient%2fmain.js"],
  ];
  expect(hidden).toEqual(expect.arrayContaining(["main.js", "grades/feedback/Ana.html"]));
  for (const base of [link, joinLink]) {
    for (const name of hidden) expect((await http(base + name)).status, name).toBe(404);
  }
  for (const name of ["", "1/", "marks.zip"]) {
    expect((await http(wallLink + name)).status, name).toBe(404);
  }
  // The solver's own message, which the test would miss if it were reworded.
  const SOLVER = "The exercise did not finish.";
  expect(readFileSync("sim/engine/exercise/solve.ts", "utf8")).toContain(SOLVER);
  for (const name of pages) {
    const { status, text } = await http(link + name);
    expect([status, text.includes(SOLVER)], name).toEqual([200, false]);
  }
  const { bytes } = await http(`${wallLink}marks.zip`, teacher);
  expect(Object.keys(unzipSync(bytes))).toEqual(["grades.csv", "feedback/Ana.html"]);
});

test("one slip costs one row, and the teacher's edits outlast marking again", async () => {
  const { cwd, dir, enrol, knock, wall } = await openExam();
  const students = [];
  for (const name of ["Ana", "=Ben <b>", "ana"]) students.push(await sit(await enrol(name)));
  const [ana, ben] = students;
  expect(new Set(students.map(({ sheet }) => sheet.id)).size).toBe(3);
  await ana.write(keyOfVariant(cwd, 1));
  // Ben puts the second event ahead of the first, and works on from there with no other mistake.
  const [a, b, c] = ben.sheet.rows.map(({ event }) => event?.data);
  await ben.write({
    0: { queue: `l${a}` },
    1: { queue: `L${b} L${a}` },
    2: { queue: `L${b} L${a} L${c}` },
    3: { handled: `L${b}`, says: `Hay ${b} grados`, queue: `L${a} L${c}` },
    4: { handled: "<script>" },
  });
  const teacher = await wall();
  await teacher.ask("close", { language: "es" });
  expect(await knock("Late")).toEqual({ refused: "closed" });
  expect(gradesIn(dir)).toMatchObject([
    { student: "'=Ben <b>", points: "3", "out of": "5", "2. Fila 2": "0", "3. Fila 3": "1" },
    { student: "Ana (1)", points: "5", percent: "100", "graded file": "variante 1", reason: "" },
    { student: "ana (3)", points: "0", reason: "Filas en blanco: 5." },
  ]);
  const page = readFileSync(join(dir, "grades", gradesIn(dir)[0].feedback), "utf8");
  expect(page).toMatch(/neutral">3 de 5 puntos.*coherente.*Solución/s);
  expect(page).not.toMatch(/<script>|Ben <b>/);

  const csv = join(dir, "grades", "grades.csv");
  writeFileSync(csv, readFileSync(csv, "utf8").replace("<b>,,3,", "<b>,,4,"));
  await teacher.ask("reopen");
  await students[2].write({ 0: keyOfVariant(cwd, 3)[0] });
  await teacher.ask("close", { language: "es" });
  expect(gradesIn(dir).map(({ points }) => points)).toEqual(["4", "5", "1"]);
});

test("closing fills in the gradebook as it is then, and a name that matches nobody once it has an id", async () => {
  const canvas = (...rows) =>
    ["Student,ID,SIS Login ID,Section,Exam (5)", "Points Possible,,,,10", ...rows, ""].join("\n");
  const cwd = folderWith({ "exam.yaml": EXAM, "canvas.csv": canvas("Ana Gil,1,ag,A,") });
  const readLms = await gradebookReader({ gradebook: join(cwd, "canvas.csv") });
  const { dir, exam, enrol } = await openExam({ cwd, readLms });
  await (await sit(await enrol("ana gil"))).write(keyOfVariant(cwd, 1));
  await enrol("Benji");
  writeFileSync(join(cwd, "canvas.csv"), canvas("Ana Gil,1,ag,A,", "Ben Paz,2,bp,A,"));
  const close = () => {
    exam.closeAndMark("en");
    return readFileSync(join(dir, "grades", "gradebook.csv"), "utf8");
  };
  expect(close()).toBe(canvas("Ana Gil,1,ag,A,10.00", "Ben Paz,2,bp,A,"));
  const csv = join(dir, "grades", "grades.csv");
  writeFileSync(csv, readFileSync(csv, "utf8").replace("Benji,,", "Benji,bp,"));
  expect(close()).toBe(canvas("Ana Gil,1,ag,A,10.00", "Ben Paz,2,bp,A,0.00"));
});

test("a restart keeps each sheet, its answers and the closing, even if the file has changed", async () => {
  const first = await openExam();
  const { cwd, dir } = first;
  const ana = await sit(await first.enrol("Ana"));
  await ana.write(keyOfVariant(cwd, 1));
  await first.close();

  writeFileSync(join(cwd, "exam.yaml"), EXAM.replace("L10..19", "L50..59"));
  const second = await openExam({ cwd });
  expect(second.exam.changedFor).toMatchObject([{ name: "Ana" }]);
  const again = await sit(new URL(new URL(ana.link).pathname, second.joinLink).href);
  expect(again.sheet).toEqual(ana.sheet);
  expect(again.last("answers")).toEqual(ana.last("answers"));
  const ben = await sit(await second.enrol("Ben"));
  expect(ben.sheet.rows[0].event.name).toMatch(/^L5\d$/);
  await (await second.wall()).ask("close", { language: "en" });
  await second.close();
  expect(gradesIn(dir)[0]).toMatchObject({ student: "Ana", points: "5" });

  // The same links would otherwise open benches that can run the exercise.
  await expect(openClass({ cwd, lab: join(cwd, "exam.yaml") })).rejects.toThrow(/holds an exam/);
  expect((await openExam({ cwd })).exam.status).toBe("marked");
});

test("the teacher only watches, a failed write is refused, and a flood is cut off", async () => {
  const { dir, enrol, wall, wallLink, asTeacher } = await openExam();
  const ana = await sit(await enrol("Ana"));
  const watcher = await sit(`${wallLink}1/`, await asTeacher());
  await expect(watcher.write({ 0: { queue: "L1" } })).rejects.toThrow(/only the student/);

  const logged = vi.spyOn(console, "error").mockImplementation(() => {});
  const blocked = join(dir, "students", "01-ana", ".irqlab");
  writeFileSync(blocked, "");
  await expect(ana.write({ 0: { queue: "L1" } })).rejects.toThrow(/^the class could not store/);
  logged.mockRestore();
  rmSync(blocked);
  await ana.write({ 1: { queue: "L2" } });
  await watcher.until("answers", ({ answers }) => answers[1]);
  expect(watcher.last("answers").answers).toEqual({ 1: "queue: L2" });

  const teacher = await wall();
  mkdirSync(join(dir, "grades"));
  writeFileSync(join(dir, "grades", "grades.csv"), "the teacher's own");
  await expect(teacher.ask("close", { language: "en" })).rejects.toThrow(/not a gradebook/);
  await teacher.until("wall", ({ exam }) => exam === "closed");
  rmSync(join(dir, "grades", "grades.csv"));
  await teacher.ask("close", { language: "en" });
  const { bytes } = await http(`${wallLink}marks.zip`, await asTeacher());
  expect(strFromU8(unzipSync(bytes)["grades.csv"])).toContain("Ana");

  const closed = closeReason(ana.socket);
  for (let count = 0; count < 400; count++) ana.socket.send("{}");
  expect(await closed).toBe("1008 flood");
});

test("an exam needs an exercise, and a folder that no class has used", async () => {
  expect(() => loadExamLab(join(labFolder(), "lab"))).toThrow(/only an exercise has a sheet/);
  const cwd = folderWith({ "exam.yaml": EXAM });
  const { dir, close } = await openClass({ cwd, lab: join(cwd, "exam.yaml") });
  await close();
  const start = () => new Exam(loadExamLab(join(cwd, "exam.yaml")), { dir, mostBenches: 1 });
  expect(start).toThrow(/not an exam/);
});

test("in a class that is no exam, the run waits, and the wall counts the sheet's rows", async () => {
  const cwd = folderWith({ "exam.yaml": EXAM });
  const { enrol, wall } = await openClass({ cwd, lab: join(cwd, "exam.yaml") });
  const ana = await enter(await enrol("Ana"));
  expect(await ana.until("state")).toMatchObject({ atMs: 0, serial: "", marks: [] });
  const teacher = await wall();
  const verdict = async (answered) =>
    (await teacher.bench(1, ({ verdict }) => verdict.answered === answered)).verdict;
  expect(await verdict(0)).toEqual({ kind: "sheet", earned: 0, answered: 0, rows: 5 });

  const sheet = sheetOf(ana.last("bench").scenario.exercise);
  const write = (row, cells) =>
    ana.ask("answer", { key: answerKey(sheet, sheet.rows[row]), text: writeCells(cells) });
  await write(0, keyOfVariant(cwd, 1)[0]);
  await write(1, { queue: "L99" });
  expect(await verdict(2)).toEqual({ kind: "sheet", earned: 1, answered: 2, rows: 5 });
});
