// What a class hands out of a teacher's folder, and how later corrections reach the benches.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadClassLab } from "../../dashboard/class/storage/lab.js";
import { copyLab } from "../../sim/platform/node/copy-lab.js";
import { reopen } from "../live/panel.js";
import { folderWith } from "../support/server.js";
import { enter, labFolder, openClass, SCENARIO, STARTER } from "./class.js";

const sourcesOf = async (lab) => {
  const { sources, keptBack } = await loadClassLab(lab);
  return [[...sources.keys()].join(" "), keptBack.join(" ")];
};

const MIXED = {
  "lab/rush.yaml": SCENARIO,
  "lab/provided/unused.ts": "",
  "lab/part2.ts": STARTER,
  "lab/part2.yaml": SCENARIO.replace("main.ts", "part2.ts"),
  "lab/hidden.yaml": SCENARIO,
  "lab/rubric.yaml": "scenarios:\n  - { title: Hidden, scenario: hidden.yaml }\n",
  "lab/tsconfig.json": "{}",
};

test("with no teacher/, what may be a solution or a hidden test stays with the teacher", async () => {
  expect(await sourcesOf(join(labFolder(MIXED), "lab"))).toEqual([
    "main.ts provided/unused.ts rush.yaml scenario.yaml",
    "hidden.yaml part2.ts part2.yaml rubric.yaml",
  ]);
});

test("with no teacher/, a second scenario comes with its model and what that imports", async () => {
  const lab = labFolder({
    "lab/tank.yaml": "firmware: main.ts\ndevices: { tank: { type: custom, model: tank.ts } }\n",
    "lab/tank.ts": 'export { default } from "./physics.js";',
    "lab/physics.ts": "export default () => {};",
    "lab/answer.ts": STARTER,
  });
  expect(await sourcesOf(join(lab, "lab"))).toEqual([
    "main.ts physics.ts scenario.yaml tank.ts tank.yaml",
    "answer.ts",
  ]);
});

test("with a teacher/, students get every other source, but no rubric", async () => {
  expect(await sourcesOf(join(labFolder({ ...MIXED, "lab/teacher/": "" }), "lab"))).toEqual([
    "hidden.yaml main.ts part2.ts part2.yaml provided/unused.ts rush.yaml scenario.yaml",
    "rubric.yaml",
  ]);
});

test("a lone scenario takes nothing from the folder that it lies in", async () => {
  const cwd = folderWith({ "a.yaml": SCENARIO, "b.yaml": SCENARIO, "main.ts": STARTER });
  expect(await sourcesOf(join(cwd, "a.yaml"))).toEqual(["a.yaml main.ts", ""]);
});

test("a copy of a guided lab has its handout and scenarios, also one that irqlab 1.0 made", async () => {
  const copy = join(folderWith(), "oven");
  copyLab("lab2-watchdog", copy);
  for (const hasOwnHandout of [true, false]) {
    if (!hasOwnHandout) for (const each of ["en", "es"]) rmSync(join(copy, `handout.${each}.md`));
    const { sources, handoutFiles } = await loadClassLab(copy);
    expect([...sources.keys(), ...handoutFiles.keys()].join(" ")).toBe(
      "hang.yaml main.ts scenario.yaml handout.en.md handout.es.md",
    );
  }
  const client = await reopen(copy);
  expect(client.last("bench").opening.view).toBe("lab");
  const { handouts } = await client.ask("handout");
  expect(handouts[1].html).toContain("<h1>Práctica 2");
});

test("provided/ is read-only, and a corrected lab reaches those who joined before", async () => {
  const question = (text) => `> ${text}\n>\n> ________\n`;
  const cwd = labFolder({
    "lab/provided/pins.ts": "// first\n",
    "lab/provided/edited.ts": "// first\n",
    "lab/provided/dropped.ts": "",
    "lab/handout.md": question("When does the red lamp go of?"),
  });
  const before = await openClass({ cwd });
  const ana = await enter(await before.enrol("Ana"));
  expect(ana.file("provided/pins.ts").readOnly).toBe(true);
  for (const name of ["provided/pins.ts", "Provided/new.ts"]) {
    await expect(ana.save(name, "// mine")).rejects.toThrow("read-only");
    await expect(ana.draft(name, "// mine")).rejects.toThrow("read-only");
  }
  await ana.save("main.ts", `${STARTER}// mine\n`);
  const [field] = (await ana.ask("handout")).handouts[0].fields;
  await ana.ask("answer", { ...field, text: "never" });
  await before.close();

  const bench = join(before.dir, "students/01-ana");
  writeFileSync(join(bench, "provided/edited.ts"), "// mine\n");
  rmSync(join(cwd, "lab/provided/dropped.ts"));
  for (const [name, text] of Object.entries({
    "provided/pins.ts": "// corrected\n",
    "main.ts": `${STARTER}// corrected\n`,
    "rush.yaml": SCENARIO,
    "handout.md": `${question("A new one?")}\n${question("When does the red lamp go off?")}`,
  }))
    writeFileSync(join(cwd, "lab", name), text);
  const { joinLink } = await openClass({ cwd });
  const again = await enter(new URL(new URL(ana.link).pathname, joinLink).href);
  const { files, answers } = again.last("files");
  expect(Object.fromEntries(files.map(({ name, text }) => [name, text]))).toEqual({
    "main.ts": `${STARTER}// mine\n`,
    "provided/edited.ts": "// first\n",
    "provided/pins.ts": "// corrected\n",
    "rush.yaml": SCENARIO,
    "scenario.yaml": SCENARIO,
  });
  expect(readFileSync(join(bench, ".irqlab/replaced/provided/edited.ts"), "utf8")).toBe(
    "// mine\n",
  );
  const { fields } = (await again.ask("handout")).handouts[0];
  expect(fields.map(({ key }) => answers[key])).toEqual([undefined, "never"]);
  expect((await again.ask("original", { name: "main.ts" })).text).toContain("// corrected");
});
