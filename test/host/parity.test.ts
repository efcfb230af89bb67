import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { packagePath } from "../../sim/files/paths.js";
import { EngineHost } from "../../sim/host/engine-host.js";
import { runJob } from "../../sim/host/run.js";
import { compileFor } from "../../sim/prepare.js";
import { loadScenario } from "../../sim/scenario/load.js";
import { runInProcess } from "../support/chip.js";

const LABS = packagePath("firmware", "labs");
const SCENARIOS = readdirSync(LABS, { recursive: true }).filter((name) => name.endsWith(".yaml"));

const host = new EngineHost();
afterAll(() => host.close());

test.each(SCENARIOS)(
  "%s gives the same report on both engines",
  { timeout: 120_000 },
  async (name) => {
    const loaded = loadScenario(`${LABS}/${name}`);
    const { program } = await compileFor(loaded, true);
    const job = { scenario: loaded.scenario, program };
    expect(await runJob(job, { host })).toEqual(runInProcess(job));
  },
);
