// Files in version 1 of each format must open whole in every release, so formats-v1/ is never
// edited. The class folder's is test/class/folder-v1/.

import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { grade } from "../../sim/grading/grade.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFor, toolchain } from "../../sim/platform/node/toolchain/toolchain.js";
import { expectPassed, runInProcess } from "../support/chip.js";
import { temporaryFolder } from "../support/folder.js";

const V1 = "test/project/formats-v1";

async function run(name) {
  const loaded = loadScenario(`${V1}/${name}`);
  const { program } = await compileFor(loaded, false);
  return runInProcess({ scenario: loaded.scenario, program });
}

test("a scenario of version 1 meets its expectations", async () => {
  const report = await run("scenario.yaml");
  expect(report.expectations).toHaveLength(9);
  expectPassed(report);
});

test("a run saved in version 1 replays its live inputs", async () => {
  expect(await run("saved-run.yaml")).toMatchObject({
    durationMs: 2342.8395,
    probes: { flow: { responseMs: { count: 2, min: 12, max: 15 } } },
    devices: { up: { activeMs: 120 }, smoke: { active: false, activeMs: 1944.603 } },
  });
});

test("a rubric of version 1 gives the same grade", async ({ onTestFinished }) => {
  const host = new NodeEngineHost();
  onTestFinished(() => host.close());
  const [submission] = (await findSubmissions([V1], "main.ts", "grades")).submissions;
  const { points, results } = await grade(loadRubric(disk, `${V1}/rubric.yaml`), submission, {
    files: disk,
    toolchain,
    host,
  });
  expect(results.map(({ met }) => met)).toEqual([true, false, true]);
  expect(points).toBe(5);
});

test("a run saved from any lab that version 1.0 bundled still finds its firmware", ({
  onTestFinished,
}) => {
  const names = readFileSync(`${V1}/bundled-firmware.txt`, "utf8").trim().split(/\r?\n/);
  const saved = (name) => `# A live run, saved.\nfirmware: /old/irqlab/firmware/labs/${name}\n`;
  const folder = temporaryFolder(
    Object.fromEntries(names.map((name, index) => [`${index}.yaml`, saved(name)])),
    onTestFinished,
  );
  expect(names.map((_, index) => loadScenario(join(folder, `${index}.yaml`)).firmware)).toEqual(
    names.map((name) => resolve("firmware/labs", name)),
  );
});
