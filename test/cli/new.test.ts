import { spawnSync } from "node:child_process";
import {
  appendFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { copyLab } from "../../sim/platform/node/copy-lab.js";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { TEMPLATE_SPANISH } from "../../sim/platform/node/template-spanish.js";
import { templateFiles } from "../../sim/platform/node/templates.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { irqlab, scratch } from "./command.js";

const home = scratch();
const textOf = (...path) => readFileSync(join(home, ...path), "utf8");
const node = (cwd, script, ...args) =>
  spawnSync(process.execPath, [resolve("node_modules", script), ...args], {
    cwd,
    encoding: "utf8",
    timeout: 100_000,
  });

test("a new folder runs, and has types and a schema with nothing installed", () => {
  expect(irqlab(["new", "mi práctica"], home).stdout).toContain('irqlab run "mi práctica');
  expect(irqlab(["run", "mi práctica"], home).stdout).toContain("Passed: 3 expectations");

  const folder = join(home, "mi práctica");
  const [, schema] = /\$schema=(.*)/.exec(textOf("mi práctica", "scenario.yaml"));
  expect(JSON.parse(textOf("mi práctica", schema))).toHaveProperty("properties.firmware");

  appendFileSync(
    join(folder, "main.ts"),
    'export const wrong = (hal: Hal) => console.log(hal.gpio.read("D99"));\n',
  );
  const errors = node(
    folder,
    "typescript/bin/tsc",
    "--skipLibCheck",
    "false",
    "--pretty",
    "false",
  ).stdout.trim();
  expect(errors).toMatch(/^main.ts.*"D99"[^\n]*$/);
});

test.each([
  ["c", "main.c", "irqlab/hal.h"],
  ["arduino", "sketch.ino", "Arduino.h"],
])("--language %s writes a starter that passes", (language, main, header) => {
  expect(irqlab(["new", language, "--language", language], home).status).toBe(0);
  expect(irqlab(["run", language], home)).toMatchObject({ status: 0, stderr: "" });
  const written = readdirSync(join(home, language)).sort();
  expect(written).toEqual([".irqlab", "compile_flags.txt", main, "scenario.yaml"].sort());
  const [, include] = /^-I(.*)/.exec(textOf(language, "compile_flags.txt"));
  expect(existsSync(join(home, language, include, header))).toBe(true);
});

test.runIf(process.env.SLOW_TESTS).each(["c", "arduino"])(
  "--lab --language %s writes a lab that verifies",
  (language) => {
    const lab = `${language}-lab`;
    irqlab(["new", lab, "--lab", "--language", language], home);
    const { status, stdout } = irqlab(["verify", lab, "--json"], home);
    const { warnings, answers } = JSON.parse(stdout);
    expect([status, warnings, answers.map(({ points }) => points)]).toEqual([0, [], [10, 0, 7, 0]]);
    expect(textOf(lab, "handout.md") + textOf(lab, "teacher", "rubric.yaml")).not.toMatch(
      /\.ts|hal\./,
    );
  },
);

test("nothing is overwritten", () => {
  mkdirSync(join(home, "taken"));
  writeFileSync(join(home, "taken", "scenario.yaml"), "mine");
  const { status, stderr } = irqlab(["new", "taken"], home);
  expect(status).toBe(2);
  expect(stderr).toContain("already has scenario.yaml");
  expect(readdirSync(join(home, "taken"))).toEqual(["scenario.yaml"]);
  expect(textOf("taken", "scenario.yaml")).toBe("mine");

  mkdirSync(join(home, "project"));
  writeFileSync(join(home, "project", "tsconfig.json"), "mine");
  expect(copyLab("hello", join(home, "project")).kept).toEqual(["tsconfig.json"]);
  expect(textOf("project", "tsconfig.json")).toBe("mine");
});

test("--lab writes a lab that verifies, and whose answers an editor understands", () => {
  expect(irqlab(["new", "stairs", "--lab"], home).stdout).toContain("irqlab verify stairs");
  const { status, stdout } = irqlab(["verify", "stairs", "--json"], home);
  const { warnings, answers } = JSON.parse(stdout);
  expect([status, warnings]).toEqual([0, []]);
  expect(answers.map(({ points }) => points)).toEqual([10, 0, 7, 0]);
  const checked = node(join(home, "stairs/teacher"), "typescript/bin/tsc");
  expect([checked.status, checked.stdout]).toEqual([0, ""]);

  const lab = join(home, "stairs");
  copyLab(lab, join(home, "trial"), "teacher/wrong/too-short/");
  expect(textOf("trial", "main.ts")).toBe(textOf("stairs/teacher/wrong/too-short/main.ts"));
  expect(textOf("trial", "scenario.yaml")).toBe(textOf("stairs", "scenario.yaml"));
  expect(() => copyLab(lab, join(home, "none"), "solutoin")).toThrow('Did you mean "solution"');
  expect(() => copyLab("lab1-wiring", join(home, "none"), "solution")).toThrow("of your own");
});

test("--lab --lang es writes that lab in Spanish, in each programming language", () => {
  const { stdout } = irqlab(["new", "escalera", "--lab", "--lang", "es"], home);
  expect(stdout).toContain("irqlab verify escalera --lang es");
  expect(textOf("escalera", "handout.md")).toContain("# Una luz de escalera");
  const labs = ["typescript", "c", "arduino"].map((each) => templateFiles("lab", each, "es"));
  const lines = labs.flatMap((files) => [...files.values()].flatMap((text) => text.split("\n")));
  expect(lines.filter((line) => /\b(the|and|is|its|that|you|a wrong)\b/i.test(line))).toEqual([]);
  const all = lines.join("\n");
  expect(TEMPLATE_SPANISH.filter(([, spanish]) => !all.includes(spanish))).toEqual([]);
  const { warnings, answers } = JSON.parse(irqlab(["verify", "escalera", "--json"], home).stdout);
  expect([warnings, answers.map(({ points }) => points)]).toEqual([[], [10, 0, 7, 0]]);
});

test("a misspelt lab makes no folder", () => {
  expect(() => copyLab("helo", join(home, "none"))).toThrow('Did you mean "hello"');
  expect(existsSync(join(home, "none"))).toBe(false);
});

test("every lab is listed, and its copy stands on its own", async () => {
  const listing = irqlab(["labs"]).stdout;
  for (const { name, title } of listLabs()) {
    expect(listing.split("\n").find((line) => line.startsWith(`${name} `))).toContain(title.en);
    const copy = loadScenario(copyLab(name, join(home, "labs", name)).scenario);
    expect(copy.scenario).toEqual(loadScenario(name).scenario);
    const { paths } = await compileFirmware({ main: copy.firmware, timing: copy.scenario.timing });
    // An exercise has no firmware file.
    expect(paths.length === 0, name).toBe(Boolean(copy.scenario.exercise));
  }
});

test("the manual's tests pass in a student's own vitest", () => {
  const folder = dirname(copyLab("hello", join(home, "tested")).scenario);
  const [, example] = /```ts\n(.*?)```/s.exec(readFileSync("docs/testing-firmware.md", "utf8"));
  writeFileSync(join(folder, "main.test.ts"), example);
  mkdirSync(join(folder, "node_modules"));
  symlinkSync(resolve("."), join(folder, "node_modules", "irqlab"), "junction");
  symlinkSync(resolve("node_modules/vitest"), join(folder, "node_modules", "vitest"), "junction");
  const { stdout } = node(folder, "vitest/vitest.mjs", "run", "--reporter=json");
  expect(JSON.parse(stdout), stdout).toMatchObject({ numPassedTests: 3, success: true });
});
