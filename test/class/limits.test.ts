import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { EngineHost } from "../../sim/host/engine-host.js";
import { closeReason, enter, http, openClass, SCENARIO, SOLVED } from "./class.js";

const SPIN = "export default function main() { for (let i = 0; ; i++); }";
const EAT =
  "export default function main() { for (const a = []; ; ) a.push(new Array(1e5).fill(0)); }";

test("every run, comparison, check and export is in the sandbox", async () => {
  const run = vi.spyOn(EngineHost.prototype, "run");
  onTestFinished(() => run.mockRestore());
  const { student, wall } = await openClass();
  const ana = await student("Ana");
  await ana.save("other.ts", SOLVED);
  await ana.ask("compare", { variant: { firmware: "other.ts" } });
  await ana.ask("check");
  await ana.next("state", ({ atMs }) => atMs > 60);
  const { status, text } = await http(`${ana.link}export/csv?lang=es`, { method: "POST" });
  expect([status, text]).toEqual([200, expect.stringContaining("beat")]);
  await (await wall()).bench(1, ({ verdict }) => verdict.kind === "judged");

  const jobs = run.mock.calls.map(([{ kind, program }]) => `${kind} ${program.untrusted}`);
  expect(new Set(jobs)).toEqual(new Set(["live true", "run true"]));
  expect(jobs.filter((job) => job === "run true")).toHaveLength(3);
});

test("what is too large is refused with the limit, and the bench goes on", async () => {
  const { student } = await openClass();
  const ana = await student("Ana");
  const comment = (kB) => `//${"x".repeat(kB * 1024 - 2)}`;
  await expect(ana.draft("main.ts", comment(65))).rejects.toThrow("at most 64 kB");
  await expect(ana.save("scenario.yaml", comment(33))).rejects.toThrow("at most 32 kB");
  const aliases = `params: { a: &a [1], b: [${"*a, ".repeat(9)}] }\n`;
  await expect(ana.save("scenario.yaml", SCENARIO + aliases)).rejects.toThrow("8 aliases");
  await expect(ana.ask("params", { params: { a: comment(5) } })).rejects.toThrow("at most 4 kB");
  await expect(ana.save(`${"a/".repeat(60)}a.ts`, "")).rejects.toThrow("at most 60 files");
  for (const name of ["a.ts", "b.ts", "c.ts"]) await ana.save(name, comment(64));
  await expect(ana.save("d.ts", comment(64))).rejects.toThrow("256 kB");
  await ana.next("state", ({ playback }) => playback.status === "running");

  const ben = await student("Ben");
  ben.write(comment(1025));
  expect(await closeReason(ben.socket)).toBe("1009");
});

test("a bench takes only so many pages, and a flood is refused and then cut off", async () => {
  const { student, wallLink, asTeacher } = await openClass();
  const [ana, ben] = [await student("Ana"), await student("Ben")];
  for (let tab = 2; tab <= 4; tab++) await enter(ana.link);
  expect(await closeReason(ana.link)).toBe("1008 crowded");

  const closed = closeReason(ana.socket);
  for (let id = 1000; id < 9000; id++) ana.write(JSON.stringify({ type: "resume", id }));
  expect(await closed).toBe("1008 flood");
  expect(ana.all("error")[0].message).toMatch("too fast");
  await ben.ask("input", { step: { press: "go" } });
  await (await enter(`${wallLink}1/`, await asTeacher())).ask("pause");
});

test("benches that spin or eat memory say so, and the others run on", async () => {
  const { student, wall: openWall } = await openClass();
  const [ana, ben, cai] = [await student("Ana"), await student("Ben"), await student("Cai")];
  await ben.save("main.ts", SPIN);
  await ben.ask("speed", { speed: 1000 });
  await cai.save("main.ts", EAT);
  const wall = await openWall();
  await wall.bench(2, ({ vitals }) => vitals?.behind && vitals.actualSpeed < 1000);
  const eater = await wall.bench(3, ({ problem }) => problem !== null);
  expect(eater.problem.cause).toMatch("64 MB");

  await ana.ask("input", { step: { press: "go" } });
  await ana.until("state", ({ devices }) => devices.go.activations === 1);
  expect((await ana.ask("check")).report.expectations).toHaveLength(2);
  await cai.save("main.ts", SOLVED);
  await cai.until("state", ({ devices }) => devices.lamp.active);
});

test("a bench that nobody watches stands still, and later gives up its engine", async () => {
  const { student, wall: openWall, classroom } = await openClass();
  const ana = await student("Ana");
  await ana.ask("input", { step: { press: "go" } });
  await ana.until("state", ({ devices }) => devices.go.activations === 1);
  const { session } = classroom.benches[0];
  ana.socket.close();
  await (await openWall()).bench(1, ({ present }) => !present);
  // After whatever advance was under way.
  const moment = () => session.player.betweenAdvances(async () => session.player.run.atMs);
  const stoppedAtMs = await moment();
  await sleep(250);
  expect(session.player.run.atMs).toBe(stoppedAtMs);

  const briefly = await enter(ana.link);
  expect((await briefly.until("state")).devices.go.activations).toBe(1);
  classroom.benches[0].options.idleMs = 0;
  briefly.socket.close();
  await expect.poll(() => session.player.playback.status, { timeout: 30_000 }).toBe("stopped");
  const back = await enter(ana.link);
  expect((await back.until("state")).devices.go.activations).toBe(0);
});
