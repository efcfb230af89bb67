import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { expectPassed, runInProcess } from "../support/chip.js";

const host = new NodeEngineHost();
afterAll(() => host.close());

test.each(["barrier", "counter"])("%s passes on both engines, with no finding", async (name) => {
  const loaded = loadScenario(join(import.meta.dirname, "../examples/parts", `${name}.yaml`));
  const job = { scenario: loaded.scenario, program: (await compileFor(loaded, true)).program };
  const report = runInProcess(job);
  expectPassed(report);
  expect(report.findings).toEqual([]);
  expect(await runJob(job, { host })).toEqual(report);
});
