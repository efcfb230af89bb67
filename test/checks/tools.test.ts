// Checks and deadlines in the commands, the library and a live run.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { passed, simulate } from "../../sim/index.js";
import { irqlab, scratch } from "../cli/command.js";
import { goTo, openSession } from "../live/panel.js";
import { CROSSING, OVERLAP } from "./crossing.js";

const folder = scratch(CROSSING);
const run = (line) => irqlab(line.split(" "), folder);

test("run fails with the sentences, and so does its page", () => {
  const { status, stdout } = run("run scenario.yaml");
  expect(status).toBe(1);
  expect(stdout).toContain(`checks.safe: ${OVERLAP}`);
  expect(stdout).toMatch(/^sample +failed +3 ms +6 ms +1 +110 ms$/m);
  expect(stdout).toContain("Failed: 1 of 2 checks, 1 of 1 deadline.");
  const spanish = run("run scenario.yaml --html r.html --lang es").stdout;
  for (const text of [spanish, readFileSync(join(folder, "r.html"), "utf8")]) {
    expect(text).toContain("encendidos a la vez durante 8 ms");
  }
});

test("compare scores them", () => {
  const { stdout } = run("compare scenario.yaml --vary params.holdMs=8,1");
  expect(stdout).toMatch(/^Checks violated +1 +0 +1$/m);
  expect(stdout).toMatch(/^Deadlines missed +1 +0 +1$/m);
  expect(stdout).toContain(OVERLAP);
});

test("sweep finds the value at which each first fails", () => {
  const { stdout } = run(
    "sweep scenario.yaml --vary params.holdMs=4..7:1 --set deadlines.sample=4ms",
  );
  expect(stdout).toContain("checks.safe first fails at 6 (not at 5).");
  expect(stdout).toContain("deadlines.sample first fails at 7 (not at 6).");
});

test("explore finds the timing that misses a deadline, and excuses one that leaves a check untried", () => {
  const { status, stdout } = run("explore scenario.yaml --set params.holdMs=4 --runs 60 --json");
  const { brokenAsWritten, stimuli, worst } = JSON.parse(stdout);
  expect([status, brokenAsWritten, stimuli[0].fromMs < 50]).toEqual([1, [], true]);
  expect([...new Set(stimuli[0].breaks.flatMap(({ broken }) => broken))]).toEqual([
    "deadlines.sample",
  ]);
  expect(worst[0]).toMatchObject({ path: "deadlines.sample.worstMs", asWrittenMs: 2 });
});

test("a live run, however it is paused and rewound, agrees with the library in the sandbox", async () => {
  const alone = await simulate(folder, { sandbox: true });
  expect(passed(alone)).toBe(false);
  const client = await openSession(CROSSING);
  const violations = async () => (await client.ask("report")).checks.safe.violations;
  await goTo(client, 113);
  expect(await violations()).toBe(1);
  await client.ask("rewind", { toMs: 112 });
  expect(await violations()).toBe(0);

  // After a reset green is lit again, and this press overlaps with it for a second time.
  await goTo(client, 150);
  await client.ask("input", { step: { reset: "external" } });
  await goTo(client, 200);
  await client.ask("input", { step: { press: "button" } });
  await goTo(client, 250);
  expect(await violations()).toBe(2);

  await client.ask("seek", { toMs: 1e9 });
  expect(await client.ask("report")).toEqual(alone);
});
