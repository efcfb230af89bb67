import { readdirSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { compileFor } from "../../sim/platform/node/toolchain/toolchain.js";
import { asMain, jobFromSource, runInProcess } from "../support/chip.js";

const LABS = packagePath("firmware", "labs");
const ENDING = process.env.SLOW_TESTS ? ".yaml" : "scenario.yaml";
const SCENARIOS = readdirSync(LABS, { recursive: true }).filter(
  (name) => name.endsWith(ENDING) && !name.endsWith("rubric.yaml"),
);

const LONGEST_MS = process.env.SLOW_TESTS ? Number.POSITIVE_INFINITY : 2000;

const host = new NodeEngineHost();
afterAll(() => host.close());

test.each(SCENARIOS)(
  "%s gives the same report on both engines",
  { timeout: 120_000 },
  async (name) => {
    const loaded = loadScenario(`${LABS}/${name}`);
    const { program } = await compileFor(loaded, true);
    const durationMs = Math.min(loaded.scenario.durationMs, LONGEST_MS);
    const job = { scenario: { ...loaded.scenario, durationMs }, program };
    expect(await runJob(job, { host })).toEqual(runInProcess(job));
  },
);

const untrusted = ({ scenario, program }) => ({
  scenario,
  program: { ...program, untrusted: true },
});

// The sandbox's output is checked against limits, which no firmware may be able to reach.
test.each([
  'hal.busy(Symbol("x".repeat(30_000)));',
  'hal.busy("\\0".repeat(30_000));',
  'hal["x".repeat(30_000)]();',
  'for (let n = 0; ; n++) hal.trace.event("type" + n);',
  `const queue = new EventQueue(hal, { name: "__proto__" });
   for (let n = 0; n < 2000; n++) queue.post("__proto__", "text " + n);
   runLoop(hal, queue, { ["__proto__"]: () => hal.fault("x".repeat(30_000)) });`,
])("the longest texts and the most names come out whole: %s", async (body) => {
  const job = await jobFromSource(asMain(body));
  const report = await runJob(untrusted(job), { host });
  expect(report.faults).toHaveLength(1);
  expect(report).toEqual(runInProcess(job));
});

test("a live run gives the same answers on both engines", { timeout: 60_000 }, async () => {
  const loaded = loadScenario("boiler");
  const job = { scenario: loaded.scenario, program: (await compileFor(loaded, false)).program };
  const commands = [
    ["advance", { toMs: 30 }],
    ["input", { action: "press", device: "mode", holdMs: 50 }],
    ...["interrupt", "statement", "statement", "event"].map((until) => [
      "advance",
      { toMs: 1000, until },
    ]),
    ["advance", { toMs: 200 }],
    ["topics", { series: { intervalMs: 10, fromMs: 0 }, inside: true, logFrom: 0 }],
    ["timeline", { fromMs: 0, toMs: 200, width: 200 }],
    ["results", null],
  ].map(([name, given]) => JSON.stringify({ name, given }));

  const answersTo = async (live) => {
    const answers = [];
    const next = () => host.send(commands[answers.length] ?? '{"name":"end"}');
    const running = host.run({ kind: "live", ...live }, (json) => {
      const answer = JSON.parse(json);
      // An advance whose time slice has ended is sent again.
      if (answer.arrived !== false || answer.pausedBy) answers.push(answer);
      next();
    });
    next();
    await running;
    return answers;
  };
  const sandboxed = await answersTo(untrusted(job));
  const pauses = sandboxed.slice(2, 6).map(({ pausedBy }) => pausedBy);
  expect(pauses).toEqual(["interrupt", "statement", "statement", "event"]);
  expect(sandboxed).toEqual(await answersTo(job));
});
