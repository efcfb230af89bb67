import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irqlab } from "../cli/command.js";
import { labFolder, openClass, SCENARIO, SOLVED, STARTER } from "./class.js";

test("the wall and grade judge the same file, and the wall names it", async () => {
  const rubric = "title: Lamp\nscenarios:\n  - { title: Lit, scenario: lab/scenario.yaml }\n";
  const {
    student,
    wall: openWall,
    download,
    cwd,
  } = await openClass({ cwd: labFolder({ "rubric.yaml": rubric }) });
  const [ana, ben, wall] = [await student("Ana"), await student("Ben"), await openWall()];
  await ana.save("mine.ts", SOLVED);
  await ana.save("scenario.yaml", SCENARIO.replace("main.ts", "mine.ts"));
  await ben.save("lab/main.ts", SOLVED);
  await ben.save("main.ts", `${STARTER}// mine\n`);
  await wall.next("wall");
  const verdictOf = async (number) =>
    (await wall.bench(number, ({ verdict }) => verdict.kind === "judged")).verdict;
  expect(await verdictOf(1)).toMatchObject({ file: "mine.ts", passed: true });
  expect(await verdictOf(2)).toMatchObject({ file: "main.ts", passed: false });

  writeFileSync(join(cwd, "work.zip"), (await download()).bytes);
  for (const work of ["work.zip", "class"]) {
    const out = `grades-of-${work}`;
    expect(irqlab(["grade", "rubric.yaml", work, "--out", out], cwd).stderr).toBe("");
    const grades = readFileSync(join(cwd, out, "grades.csv"), "utf8");
    expect(grades).toMatch(/^Ana,.*,100,.*mine\.ts/m);
    expect(grades).toMatch(/^Ben,.*,0,.*main\.ts/m);
  }
});
