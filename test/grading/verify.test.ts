import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { verificationJson } from "../../cli/summaries/verify.js";
import { loadRubric } from "../../sim/grading/rubric.js";
import { disk } from "../../sim/platform/node/disk.js";
import { irqlab } from "../cli/command.js";
import { folderWith } from "../support/server.js";
import { DOORBELL, failedEntries, labTools, ringsFor } from "./lab.js";

const { verifyLab, gradeFiles } = labTools();

describe("the labs that come with irqlab", () => {
  test.each([
    ["firmware/lab-template"],
    [
      "test/examples/labs/traffic-light",
      {
        starter: [1, 2, 3],
        "wrong/forgets-press": [1],
        "wrong/overlap": [2],
        "wrong/short-amber": [3],
      },
    ],
    [
      "lab4-state-machine",
      {
        "wrong/door-restarts": [5],
        "wrong/off-after-siren": [3, 5],
        "wrong/old-timer": [6],
        "wrong/waits": [4, 6],
      },
    ],
    [
      "lab5-deadlines",
      { "wrong/all-in-the-loop": [1, 2], "wrong/by-period": [2], "wrong/unmasked": [4] },
    ],
  ])("%s verifies, with no warning", async (lab, failed = {}) => {
    const verification = await verifyLab(lab);
    expect(verification).toMatchObject({ ok: true, warnings: [] });
    expect(failedEntries(verification)).toMatchObject(failed);
  });

  test.each([
    ["lab1-wiring", [10, 0, 5, 5]],
    ["lab2-watchdog", [10, 1, 0, 2.5]],
    ["lab3-isrs", [10, 0, 8, 3]],
    ["lab2-watchdog-c", [10, 1, 0, 2.5]],
    ...(process.env.SLOW_TESTS
      ? [
          ["lab1-wiring-c", [10, 0, 5, 5]],
          ["lab3-isrs-c", [10, 0, 8, 3]],
        ]
      : []),
  ])("%s verifies, and its answers earn %j", async (lab, points) => {
    const { answers, ...verdict } = await verifyLab(lab);
    expect(verdict).toMatchObject({ ok: true, warnings: [] });
    expect(answers.map(({ grade }) => grade.points)).toEqual(points);
  });

  test.each([
    ["lab4-state-machine", "lab4-polling.ts"],
    ["lab5-deadlines", "lab5-all-isrs.ts"],
  ])("%s gives every point to %s, which is written in another way", async (lab, file) => {
    const source = readFileSync(`test/handouts/other-solutions/${file}`);
    expect(await gradeFiles(loadRubric(disk, lab), { "main.ts": source })).toMatchObject({
      status: "graded",
      points: 10,
    });
  });
});

async function verified(changes) {
  const kept = Object.entries({ ...DOORBELL, ...changes }).filter(([, text]) => text !== null);
  const folder = folderWith(Object.fromEntries(kept));
  const json = verificationJson(loadRubric(disk, folder), await verifyLab(folder));
  const lines = (list) => list.map((each) => Object.values(each).flat().join(" "));
  return { ...json, failures: lines(json.failures), warnings: lines(json.warnings) };
}

test.each([
  [{ "main.ts": ringsFor(4) }, /^starter the starter earns every point/],
  [{ "teacher/wrong/long/main.ts": ringsFor(4) }, /^wrong\/long wrong\/long earns every point/],
  [
    { "teacher/solution/main.ts": ringsFor(8) },
    /^solution .*earns 1 of 3 points\. 2\. It is brief.*checks\.brief: lamp was on for 8 ms/,
  ],
  [{ "teacher/solution/main.ts": "let = ;" }, /^solution .*cannot be built\. main\.ts:1: /],
  [{ "teacher/solution/main.ts": null }, /^solution the lab has no solution/],
  [
    { "main.ts.bak": ringsFor(5) },
    /main\.ts\.bak may give an answer away: .*teacher\/solution\/main\.ts/,
  ],
])("it fails, and says which answer and why: %#", async (changes, failure) => {
  expect(await verified(changes)).toMatchObject({
    ok: false,
    failures: [expect.stringMatching(failure)],
  });
});

test("it warns of what makes a lab weaker than it seems", async () => {
  const { ok, warnings } = await verified({
    "teacher/rubric.yaml": `${DOORBELL["teacher/rubric.yaml"]}  - { title: No resets, expect: { resets.count: 0 } }`,
    "teacher/wrong/broken/main.ts": "let = ;",
    "teacher/wrong/long/provided/lamp.ts": "",
    "teacher/wrong/misnamed/wrong.ts": ringsFor(10),
    "strict.yaml": DOORBELL["scenario.yaml"].replace("6ms", "2ms"),
    "handout.en.md": `${DOORBELL["handout.en.md"]}\n![Wiring](wiring.png)`,
  });
  expect(ok).toBe(true);
  expect(warnings).toEqual(
    [
      /rubric\.yaml 5 Firmware that does nothing passes "No resets"/,
      /broken It cannot be built, so it does not test the rubric/,
      /long Its provided\/lamp\.ts is not used/,
      /misnamed .* is the same as the starter/,
      /strict\.yaml The solution fails this scenario, which students run: checks\.brief/,
      /handout\.en\.md 9 There is no file "wiring\.png"/,
    ].map((each) => expect.stringMatching(each)),
  );
});

test("it warns of a check whose input no run operates, until one entry does", async () => {
  const scenario = `${DOORBELL["scenario.yaml"].replace("devices:", "devices:\n  door: { type: button, pin: D3 }")}  safe: { never: [door, lamp] }\n`;
  const unused = { "scenario.yaml": scenario, "teacher/wrong/long/main.ts": null };
  expect((await verified(unused)).warnings).toEqual([
    expect.stringMatching(/rubric\.yaml 4 The check "safe" names "door", but no run/),
  ]);
  const entry = "  - { title: Door, set: { timeline.1: { at: 50ms, press: door } } }";
  const rubric = { "teacher/rubric.yaml": DOORBELL["teacher/rubric.yaml"] + entry };
  expect(await verified({ ...unused, ...rubric })).toMatchObject({ ok: true, warnings: [] });
});

test("with a solution that fails, verify exits 1, and grade exits 2 and writes nothing", () => {
  const root = folderWith({ ...DOORBELL, "teacher/solution/main.ts": ringsFor(8) });
  const { status, stdout } = irqlab(["verify", "."], root);
  expect(status).toBe(1);
  expect(stdout).toMatch(/\nsolution +pass +fail +1 +✗\nstarter +fail +fail +0\n/);
  expect(stdout).toMatch(/Grading 100 submissions would take about \d+ (s|min)/);

  expect(irqlab(["grade", ".", "teacher/wrong"], root)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Nobody was graded.* 1 of 3 points.*lamp was on for 8 ms/s),
  });
  expect(existsSync(join(root, "grades"))).toBe(false);
});
