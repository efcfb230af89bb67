import { afterEach, expect, test, vi } from "vitest";
import { Allowance } from "../../dashboard/class/allowance.js";
import { Lane } from "../../dashboard/class/lane.js";
import { PacedHost } from "../../dashboard/class/paced-host.js";
import { Timekeeper } from "../../dashboard/class/timekeeper.js";
import { EngineHost } from "../../sim/host/engine-host.js";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

test("only benches that have overdrawn their time wait for each other", async () => {
  vi.useFakeTimers();
  const [sent, answer] = [[], new Map()];
  vi.spyOn(EngineHost.prototype, "send").mockImplementation((command) => sent.push(command));
  vi.spyOn(EngineHost.prototype, "run").mockImplementation(
    (task, onMessage) => new Promise(() => answer.set(task, onMessage)),
  );
  const hogs = new Lane({ width: 1 });
  for (const name of ["hog", "second hog", "modest"]) {
    const workMs = new Allowance(1, 100);
    workMs.spend(name === "modest" ? 0 : 1000);
    const characters = new Allowance(1000, 1000);
    const host = new PacedHost({ timekeeper: new Timekeeper(), hogs, workMs, characters });
    void host.run(name, () => {});
    host.send(name);
    host.send(`${name} again`);
  }
  await vi.advanceTimersByTimeAsync(0);
  expect(sent.sort()).toEqual(["hog", "modest"]);

  sent.length = 0;
  answer.get("hog")("");
  answer.get("modest")("");
  await vi.advanceTimersByTimeAsync(0);
  expect(sent.sort()).toEqual(["modest again", "second hog"]);
});

test("time that other programs take is charged to no bench", async () => {
  vi.useFakeTimers();
  const usage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  const timekeeper = new Timekeeper();
  const work = () => new Promise((end) => setTimeout(end, 1000));
  const both = Promise.all([timekeeper.time(work), timekeeper.time(work)]);
  usage.mockReturnValue({ user: 30_000, system: 10_000 });
  await vi.advanceTimersByTimeAsync(1000);
  expect(await both).toEqual([20, 20]);
});

test("a lane lets slow work be overtaken, up to its most at once", async () => {
  vi.useFakeTimers();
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
