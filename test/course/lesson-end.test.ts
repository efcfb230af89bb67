import { expect, test } from "vitest";
import { valueAt } from "../../sim/engine/expectations.js";
import { listLabs, loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { fillAnswer, WAITS } from "../../sim/scenario/answer-text.js";
import { withParams } from "../../sim/scenario/format.js";
import { fasterSpeed, hasHappened, nextLookMs } from "../../sim/session/run/lesson-end.js";
import { openSession } from "../live/panel.js";
import { asMain, runInProcess } from "../support/chip.js";

const lessons = listLabs().flatMap(({ lessons = [] }) => lessons.map(({ name }) => name));

/** These go on for ever, or are meant to stop with events still waiting. */
const NEVER_IDLE = ["full-queue", "starvation", "looper/not-responding", "looper/frames"];

/** Later than the longest lesson, that of 500 logs. */
const LATE_MS = 11_950;

test.each(lessons)("%s pauses only once its lesson has happened, at each extreme", async (name) => {
  const loaded = loadScenario(name);
  const { opening, controls, firmware } = loaded;
  if (!firmware || loaded.scenario.exercise) return expect(opening.untilMs).toBeGreaterThan(0);
  const { program } = await compileFirmware({ main: firmware, timing: "ideal" });
  for (const [param, control] of Object.entries(controls)) {
    for (const value of control.options ?? [control.min, control.max]) {
      const scenario = withParams(loaded, { [param]: value });
      const pauseAt = (durationMs) => {
        const report = runInProcess({ scenario: { ...scenario, durationMs }, program });
        return hasHappened(opening.waitFor ?? [], scenario.params, report) && report;
      };
      const paused = pauseAt(opening.untilMs) || pauseAt(LATE_MS);
      const setting = `${param} = ${value}`;
      expect(paused, setting).toBeTruthy();
      if (scenario.params.endless) expect(paused.lost.total).toBeGreaterThan(0);
      else if (!NEVER_IDLE.includes(name)) {
        for (const event of Object.values(paused.events)) {
          expect(event, setting).toMatchObject({ waitingMs: null, runningMs: null });
        }
      }
      // A reading that starves has no wait to show.
      if (opening.answer && scenario.params.remedy !== "none") {
        const figure = (path) => (path.startsWith(WAITS) ? "" : String(valueAt(paused, path)));
        expect(fillAnswer(opening.answer.es, figure), setting).not.toContain("null");
      }
      if (name.startsWith("sensor-queue") && !scenario.params.endless) {
        expect(paused.queues.events.posted, setting).toBe(scenario.params.samples);
      }
    }
  }
});

test("a lesson that never happens ends in a simulated minute, and in about twice its usual time", () => {
  const [untilMs, speed] = [120, 0.015];
  let [atMs, wallMs] = [untilMs, untilMs / speed];
  for (let nextMs = nextLookMs(atMs); nextMs !== null; nextMs = nextLookMs(atMs)) {
    wallMs += (nextMs - atMs) / fasterSpeed(speed, atMs / untilMs);
    atMs = nextMs;
  }
  expect(atMs).toBe(60_000);
  expect(wallMs).toBeLessThan((2.5 * untilMs) / speed);
});

test("a session puts the pause off for a longer setting, also after a rewind", async () => {
  const client = await openSession({
    "main.ts": asMain(`const queue = new EventQueue(hal);
      queue.post("job");
      runLoop(hal, queue, { job: () => hal.busy(100) });`),
    "scenario.yaml": `firmware: main.ts
timing: ideal
opening: { paused: true, speed: 0.5, until: 10ms, waitFor: [{ idle: true }] }`,
  });
  await client.ask("resume", {});
  const { atMs, playback } = await client.until("state", (s) => s.playback.pausedBy === "end");
  expect(atMs).toBeGreaterThanOrEqual(100);
  expect(atMs).toBeLessThan(107);
  expect(playback.speed).toBe(0.5);

  const pauseAfterRewind = async (toMs) => {
    await client.ask("rewind", { toMs });
    await client.until("state", (s) => s.playback.pausedBy === "rewind");
    await client.ask("resume", {});
    return client.until("state", (s) => s.playback.pausedBy === "end" || s.atMs > atMs + 20);
  };
  expect(await pauseAfterRewind(80)).toMatchObject({ atMs, playback: { pausedBy: "end" } });
  expect((await pauseAfterRewind(atMs)).playback.pausedBy).toBeNull();
});
