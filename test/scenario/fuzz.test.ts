// Mutated scenarios: the reader either explains, or gives a scenario that the engine can run.
// FUZZ_RUNS and FUZZ_SEED make it a longer or another search.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { parse } from "yaml";
import { LocalBoard } from "../../sim/engine/board/local-board.js";
import { Simulation } from "../../sim/engine/simulation.js";
import { parseScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { InputError } from "../../sim/problem.js";

// A simulation made here shares its built-ins with the test runner, so it must not freeze them.
vi.mock("../../sim/engine/lockdown.js", () => ({ harden: (root) => root, lockDown() {} }));

const search = {
  seed: Number(process.env.FUZZ_SEED ?? 1),
  numRuns: Number(process.env.FUZZ_RUNS ?? 150),
};
const clean = readFileSync("test/scenario/full.yaml", "utf8");
const main = resolve("test/scenario/full.ts");
const programs = {
  ideal: (await compileFirmware({ main, timing: "ideal" })).program,
  realistic: (await compileFirmware({ main, timing: "realistic" })).program,
};

const VALUES =
  `0 1 -1 0.5 1e308 1e-320 9007199254740991 255 100 125 -40 50 0ms 1e-9us 0.0625us 0.1us 1us
  10us 1ms 100ms 60s 168h 1kHz 32768Hz 1GHz 4294967295 D0 D2 D3 D15 A0 A3 true false null ~ [] {} ""
  __proto__ constructor ideal vcc forever main irq:D3 irq:uart botón door pc smoke temp button pulse
  relay serial led .nan 1,5 1,000`.split(/\s+/);
const SYNTAX = [
  ..."\t\n:,-#{}[]\"'|>?%@\0\u00a0\ud800",
  ": ",
  "- ",
  "&a ",
  "*a",
  "<<: ",
  "<<: *a",
  "!!set ",
  "!!binary ",
  "!x ",
  "---\n",
  "%YAML 1.1\n---\n",
];

function pathsIn(value, path = []) {
  const children = typeof value === "object" ? Object.entries(value) : [];
  return children.flatMap(([key, each]) => [
    [...path, key].join("."),
    ...pathsIn(each, [...path, key]),
  ]);
}
const PATHS = [
  ...pathsIn(parse(clean)),
  ...[
    "botón.to",
    "door.width",
    "door.ack",
    "smoke.analog",
    "smoke.threshold",
    "temp.limit",
    "pc.baud",
  ].map((key) => `devices.${key}`),
  ...Array.from({ length: 8 }, (_, step) => `timeline.${step}.every`),
];

/** Whether it was accepted. */
function readAndRun(text, set) {
  let scenario = null;
  try {
    scenario = parseScenario(text, "s.yaml", { set }).scenario;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const { line, cause } of error.problems) {
      expect(line >= 1 || cause.startsWith("--set "), cause).toBe(true);
      expect(cause).not.toMatch(/undefined|\[object/);
    }
    return false;
  }
  expect(JSON.parse(JSON.stringify(scenario))).toEqual(scenario);
  const busyUntil = scenario.timeline.map(
    ({ atMs, repeat }) => atMs + 500 * (repeat?.everyMs ?? 2),
  );
  const durationMs = Math.min(scenario.durationMs, 1000, ...busyUntil);
  const job = { scenario: { ...scenario, durationMs }, program: programs[scenario.timing] };
  const simulation = new Simulation(job, {
    poll: () => durationMs,
    openBoard: (job, listener) =>
      new LocalBoard(job, listener, { beat() {}, memoryBytes: () => 0 }),
  });
  simulation.run();
  const report = simulation.report();
  // JSON would turn a NaN or an infinity into null.
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  return true;
}

function expectBothOutcomes(inputs) {
  const outcomes = new Set();
  fc.assert(
    fc.property(inputs, ([text, set]) => {
      outcomes.add(readAndRun(text, set));
    }),
    search,
  );
  expect(outcomes.size).toBe(2);
}

test("text with pieces cut out and put in", () => {
  const piece = fc.constantFrom("", ...VALUES, ...SYNTAX, ...clean.split(/(?<=\n)/));
  const edit = fc.tuple(fc.noBias(fc.nat(clean.length)), fc.nat(12), piece);
  const edited = (edits) =>
    edits.reduce((text, [at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut), clean);
  expectBothOutcomes(
    fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => [edited(edits), []]),
  );
});

test("values swapped for extreme ones", () => {
  const flag = fc
    .tuple(fc.constantFrom(...PATHS), fc.constantFrom(...VALUES))
    .map((parts) => parts.join("="));
  const isAccepted = (set) => {
    try {
      return Boolean(parseScenario(clean, "s.yaml", { set }));
    } catch {
      return false;
    }
  };
  // Most flags are refused, so a long list keeps only those that pass alone.
  const flags = fc.array(fc.noBias(flag), { minLength: 1, maxLength: 6, size: "max" });
  expectBothOutcomes(
    flags.map((all) => [
      clean,
      all.filter((each, index) => (index === 0 && all.length < 4) || isAccepted([each])),
    ]),
  );
});
