// What the commands leave on the disk when it is full, and when the user presses Ctrl+C.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  existsSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { copyFolder, writeAtomically } from "../../sim/platform/node/atomic-write.js";
import { FULL, HALF, RUBRIC } from "../grading/class.js";
import { folderWith } from "../support/server.js";
import { CLI, irqlab } from "./command.js";

const treeOf = (folder) =>
  Object.fromEntries(
    readdirSync(folder, { recursive: true }).map((name) => {
      const path = join(folder, name);
      return [name, statSync(path).isFile() && readFileSync(path, "utf8")];
    }),
  );

/** No file can grow past a few kilobytes, and the write that would is cut short. */
const onFullDisk = (command, cwd, blocks = 4) =>
  spawnSync("sh", ["-c", `ulimit -f ${blocks}; exec "$0" "$1" ${command}`, process.execPath, CLI], {
    cwd,
    encoding: "utf8",
    timeout: 60_000,
  });

describe.skipIf(process.platform === "win32")("on a full disk", () => {
  test.each([["run hello --html out.html"], ["compare hello --vary seed=1,2 --html out.html"]])(
    "%s keeps the earlier file, and names it",
    (command) => {
      const cwd = folderWith();
      expect(irqlab(command.split(" "), cwd).status).toBe(0);
      const before = treeOf(cwd);
      expect(onFullDisk(command, cwd)).toMatchObject({
        status: 2,
        stderr: expect.stringMatching(/^out.html: .*EFBIG/),
      });
      expect(treeOf(cwd)).toEqual(before);
    },
  );

  test.each(["run boiler --json", "labs"])("%s > file fails", (command) => {
    expect(onFullDisk(`${command} > out.txt`, folderWith(), 1)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^standard output: This could not be written.*\n.*\n$/),
    });
  });

  test.each(["deep/mine", "."])("new %s leaves nothing, and works the next time", (folder) => {
    const cwd = folderWith({ "notes.txt": "mine" });
    expect(onFullDisk(`new ${folder}`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("could not be written"),
    });
    expect(treeOf(cwd)).toEqual({ "notes.txt": "mine" });
    expect(irqlab(["new", folder], cwd).status).toBe(0);
  });
});

test.skipIf(process.platform === "win32")("a regrade is whole or not at all", async () => {
  const students = ["Ana", "Bea", "Ciro"];
  const work = (text) => Object.fromEntries(students.map((name) => [`class/${name}.ts`, text]));
  const cwd = folderWith({ "r.yaml": RUBRIC, ...work(HALF) });
  const grades = join(cwd, "grades");
  irqlab(["grade", "r.yaml", "class"], cwd);
  const before = treeOf(grades);
  for (const [name, text] of Object.entries(work(FULL))) writeFileSync(join(cwd, name), text);

  expect(onFullDisk("grade r.yaml class", cwd).stderr).toMatch(
    /Ana.html: This could not be written/,
  );
  expect(treeOf(grades)).toEqual(before);

  // Ctrl+C comes as soon as the first page is touched.
  const child = spawn(process.execPath, [CLI, "grade", "r.yaml", "class"], {
    cwd,
    timeout: 60_000,
  });
  const watcher = watch(join(grades, "feedback"), () => {
    watcher.close();
    child.kill("SIGINT");
  });
  await once(child, "exit");
  const after = treeOf(grades);
  expect(after["grades.csv"].match(/,4,4,100,/g)).toHaveLength(3);
  for (const name of students) expect(after[`feedback/${name}.html`]).toContain("4 of 4 points");
  expect(Object.keys(after).filter((name) => name.endsWith(".tmp"))).toEqual([]);
});

test.skipIf(process.platform === "win32")("a file keeps its link and its permissions", () => {
  const folder = folderWith();
  writeAtomically(join(folder, "real"), "old", { mode: 0o600 });
  symlinkSync("real", join(folder, "link"));
  writeAtomically(join(folder, "link"), ["n", "ew"]);
  expect(treeOf(folder)).toEqual({ link: "new", real: "new" });
  expect(lstatSync(join(folder, "link")).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, "real")).mode & 0o777).toBe(0o600);
});

test("a folder is copied whole to a path with accents, and never over another", () => {
  const folder = folderWith({ "lab/src/main.ts": "x", "taken/mine.ts": "y" });
  copyFolder(join(folder, "lab"), join(folder, "José", "práctica"), ["src/main.ts"]);
  expect(existsSync(join(folder, "José", "práctica", "src", "main.ts"))).toBe(true);
  const before = treeOf(folder);
  expect(() => copyFolder(join(folder, "lab"), join(folder, "taken"), ["src/main.ts"])).toThrow(
    /taken: This could not/,
  );
  expect(treeOf(folder)).toEqual(before);
});
