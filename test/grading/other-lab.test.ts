// A site's zip that was handed in for the wrong lab.
import { expect, test } from "vitest";
import { revisionOf } from "../../sim/files/revision.js";
import { feedbackPage } from "../../sim/grading/feedback.js";
import { grade } from "../../sim/grading/grade.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { MANIFEST } from "../../sim/lab/work-manifest.js";
import { disk } from "../../sim/platform/node/disk.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { toolchain } from "../../sim/platform/node/toolchain/toolchain.js";
import { scratch } from "../cli/command.js";
import { asMain } from "../support/chip.js";

const SCENARIO = "firmware: main.ts\nduration: 1ms\n";
const work = (student, lab, scenario) => ({
  [`class/${student}/main.ts`]: asMain(""),
  [`class/${student}/${MANIFEST}`]: JSON.stringify({
    version: 1,
    lab,
    starter: { "scenario.yaml": revisionOf(scenario) },
  }),
});

test("work from another lab is held, but not that from a corrected or renamed one", async ({
  onTestFinished,
}) => {
  const root = scratch({
    "Práctica 1/scenario.yaml": SCENARIO,
    "Práctica 1/main.ts": asMain(""),
    "Práctica 1/teacher/rubric.yaml":
      "seeds: 1\nscenarios: [{ title: Resets, expect: { resets.count: 1 } }]",
    ...work("Corrected", "Práctica-1", "earlier"),
    ...work("Other", "lab2", "other"),
    ...work("Other broken", "lab2", "other"),
    "class/Other broken/main.ts": "broken(",
    [`class/Other exercise/${MANIFEST}`]: JSON.stringify({ version: 1, lab: "queue", starter: {} }),
    "class/Other exercise/scenario.yaml": "exercise: {}",
    ...work("Renamed", "p1", SCENARIO),
  });
  const rubric = loadRubric(disk, `${root}/Práctica 1`);
  const { submissions } = await findSubmissions([`${root}/class`], "main.ts", "grades");
  const host = new NodeEngineHost();
  onTestFinished(() => host.close());
  const grades = [];
  for (const each of submissions)
    grades.push(await grade(rubric, each, { files: disk, toolchain, host }));
  expect(grades.map(({ status }) => status)).toEqual([
    "graded",
    ...Array(3).fill("needs review"),
    "graded",
  ]);
  expect(grades.map(({ remarks }) => /lab2|queue/.exec(JSON.stringify(remarks))?.[0])).toEqual([
    undefined,
    "lab2",
    "lab2",
    "queue",
    undefined,
  ]);
  const pages = grades.map((each) => feedbackPage(rubric, submissions[0], each, "en"));
  expect(pages[2]).toContain("The firmware does not compile");
  expect(pages[3]).toContain("There was no firmware to run");
});
