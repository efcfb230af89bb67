// A class folder that irqlab 1.0.0 itself made on the lab hello, after a short lesson.
import { cpSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "../support/server.js";
import { enter, openClass } from "./class.js";

const STORED = "test/project/formats-v1/class";
const CONTENTS = JSON.parse(readFileSync(join(STORED, "class.json"), "utf8"));

function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) =>
    statSync(join(folder, name)).isFile(),
  );
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(folder, name), "utf8")]));
}

test("a released class folder opens whole: links, namesakes, drafts and saved runs", async () => {
  const cwd = folderWith();
  cpSync(STORED, join(cwd, "class"), { recursive: true });
  const {
    joinLink,
    teacherLink,
    dir,
    knock,
    wall: openWall,
    download,
  } = await openClass({ cwd, lab: "hello" });
  expect(joinLink).toMatch(`/join/${CONTENTS.joinCode}/`);
  expect(teacherLink).toMatch(`/wall/${CONTENTS.teacherToken}`);
  const linkOf = (token) => new URL(`/bench/${token}/`, joinLink).href;
  const [ana, namesake, lei] = await Promise.all(
    CONTENTS.students.map(({ token }) => enter(linkOf(token))),
  );
  const owners = [ana, namesake, lei]
    .map((each) => each.last("bench"))
    .map(({ owner, ownerNumber }) => `${ownerNumber} ${owner}`);
  expect(owners).toEqual(["1 Ana Pérez", "2 Ana Pérez", "4 李雷"]);

  expect(ana.file("main.ts").draft).toMatchObject({
    text: `${ana.file("main.ts").text}// a medias\n`,
    base: ana.file("main.ts").revision,
  });
  expect(namesake.file("scenario.yaml").draft.text).toMatch(/seed: \[\n$/);
  expect(namesake.file("new.ts").draft).toMatchObject({ text: "export {};\n", base: null });
  expect(namesake.last("bench").scenario.devices.extra.pin).toBe("D12");
  expect(lei.file("main.ts").draft.text).toBe("// 未完成\n");

  for (const file of ["run.yaml", "runs/deep.yaml"]) {
    await ana.ask("open", { file });
    const { report } = await ana.ask("check");
    // As that release replays them: the last mark follows a live stall and a live press.
    expect(report.marks.map(({ atMs }) => atMs)).toEqual([
      202.0255, 702.0255, 1202.0195, 1456.9214375,
    ]);
  }

  const wall = await openWall();
  const checked = ({ benches }) => benches.every(({ verdict }) => verdict.kind === "judged");
  const { benches } = await wall.until("wall", checked);
  expect(benches.map(({ verdict, unsaved }) => [verdict.passed, unsaved])).toEqual([
    [true, true],
    [false, true],
    [true, true],
  ]);
  expect(Object.keys((await download()).files).sort()).toEqual([
    ...[
      "lib/señal.ts",
      "main.ts",
      "main.ts.unsaved.txt",
      "run.yaml",
      "runs/deep.yaml",
      "scenario.yaml",
    ].map((name) => `Ana Pérez (1)/${name}`),
    ...["main.ts", "new.ts.unsaved.txt", "scenario.yaml", "scenario.yaml.unsaved.txt"].map(
      (name) => `Ana Pérez (2)/${name}`,
    ),
    ...["main.ts", "main.ts.unsaved.txt", "scenario.yaml"].map((name) => `李雷/${name}`),
  ]);
  for (const part of ["students", "removed"]) {
    expect(filesIn(join(dir, part))).toEqual(filesIn(join(STORED, part)));
  }

  expect(await knock("Cai")).toEqual({ refused: "closed" });
  await wall.ask("admit", { open: true });
  await knock("Cai");
  expect(await wall.bench(5)).toMatchObject({ name: "Cai" });
});
