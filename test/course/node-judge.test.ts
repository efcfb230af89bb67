// Real Node is the judge of NodeLoop. Set NODE_PROGRAMS to try more programs than the usual few.
import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "vitest";
import { scenarioFromObject } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { marksOf, runInProcess } from "../support/chip.js";
import { busyProgram, idleProgram } from "./node/programs.js";

const FOLDER = join(import.meta.dirname, "node");
const PROGRAMS = Number(process.env.NODE_PROGRAMS ?? 60);
/** In 711, a microtask of the last due timer of a list clears that list's first. */
const SEEDS = [711, ...Array(PROGRAMS).keys()];
/** They spend most of their time blocked, so several fit on one core. */
const PROCESSES = 4;
const TIMEOUT_MS = PROGRAMS * 2000;

async function onNode(cases) {
  const share = Math.ceil(cases.length / PROCESSES);
  const runs = Array.from({ length: PROCESSES }, async (_, index) => {
    const run = promisify(execFile)(process.execPath, [join(FOLDER, "on-node.js")], {
      env: { ...process.env, UV_THREADPOOL_SIZE: "1", UV_USE_IO_URING: "0" },
      timeout: TIMEOUT_MS,
    });
    run.child.stdin.end(JSON.stringify(cases.slice(index * share, (index + 1) * share)));
    return JSON.parse((await run).stdout);
  });
  return (await Promise.all(runs)).flat();
}

async function onChip(cases, timing) {
  const settings = { firmware: "on-chip.ts", timing, duration: "1min" };
  const { scenario, firmware } = scenarioFromObject(settings, FOLDER);
  const { program } = await compileFirmware({ main: firmware, timing });
  return cases.map((params) =>
    marksOf(runInProcess({ scenario: { ...scenario, params }, program })),
  );
}

test.each([
  ["whose callbacks outlast their timers", busyProgram],
  ["that wait idle", idleProgram],
])(
  "random programs %s run in Node's order, under both timings",
  async (_, generate) => {
    const cases = SEEDS.map(generate);
    const judged = await onNode(cases);
    expect(judged.flat().length).toBeGreaterThan(10 * PROGRAMS);
    for (const timing of ["ideal", "realistic"]) {
      for (const [index, order] of (await onChip(cases, timing)).entries()) {
        expect(order, `seed ${SEEDS[index]}, ${timing}`).toEqual(judged[index]);
      }
    }
  },
  TIMEOUT_MS,
);
