import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irqlab, scratch } from "../cli/command.js";

const home = scratch({
  "exam.yaml": readFileSync("test/examples/exercises/exam.yaml", "utf8").replace(
    "Una cola",
    "<Una> cola",
  ),
});
const read = (name) => readFileSync(join(home, name), "utf8");

test("sheet writes a page for each variant, whose key is the run of that seed", () => {
  const print = () => irqlab("sheet exam.yaml --out paper --variants 3 --lang es".split(" "), home);
  expect(print()).toMatchObject({ status: 0, stderr: "" });
  const [sheets, keys] = ["sheets", "keys"].map((name) =>
    read(`paper/${name}.html`).split("<article").slice(1),
  );
  expect([sheets.length, keys.length]).toEqual([3, 3]);
  expect(sheets[2]).toMatch(/&#60;Una&#62; cola llena.*Variante 3/);

  const run = irqlab(
    "run exam.yaml --set seed=3 --json --sandbox --csv e.csv --trace t.json".split(" "),
    home,
  );
  const { rows } = JSON.parse(run.stdout).exercise;
  const line = rows[7].says.replace("It is", "Hay");
  for (const answer of [rows[4].queue.join(", "), line]) {
    expect(keys[2]).toContain(`>${answer}<`);
    expect(sheets[2]).not.toContain(answer);
  }
  expect(read("e.csv").trim().split("\n")).toHaveLength(1 + 5);
  expect(JSON.parse(read("t.json")).traceEvents.map(({ name }) => name)).toContain("P");

  writeFileSync(join(home, "paper/keys.html"), "my own");
  expect(print()).toMatchObject({ status: 2, stderr: expect.stringContaining("no se sustituye") });
  expect(read("paper/keys.html")).toBe("my own");
});
