// What a scenario and its firmware may name, with no flag and with --root.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { simulate } from "../../sim/platform/node/simulate.js";
import { irqlab, scratch } from "../cli/command.js";
import { marksOf } from "../support/chip.js";
import { errorOf } from "./reading.js";

const scenario = (firmware) => `firmware: ${firmware}\nduration: 1ms\nparams: { n: 1 }\n`;
// The first lines as version 1.0.0 wrote them.
const savedRun = (firmware) =>
  `# A live run, saved. \`irqlab run\` replays it exactly.\n\nversion: 1\n${scenario(firmware)}`;
const replay = (firmware) =>
  `# Found by irqlab explore: step 0 is moved from 1ms to 2ms.\n\nversion: 1\n${scenario(firmware)}`;
const marking = (from) => `import text from "${from}"; export default (hal) => hal.mark(text);`;

const home = scratch({
  "scenario.yaml": scenario("main.ts"),
  "main.ts": marking("./x.json"),
  "x.json": '"SECRET"',
  "luis/scenario.yaml": scenario("main.ts"),
  "luis/main.ts": 'export default (hal) => hal.mark("SECRET");',
  "ana/scenario.yaml": scenario("src/main.ts"),
  "ana/src/main.ts": marking("../own.json"),
  "ana/own.json": '"own"',
  "ana/imports.yaml": scenario("imports.ts"),
  "ana/imports.ts": marking("../x.json"),
  "ana/neighbour.yaml": scenario("../luis/main.ts"),
  "ana/absent.yaml": scenario("../luis/mian.ts"),
  "ana/linked.yaml": scenario("up/luis/main.ts"),
  "ana/forged.yaml": replay("../luis/main.ts"),
  "ana/runs/one.yaml": savedRun("../src/main.ts"),
  "ana/replay.yaml": replay("../../old/node_modules/irqlab/firmware/labs/hello/main.ts"),
  "eva/scenario.yaml": savedRun("../main.ts"),
  "out/replay.yaml": replay("../luis/main.ts"),
});
const inAna = (name) => join(home, "ana", name);
symlinkSync(home, inAna("up"), "junction");

describe.each([false, true])("with sandbox %s", (sandbox) => {
  test.each(["imports", "neighbour", "linked", "forged"])("%s needs a root", async (name) => {
    const file = inAna(`${name}.yaml`);
    await expect(simulate(file, { sandbox })).rejects.toThrow(/:\d+: .*folder.*\n.*--root DIR/);
    expect(marksOf(await simulate(file, { sandbox, root: home }))).toEqual(["SECRET"]);
  });

  test("firmware may import from anywhere in the scenario's folder", async () => {
    expect(marksOf(await simulate(inAna("."), { sandbox }))).toEqual(["own"]);
  });
});

test("the error does not tell what lies outside", () => {
  const [present, absent] = ["neighbour", "absent"].map((name) =>
    errorOf(() => loadScenario(inAna(`${name}.yaml`))).replace(name, ""),
  );
  expect(absent).toBe(present);
});

test.skipIf(process.platform === "win32")("a scenario.yaml may not be a link to outside", () => {
  symlinkSync(join(home, "x.json"), join(home, "out", "scenario.yaml"));
  expect(errorOf(() => loadScenario(join(home, "out")))).toMatch(/a link to a file outside/);
});

test.each([["run"], ["compare", "--vary", "params.n=1,2"], ["sweep", "--vary", "params.n=1,2"]])(
  "%s takes --root",
  (command, ...flags) => {
    const args = [command, "ana/neighbour.yaml", ...flags];
    expect(irqlab(args, home)).toMatchObject({ status: 2, stdout: "" });
    expect(irqlab([...args, "--root", "luis"], home)).toMatchObject({ status: 0, stderr: "" });
  },
);

test("a root must be a folder", async () => {
  await expect(simulate("hello", { root: join(home, "x.json") })).rejects.toThrow("not a folder");
});

test("firmware that the user names may lie anywhere, but not behind a student's link", async () => {
  const withFirmware = (path) => simulate(inAna("."), { set: [`firmware=${path}`] });
  expect(marksOf(await withFirmware("../luis/main.ts"))).toEqual(["SECRET"]);
  await expect(withFirmware("up/luis/main.ts")).rejects.toThrow("--root");
});

test("an object's firmware stays in the folder that it is given", async () => {
  const object = { firmware: "../luis/main.ts", duration: "1ms" };
  await expect(simulate(object, { folder: inAna(".") })).rejects.toThrow("root in simulate");
  const chosen = { ...object, firmware: join(home, "luis", "main.ts") };
  expect(marksOf(await simulate(chosen))).toEqual(["SECRET"]);
});

describe("what irqlab saved opens with no flag", () => {
  test("a run in a subfolder of its lab", async () => {
    expect(marksOf(await simulate(inAna("runs/one.yaml")))).toEqual(["own"]);
  });

  test("a replay of a bundled lab, wherever irqlab was installed", () => {
    const { firmware } = loadScenario(inAna("replay.yaml"));
    expect(firmware).toBe(packagePath("firmware", "labs", "hello", "main.ts"));
  });

  test("a replay of the lab in the working directory", () => {
    expect(irqlab(["run", "../out/replay.yaml"], join(home, "luis")).status).toBe(0);
  });

  test("but a folder's own scenario gains nothing by that first line", async () => {
    await expect(simulate(join(home, "eva"))).rejects.toThrow("--root");
  });
});
