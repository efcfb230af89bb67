// `ulimit -f` makes the system cut a write short, as a disk that is nearly full does.
import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI } from "../cli/command.js";
import { openClass } from "./class.js";

test.skipIf(process.platform === "win32")(
  "a short write leaves class.json as it was, and names it",
  async () => {
    const { knock, close, cwd, dir } = await openClass({ mostBenches: 40 });
    for (let number = 1; number <= 30; number++) await knock(`Student ${number}`);
    await close();
    const before = readFileSync(join(dir, "class.json"), "utf8");
    expect(before.length).toBeGreaterThan(4096);

    const command = [process.execPath, CLI, "class", "lab", "--dir", "class", "--port", "0"];
    const options = { cwd, encoding: "utf8", timeout: 30_000 };
    const { status, stderr } = spawnSync(
      "bash",
      ["-c", 'ulimit -f 4; exec "$@"', "-", ...command],
      options,
    );
    expect([status, stderr]).toEqual([
      2,
      expect.stringMatching(/class\.json: This could not be written/),
    ]);
    expect(readFileSync(join(dir, "class.json"), "utf8")).toBe(before);
    expect(readdirSync(dir).sort()).toEqual([".running", "class.json", "lab", "students"]);
    expect((await openClass({ cwd })).classroom.benches).toHaveLength(30);
  },
);

test("an order or a join that cannot be stored changes nothing", async () => {
  const { knock, student, wall: openWall, dir } = await openClass();
  const [ana, wall] = [await student("Ana"), await openWall()];
  writeFileSync(join(dir, "removed"), "in the way");
  await expect(wall.ask("remove", { number: 1 })).rejects.toThrow("could not be written");
  rmSync(join(dir, "removed"));

  renameSync(join(dir, "class.json"), join(dir, "last.json"));
  mkdirSync(join(dir, "class.json"));
  expect(await knock("Ben")).toEqual({ refused: "storage" });
  await expect(wall.ask("admit", { open: false })).rejects.toThrow("class.json");
  await expect(wall.ask("remove", { number: 1 })).rejects.toThrow("class.json");

  const unchanged = { open: true, students: [{ name: "Ana" }], removed: [] };
  expect(JSON.parse(readFileSync(join(dir, "last.json"), "utf8"))).toMatchObject(unchanged);
  expect(await wall.next("wall")).toMatchObject({ open: true, benches: [{ present: true }] });
  expect(readdirSync(join(dir, "students"))).toEqual(["01-ana"]);
  await ana.save("extra.ts", "export {};");
});
