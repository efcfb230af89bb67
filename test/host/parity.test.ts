import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { runInProcess } from "../support/chip.js";

const LABS = packagePath("firmware", "labs");
const SCENARIOS = readdirSync(LABS, { recursive: true }).filter((name) => name.endsWith(".yaml"));

const host = new NodeEngineHost();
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
