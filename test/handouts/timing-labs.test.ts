// The answers that labs 4 and 5 give to their own questions. test/grading/verify.test.ts has their rubrics.
import { expect, test } from "vitest";
import { expectPassed } from "../support/chip.js";
import { read } from "./handout.js";
import { runLab } from "./sources.js";

const source = (lab, folder) => read(`firmware/labs/${lab}/${folder}/main.ts`);
const run = (lab, folder, options) => runLab(lab, source(lab, folder), options);
const about = (ms) => expect.closeTo(ms, 1);

test("lab 4: the starter and a timer that is never cancelled both act at 7.0 s", async () => {
  const starter = await run("lab4-state-machine", ".");
  expect(starter.events.key.waitMs.max).toEqual(about(7000 - 6300));
  const { failures } = await run("lab4-state-machine", "teacher/wrong/old-timer");
  expect(failures).toMatchObject([{ path: "checks.fullDelay", atMs: expect.closeTo(7000, -2) }]);
});

test("lab 4: the solution has no findings", async () => {
  expect((await run("lab4-state-machine", "teacher/solution")).findings).toEqual([]);
});

test("lab 5: the starter misses both deadlines, and the worst cases are as worked out", async () => {
  const { failures } = await run("lab5-deadlines", ".");
  expect(failures.map(({ path }) => path)).toEqual(["deadlines.irq:D2", "deadlines.irq:D3"]);
  const byPeriod = await run("lab5-deadlines", "teacher/wrong/by-period");
  expect(byPeriod.probes.guard.responseMs.max).toEqual(about(1));
  const { probes, cpu, findings } = await run("lab5-deadlines", "teacher/solution");
  expect([probes.control.responseMs.max, probes.report.responseMs.max]).toEqual([
    about(1),
    about(7.5),
  ]);
  expect(((1 - cpu.sleep) * 142) / 140).toBeCloseTo(0.82, 2);
  expect(findings).toEqual([]);
});

test("lab 5: with no mask, drift.yaml shows the race that the usual checks miss", async () => {
  const lab = "lab5-deadlines";
  const starterUnmasked = source(lab, ".").replace(/hal.irq.critical\(\(\) => (.*)\);/, "$1;");
  for (const unmasked of [starterUnmasked, source(lab, "teacher/wrong/unmasked")]) {
    expect((await runLab(lab, unmasked)).checks.goodData.ok).toBe(true);
    const { checks } = await runLab(lab, unmasked, { file: "drift.yaml" });
    expect(checks.goodData).toMatchObject({ ok: false, violations: 1 });
  }
  const solved = await run(lab, "teacher/solution", { file: "drift.yaml" });
  expectPassed(solved);
  expect(solved.findings).toEqual([]);
});
