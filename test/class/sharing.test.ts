import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Lane } from "../../dashboard/class/scheduler/concurrency.js";
import { PacedHost } from "../../dashboard/class/scheduler/paced-host.js";
import { Allowance } from "../../dashboard/class/scheduler/rate-limit.js";
import { Timekeeper } from "../../dashboard/class/scheduler/timekeeper.js";
import { EngineHost } from "../../sim/host/engine-host.js";

// Fake timers do not reach this module by themselves.
vi.mock("node:timers/promises", () => ({
  setTimeout: (ms) => new Promise((end) => setTimeout(end, ms)),
}));

beforeEach(() => {
  vi.useFakeTimers();
});

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Engines that only note their commands, of which each host is given two. */
function paced(spent, crowded = () => false) {
  const [sent, answer] = [[], new Map()];
  vi.spyOn(EngineHost.prototype, "send").mockImplementation((command) => sent.push(command));
  vi.spyOn(EngineHost.prototype, "run").mockImplementation(
    (task, onMessage) => new Promise(() => answer.set(task, onMessage)),
  );
  const shared = { timekeeper: new Timekeeper(), hogs: new Lane({ width: 1 }), crowded };
  for (const [name, ms] of Object.entries(spent)) {
    const [workMs, characters] = [new Allowance(0, 1e6), new Allowance(0, 100)];
    workMs.spend(ms);
    const host = new PacedHost({ ...shared, workMs, characters });
    void host.run(name, () => {});
    host.send(name);
    host.send(`${name} again`);
  }
  return {
    answer,
    sentMeanwhile: () => vi.advanceTimersByTimeAsync(60).then(() => sent.splice(0).sort()),
  };
}

test("only benches that have overdrawn their time wait for each other", async () => {
  const { answer, sentMeanwhile } = paced({ hog: 2e6, "second hog": 2e6, modest: 0 });
  expect(await sentMeanwhile()).toEqual(["hog", "modest"]);
  answer.get("hog")("");
  answer.get("modest")("");
  expect(await sentMeanwhile()).toEqual(["modest again", "second hog"]);
});

test("a hog waits while the computer is crowded, and so does a bench that says too much", async () => {
  let crowded = true;
  const { answer, sentMeanwhile } = paced({ hog: 2e6, talker: 0 }, () => crowded);
  expect(await sentMeanwhile()).toEqual(["talker"]);
  answer.get("talker")("x".repeat(101));
  crowded = false;
  expect(await sentMeanwhile()).toEqual(["hog"]);
});

test("no bench is charged for time that other programs take", async () => {
  const usage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  const timekeeper = new Timekeeper();
  const work = () => new Promise((end) => setTimeout(end, 1000));
  const all = Promise.all([work, work].map((each) => timekeeper.time(each)));
  usage.mockReturnValue({ user: 30_000, system: 10_000 });
  await vi.advanceTimersByTimeAsync(1000);
  expect(await all).toEqual([20, 20]);
});

test("a lane lets slow work be overtaken, up to its most at once", async () => {
  const lane = new Lane({ width: 1, patienceMs: 100, most: 2 });
  const started = [];
  for (let i = 0; i < 3; i++) void lane.take(() => new Promise((end) => started.push(end)));
  const startedAfter = async (ms) => (await vi.advanceTimersByTimeAsync(ms)) && started.length;
  expect([await startedAfter(99), await startedAfter(1), await startedAfter(900)]).toEqual([
    1, 2, 2,
  ]);
  started[0]();
  expect(await startedAfter(0)).toBe(3);
});
