// Each route from a lab to a student is tried on a lab whose teacher/ is full of one marker.
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { readLabFolder, readTeacherFolder, sourcePaths } from "../../sim/lab/lab-folder.js";
import { copyLab } from "../../sim/platform/node/copy-lab.js";
import { disk } from "../../sim/platform/node/disk.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { http, openClass, SCENARIO, SOLVED, STARTER } from "../class/class.js";
import { irqlab } from "../cli/command.js";
import { connectTo, reopen } from "../live/panel.js";
import { folderWith } from "../support/server.js";

const MARKER = "ONLY_FOR_THE_TEACHER";
/** A wrong answer's name may give the solution away, so no listing or suggestion may have it. */
const SECRETS = new RegExp(`${MARKER}|${btoa(MARKER).slice(0, 24)}|forgets-to-feed`);
const LINKS = {
  "linked.ts": "teacher/solution/main.ts",
  "linked.yaml": "teacher/hidden.yaml",
  "linked.svg": "teacher/key.svg",
  "handout.es.md": "teacher/notes.md",
  "provided/linked.ts": "teacher/solution/main.ts",
  shortcut: "teacher",
};

/** `teacher` is how that folder is spelt. Windows lets only an administrator make links. */
function labWithSecrets(teacher = "teacher") {
  const cwd = folderWith({
    "lab/scenario.yaml": SCENARIO,
    "lab/main.ts": STARTER,
    "lab/provided/pins.ts": 'export const LAMP = "D13";\n',
    "lab/board.svg": "<svg/>",
    "lab/handout.md": `![](board.svg) ![](${teacher}/key.svg) ![](linked.svg) ![](shortcut/key.svg)
      [a](provided/../${teacher}/notes.md) <!-- ${MARKER} -->`.replace(/\n +/, " "),
    [`lab/${teacher}/rubric.yaml`]: `title: ${MARKER}\nscenarios: [{ title: ${MARKER} }]\n`,
    [`lab/${teacher}/hidden.yaml`]: `title: ${MARKER}\nfirmware: ../main.ts\n${MARKER}: 1\n`,
    [`lab/${teacher}/key.json`]: `{ "key": ${MARKER} }`,
    [`lab/${teacher}/key.svg`]: MARKER,
    [`lab/${teacher}/notes.md`]: MARKER,
    [`lab/${teacher}/solution/main.ts`]: `export default (hal) => hal.mark("${MARKER}");\n`,
    [`lab/${teacher}/wrong/forgets-to-feed/main.ts`]: `${MARKER} does not compile`,
  });
  const lab = join(cwd, "lab");
  for (const [name, target] of process.platform === "win32" ? [] : Object.entries(LINKS)) {
    symlinkSync(join(lab, target.replace("teacher", teacher)), join(lab, name));
  }
  return { cwd, lab };
}

const contentsOf = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .map((path) => `${path} ${statSync(path).isFile() ? readFileSync(path, "utf8") : ""}`)
    .join("\n");

/** Asks for teacher/ in each way that the page can. `prefixes` lead there from the open folder. */
async function askForEverything(client, prefixes) {
  const refused = (type, fields) => expect(client.ask(type, fields), type).rejects.toThrow();
  await client.ask("subscribe", { topics: { files: true, log: true } });
  await client.ask("labs");
  const { handouts } = await client.ask("handout");
  expect(handouts.map(({ targets }) => targets)).toEqual([
    [{ file: "board.svg" }, null, null, null, null],
  ]);
  expect(atob((await client.ask("attachment", { name: "board.svg" })).base64)).toBe("<svg/>");

  const inEach = (name) => prefixes.map((prefix) => `${prefix}/${name}`);
  for (const name of [...inEach("key.svg"), "linked.svg"]) await refused("attachment", { name });
  for (const file of [...inEach("hidden.yaml"), "linked.yaml"]) await refused("open", { file });
  const solutions = [...inEach("solution/main.ts"), "linked.ts", "provided/linked.ts"];
  for (const name of solutions) {
    await refused("original", { name });
    await refused("compare", { variant: { firmware: name } });
  }
  const imported = [...solutions, ...inEach("key.json"), ...inEach("wrong/forgets-to-fed/main.ts")];
  for (const [index, name] of [
    imported[0],
    ...imported.slice(-2 * prefixes.length - 2),
  ].entries()) {
    const text = `import main from "./${name}";\nexport default main;\n`;
    const { problems } = await client.ask("draft", { name: "main.ts", text, base: null });
    expect(problems, name).toHaveLength(1);
    if (index > 0) continue;
    const scenario = SCENARIO.replace("main.ts", name);
    await refused("save", { name: "new.yaml", text: scenario, base: null, open: true });
  }
  await client.ask("discard", { name: "main.ts" });
  await client.ask("record");
  await client.ask("export", { format: "html" });
  expect(JSON.stringify(client.messages)).not.toMatch(SECRETS);
}

describe("nothing in teacher/ reaches a student", () => {
  test.each([
    ["teacher", undefined],
    ["Teacher", ".."],
  ])("through the page of serve, with %s/ and the root %s", async (teacher, root) => {
    const { lab } = labWithSecrets(teacher);
    const client = await reopen(lab, { root: root && join(lab, root) });
    await askForEverything(client, [teacher, "shortcut", `../lab/${teacher}`]);
    const late = connectTo(client.session);
    const write = { name: `${teacher}/solution/main.ts`, text: "", base: null, overwrite: true };
    await expect(late.ask("save", write)).rejects.toThrow("leads into teacher/");
    expect(readFileSync(join(lab, write.name), "utf8")).toContain(MARKER);
  });

  test("through a class, its folder or its download", async () => {
    const { cwd } = labWithSecrets();
    const { student, dir, download, classroom } = await openClass({ cwd });
    const ana = await student("Ana");
    await askForEverything(ana, ["teacher", "../../../lab/teacher"]);
    for (const path of ["teacher/notes.md", "lab/teacher/notes.md"]) {
      expect((await http(ana.link + path)).status).toBe(404);
    }
    expect([...classroom.lab.sources.keys()]).toEqual([
      "main.ts",
      "provided/pins.ts",
      "scenario.yaml",
    ]);
    expect(JSON.stringify((await download()).files)).not.toMatch(SECRETS);
    // The handout's comment is in the class's own copy, which no student can read.
    expect(contentsOf(dir).replace(`<!-- ${MARKER} -->`, "")).not.toMatch(SECRETS);
  });

  test.each(["teacher", "TEACHER"])("through a copy, with %s/", (teacher) => {
    const { cwd, lab } = labWithSecrets(teacher);
    const { files } = copyLab(lab, join(cwd, "copy"));
    expect(files.join(" ")).toBe("board.svg handout.md main.ts provided/pins.ts scenario.yaml");
    expect(contentsOf(join(cwd, "copy")).replace(`<!-- ${MARKER} -->`, "")).not.toMatch(SECRETS);
  });

  test("through the copy that a first edit makes of a bundled lab", async () => {
    const dir = folderWith();
    const client = await reopen(dir, { scenario: "lab1-wiring", dir });
    const solution = "teacher/solution/main.ts";
    await expect(client.ask("original", { name: solution })).rejects.toThrow("not part of");
    await client.ask("draft", { name: "new.ts", text: "", base: null });
    expect(existsSync(join(disk.labsFolder, "lab1-wiring", solution))).toBe(true);
    expect(readdirSync(join(dir, "lab1-wiring")).sort().join(" ")).toBe(
      ".irqlab handout.en.md handout.es.md main.ts scenario.yaml",
    );
  });

  test("through the feedback on work that imports the solution", () => {
    const importing = (path) => `export { default } from "${path}/solution/main.ts";\n`;
    const cwd = folderWith({
      "lab/scenario.yaml": SCENARIO,
      "lab/main.ts": STARTER,
      "lab/teacher/rubric.yaml": "seeds: 1\nscenarios: [{ title: The lamp lights }]\n",
      "lab/teacher/solution/main.ts": `${SOLVED}// ${MARKER}\n`,
      "work/Ana/main.ts": importing("./teacher"),
      "work/Ben/main.ts": importing("../../lab/teacher"),
    });
    expect(irqlab(["grade", "lab", "work"], cwd).status).toBe(0);
    const written = contentsOf(join(cwd, "grades"));
    expect(written.match(/^(Ana|Ben),[^,]*,0,1,/gm)).toHaveLength(2);
    expect(written).not.toMatch(SECRETS);
  });

  test("through run, which says the same of a file that is there and one that is not", () => {
    const { lab } = labWithSecrets();
    for (const name of ["solution/main.ts", "wrong/forgets-to-fed/main.ts"]) {
      expect(() => loadScenario(lab, { set: [`firmware=teacher/${name}`] })).toThrow(
        /The firmware cannot lie in teacher\/\.\n {2}Students never get teacher/,
      );
    }
  });
});

describe("what counts as teacher/", () => {
  test("not a user's or a course's folder of that name, above the lab", () => {
    const cwd = folderWith({ "teacher/lab/scenario.yaml": SCENARIO, "teacher/lab/main.ts": "" });
    const lab = join(cwd, "teacher/lab");
    expect(loadScenario(lab, { root: cwd }).firmware).toBe(join(lab, "main.ts"));
    expect(readLabFolder(disk, lab).studentFiles).toEqual(["main.ts", "scenario.yaml"]);
  });

  test("the folder that it links to, under that name too", () => {
    const lab = folderWith({ "scenario.yaml": SCENARIO, "private/solution/main.ts": MARKER });
    symlinkSync(join(lab, "private"), join(lab, "teacher"), "junction");
    expect(readLabFolder(disk, lab).studentFiles).toEqual(["scenario.yaml"]);
    expect(readTeacherFolder(disk, lab).solution.path).toBe(join(lab, "teacher/solution"));
  });

  test("it may not lead out of the lab", () => {
    const cwd = folderWith({ "lab/scenario.yaml": SCENARIO, "elsewhere/main.ts": "" });
    mkdirSync(join(cwd, "lab/teacher"));
    symlinkSync(join(cwd, "elsewhere"), join(cwd, "lab/teacher/solution"), "junction");
    expect(() => readTeacherFolder(disk, join(cwd, "lab"))).toThrow("This is a link");
  });
});

test("an answer is laid over the starter, but not over provided/", () => {
  const names = ["scenario.yaml", "main.ts", "util.ts", "provided/pins.ts"];
  const laid = ["main.ts", "provided/pins.ts"].map((name) => `teacher/solution/${name}`);
  const lab = folderWith(Object.fromEntries([...names, ...laid].map((name) => [name, ""])));
  const paths = sourcePaths(disk, readLabFolder(disk, lab), readTeacherFolder(disk, lab).solution);
  expect([...paths.values()]).toEqual(
    [laid[0], "provided/pins.ts", "scenario.yaml", "util.ts"].map((name) => join(lab, name)),
  );
});
