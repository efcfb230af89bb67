import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { irqlab, scratch } from "../cli/command.js";
import { runInProcess } from "../support/chip.js";
import { HANDOUTS } from "./handout.js";
import { playbackOf, submissionsFor } from "./submissions.js";

/** What the solution did to its outputs in the first run of a criterion. */
async function outputsIn(name, { scenario, seeds: [seed] }) {
  const main = packagePath(`firmware/labs/${name}/teacher/solution/main.ts`);
  const { program } = await compileFirmware({ main, timing: scenario.timing });
  const { facts } = runInProcess({ scenario: { ...scenario, seed }, program }, { facts: true });
  return facts
    .filter(
      ({ kind, device }) =>
        kind === "device" && /led|relay|buzzer/.test(scenario.devices[device].type),
    )
    .map(({ atMs, device, active }) => [atMs, scenario.devices[device].pin, Number(active)]);
}

describe.each(HANDOUTS)("the rubric of %s", (name) => {
  const rubric = loadRubric(disk, name);
  const submissions = submissionsFor(name);

  test("rests on nothing that firmware can forge, has several seeds, and is in both languages", () => {
    expect(rubric.warnings).toEqual([]);
    for (const { title, hint, seeds } of rubric.criteria) {
      expect(seeds.length).toBeGreaterThan(1);
      expect([title.es, hint.es]).toEqual([expect.any(String), expect.any(String)]);
    }
  });

  const cwd = scratch();
  beforeAll(async () => {
    const recording = await outputsIn(name, rubric.criteria[0]);
    expect(recording.length).toBeGreaterThan(5);
    submissions["the solution's outputs played back"] = [playbackOf(recording), 0];
  });

  test("gives each kind of submission its due", () => {
    const entries = Object.entries(submissions);
    for (const [index, [, [source]]] of entries.entries()) {
      writeFileSync(join(cwd, `s${index}.ts`), source);
    }
    const files = entries.map((_, index) => `s${index}.ts`);
    expect(irqlab(["grade", name, ...files], cwd)).toMatchObject({ status: 0, stderr: "" });

    const rows = readFileSync(join(cwd, "grades", "grades.csv"), "utf8").split("\r\n");
    const given = entries.map(([what], index) => {
      const row = rows.find((line) => line.startsWith(`s${index},`));
      const [, , points, outOf, , status, reason] = row.split(",");
      return `${what}: ${points} of ${outOf}, ${status}${reason}`;
    });
    expect(given).toEqual(entries.map(([what, [, points]]) => `${what}: ${points} of 10, graded`));
  });
});
