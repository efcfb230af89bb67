// Small programs with mistakes that people make on real boards. Each scenario expects the truth.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { expectPassed, runScenario } from "../support/chip.js";

const FOLDER = join(import.meta.dirname, "../cases/faults");
/** These show their fault only in `explore` or in an export, and are tested there. */
const ELSEWHERE = ["byte-count.yaml", "splash-screen.yaml", "short-pulses.yaml"];
const run = (name, set) => runScenario(join(FOLDER, `${name}.yaml`), set);

test.each(
  readdirSync(FOLDER)
    .filter((file) => file.endsWith(".yaml") && !ELSEWHERE.includes(file))
    .map((file) => file.replace(".yaml", "")),
)("%s meets its expectations", async (name) => expectPassed(await run(name)));

test("a helper's unmask is named, since the code does mask", async () => {
  const [{ remedy, evidence }] = (await run("nested-unmask")).findings;
  expect(evidence.unmaskedAt).toBe("nested-unmask.ts:10");
  expect(remedy).toContain("nested-unmask.ts:10");
});

test("requests lost on a disabled line point at the disable", async () => {
  expect((await run("paused-tick")).findings[0].where).toBe("paused-tick.ts:11");
});
