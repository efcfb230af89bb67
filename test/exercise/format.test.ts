import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { listLabs, loadScenario, parseScenario } from "../../sim/platform/node/load.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { writeScenario } from "../../sim/scenario/write.js";
import { expectPassed, runInProcess } from "../support/chip.js";
import { exerciseOf, randomExercise } from "./random.js";

const parse = (text) => parseScenario(text, "exercise.yaml");
const EVENTS = "exercise:\n  events: { L: {}, P: {} }\n";

const FEVER = 'exercise:\n  events:\n    F: { posts: [{ event: A, if: ">= 39" }] }\n    A: {}\n';

test.each([
  [`${FEVER}  steps:\n    - F39\n    - F36-38`, 7, /not a number.*>= 39/, "F36..38"],
  [`${FEVER}  arrivals:\n    - { at: 0ms, post: F 38C }`, 6, /not a number/, "as in F 39"],
  [`${FEVER}    T: { posts: "F:{}" }\n  steps: ["T:pie", handle]`, 5, /"F:pie" is not/, "F:39"],
  [`${EVENTS}  steps:\n    - L1\n    - P: SUBIR`, 5, /key and a value/, '"P:SUBIR"'],
  [`${EVENTS}  steps:\n    - L1\n    - atender`, 5, /not a step/, '"handle"'],
  [`${EVENTS}  steps:\n    - l21`, 4, /no event "l21"/, 'Did you mean "L"'],
  [`${EVENTS}  steps: [L1 L2 handle]`, 3, /more than one event/, "comma"],
  [`${EVENTS}  steps: [L35..18]`, 3, /backwards/, "smaller number first"],
  [`${EVENTS}  steps: ["P:a", "P:A"]`, 3, /the same in a student's answer/, "Letter case"],
  [`${EVENTS}steps: [L1]`, 3, /belongs to an exercise/, "indented"],
  [`${EVENTS}  steps: [L1]\n  arrivals: []`, 4, /not both/, "Remove one"],
  [`${EVENTS}  steps: [L1]\n  queue: { priorities: { X: 1 } }`, 4, /no event "X"/, "L, P"],
  [`${EVENTS}  steps: [L1]\nfirmware: main.ts`, 4, /not both/, 'Remove "firmware"'],
  [`${EVENTS}  steps: [L1]\ntiming: realistic`, 4, /ideal timing/, 'Remove "timing"'],
  [`${EVENTS}  arrivals:\n    - { at: 0ms, post: L1, every: 5ms }`, 4, /for ever/, '"count"'],
  [`${EVENTS}  arrivals:\n    - { at: 0ms, post: L, every: 1ms, count: 5000 }`, 4, /1,?000/, ""],
  ["exercise:\n  events:\n    L: { says: Hay {} }\n  steps: [L]", 3, /cannot read/, '"Hay {}"'],
  [
    "exercise:\n  events:\n    L:\n      posts:\n        - event: L\n          if: >= 30",
    6,
    /cannot read/,
    '">= 30"',
  ],
  [
    "exercise:\n  queue: direct\n  events:\n    a: { posts: b }\n    b: { posts: a }\n  steps: [a]",
    5,
    /a → b → a/,
    "Remove this post",
  ],
])("a mistake gets its line and remedy: %j", (text, line, cause, remedy) => {
  let problems = [];
  try {
    parse(text);
  } catch (error) {
    problems = error.problems;
  }
  expect(problems[0]).toMatchObject({ line, cause: expect.stringMatching(cause) });
  expect(problems[0].remedy ?? "").toContain(remedy);
});

test("the seed draws each range from end to end, and shuffles only the posts", () => {
  const written = {
    shuffle: true,
    events: { L: { cost: "1..2ms" }, P: {} },
    steps: ["L-1..1", "handle", "P"],
  };
  const drawn = Array.from({ length: 40 }, (_, seed) => exerciseOf(written, seed));
  const distinct = (of) => [...new Set(drawn.map(of))].sort();
  expect(distinct(({ steps }) => steps[0].name)).toEqual(["L-1", "L0", "L1", "P"]);
  expect(distinct(({ steps }) => steps[1])).toEqual(["handle"]);
  expect(distinct(({ handlers }) => handlers[0].costMs)).toEqual([1, 2]);
  expect(exerciseOf(written, 7)).toEqual(drawn[7]);
});

test("a saved run of an exercise reads back as the very same variant", () => {
  const all = [
    ...Array.from({ length: 10 }, (_, seed) =>
      parse(JSON.stringify({ exercise: randomExercise(seed) })),
    ),
    ...["boiler-trace", "exercise-starvation"].map((name) => loadScenario(name)),
  ];
  for (const loaded of all) {
    expect(parse(writeScenario(loaded.scenario, loaded, "Saved")).scenario).toEqual(
      loaded.scenario,
    );
  }
});

test("the manual's exercise, and variants of each bundled one, run with no fault", async () => {
  const [, manual] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/exercises.md", "utf8"));
  expect(parse(manual).scenario.exercise.steps).toHaveLength(9);
  const labs = listLabs().filter(({ topic }) => topic === "exercise");
  expect(labs).toHaveLength(7);
  for (const { name } of labs) {
    for (const seed of [2, 3, 4]) {
      const loaded = loadScenario(name, { set: [`seed=${seed}`] });
      const { program } = await compileFor(loaded, false);
      expectPassed(runInProcess({ scenario: loaded.scenario, program }));
    }
  }
});
