import { performance } from "node:perf_hooks";
import pLimit from "p-limit";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { softLimit } from "../../dashboard/class/scheduler/concurrency.js";
import { CpuShare } from "../../dashboard/class/scheduler/cpu-share.js";
import { RateLimit } from "../../dashboard/class/scheduler/rate-limit.js";
import { ScheduledHost } from "../../dashboard/class/scheduler/scheduled-host.js";
import { EngineHost } from "../../sim/host/engine-host.js";
import { CpuAccounting } from "../../sim/platform/node/engine/sandbox/cpu-accounting.js";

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
function liveRuns(spent, isBusy = () => false) {
  const [sent, answer] = [[], new Map()];
  vi.spyOn(EngineHost.prototype, "send").mockImplementation((command) => sent.push(command));
  vi.spyOn(EngineHost.prototype, "run").mockImplementation(
    ({ name }, onMessage) => new Promise(() => answer.set(name, onMessage)),
  );
  const cpu = { sliceQueue: pLimit(1), isBusy };
  for (const [name, ms] of Object.entries(spent)) {
    const [cpuMs, characters] = [new RateLimit(0, 1e6), new RateLimit(0, 100)];
    cpuMs.spend(ms);
    const host = new ScheduledHost(new CpuShare(cpu, cpuMs, characters));
    void host.run({ kind: "live", name }, () => {});
    host.send(name);
    host.send(`${name} again`);
  }
  return {
    answer,
    sentMeanwhile: () => vi.advanceTimersByTimeAsync(60).then(() => sent.splice(0).sort()),
  };
}

test("only benches that are over their budget wait for each other", async () => {
  const { answer, sentMeanwhile } = liveRuns({ heavy: 2e6, "second heavy": 2e6, modest: 0 });
  expect(await sentMeanwhile()).toEqual(["heavy", "modest"]);
  answer.get("heavy")("");
  answer.get("modest")("");
  expect(await sentMeanwhile()).toEqual(["modest again", "second heavy"]);
});

test("a bench over its budget waits while the computer is busy, as does one that sends too much", async () => {
  let busy = true;
  const { answer, sentMeanwhile } = liveRuns({ heavy: 2e6, talker: 0 }, () => busy);
  expect(await sentMeanwhile()).toEqual(["talker"]);
  answer.get("talker")("x".repeat(101));
  busy = false;
  expect(await sentMeanwhile()).toEqual(["heavy"]);
});

test("no bench is charged for time that other programs take", async () => {
  const usage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ utilization: 0 });
  const accounting = new CpuAccounting();
  const work = () => new Promise((end) => setTimeout(end, 1000));
  const all = Promise.all([work, work].map((each) => accounting.measure({ usedMs: 0 }, each)));
  usage.mockReturnValue({ user: 30_000, system: 10_000 });
  await vi.advanceTimersByTimeAsync(1000);
  expect(await all).toEqual([20, 20]);
});

test("an engine that both the sandbox's limit and the scheduler track is charged once", async () => {
  const usage = vi.spyOn(process, "cpuUsage").mockReturnValue({ user: 0, system: 0 });
  vi.spyOn(performance, "eventLoopUtilization").mockReturnValue({ utilization: 1 });
  const [accounting, account] = [new CpuAccounting(), { usedMs: 0 }];
  accounting.track(account, () => true);
  const charged = accounting.measure(account, () => new Promise((end) => setTimeout(end, 1000)));
  usage.mockReturnValue({ user: 40_000, system: 0 });
  await vi.advanceTimersByTimeAsync(1000);
  // The main thread, which was working too, has the other half.
  expect([await charged, account.usedMs]).toEqual([20, 20]);
});

test("a bench's jobs take turns, a long one is throttled, and a closed one never starts", async () => {
  const send = vi.spyOn(EngineHost.prototype, "send").mockImplementation(() => {});
  const ends = [];
  vi.spyOn(EngineHost.prototype, "run").mockImplementation(
    () => new Promise((end) => ends.push(end)),
  );
  const share = new CpuShare({ jobQueue: pLimit(2), isBusy: () => true });
  const hosts = [new ScheduledHost(share), new ScheduledHost(share)];
  const [first, second] = hosts.map((host) => host.run({ kind: "run" }, () => {}));
  await vi.advanceTimersByTimeAsync(1000);
  expect(send.mock.calls).toEqual([[{ throttled: true }]]);
  hosts[1].close();
  await expect(second).rejects.toThrow("closed");
  ends[0]("report");
  await vi.advanceTimersByTimeAsync(0);
  expect([await first, ends.length]).toEqual(["report", 1]);
});

test("a soft limit lets slow work be overtaken, up to its most at once", async () => {
  const limit = softLimit(1, 100, 2);
  const started = [];
  for (let i = 0; i < 3; i++) void limit(() => new Promise((end) => started.push(end)));
  const startedAfter = async (ms) => (await vi.advanceTimersByTimeAsync(ms)) && started.length;
  expect([await startedAfter(99), await startedAfter(1), await startedAfter(900)]).toEqual([
    1, 2, 2,
  ]);
  started[0]();
  expect(await startedAfter(0)).toBe(3);
});
