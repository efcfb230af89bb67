// Faults, both those of a student's firmware and those that the teacher injects.
import { expect, test } from "vitest";
import { DEAD, openClass, STARTER } from "./class.js";

const STALL = { stall: "beat", for: "400ms" };

async function reachOf(wall, step) {
  const [{ reach }] = await wall.ask("inject", { step });
  return reach;
}

test("a dead chip is shown with its line, and only a reset reaches it", async () => {
  const { student, wall: openWall } = await openClass();
  const [ana, wall] = [await student("Ana"), await openWall()];
  await ana.save("main.ts", DEAD);
  const fault = { where: "main.ts:3", message: expect.stringContaining("CAPACITY") };
  const dead = ({ vitals, verdict }) => vitals.hanging && verdict.faults?.length > 0;
  expect(await wall.bench(1, dead)).toMatchObject({
    vitals: { faultCount: 1, faults: [fault], resets: 0 },
    verdict: { passed: false, faults: [fault] },
  });

  expect(await reachOf(wall, { stall: "main", for: "1ms" })).toBe("hanging");
  expect(await reachOf(wall, { press: "go" })).toBe("hanging");
  expect(await reachOf(wall, { reset: "external" })).toBe("reached");
  const { vitals } = await wall.bench(1, ({ vitals }) => vitals.faultCount === 2);
  expect(vitals).toMatchObject({ resets: 1, faults: [fault] });

  await ana.save("main.ts", STARTER);
  const cured = await wall.bench(1, ({ vitals }) => vitals.faultCount === 0);
  expect(cured.vitals).toMatchObject({ hanging: false, faults: [] });
});

test("an early fault stays on the wall, however many others follow it", async () => {
  const { student, wall: openWall } = await openClass();
  const [ana, wall] = [await student("Ana"), await openWall()];
  await ana.save(
    "main.ts",
    `export default function main(hal) {
      if (hal.resetCause() === "power-on") throw new Error("first");
      hal.watchdog.start(20);
      throw new Error("again");
    }`,
  );
  await wall.bench(1, ({ vitals }) => vitals.hanging);
  await reachOf(wall, { reset: "external" });
  const { vitals } = await wall.bench(1, ({ vitals }) => vitals.faultCount > 8);
  expect(vitals.faults.map(({ where }) => where)).toEqual(["main.ts:2", "main.ts:4"]);
});

test.each([
  ["Run", (ana) => ana.save("main.ts", `${STARTER}// edited\n`)],
  ["Restart", (ana) => ana.ask("restart").then(() => ana.ask("resume"))],
  ["Rewind", (ana) => ana.ask("rewind", { toMs: 10 }).then(() => ana.ask("resume"))],
  ["a replay", (ana) => ana.ask("restart", { replay: true }).then(() => ana.ask("resume"))],
])("a paused bench gets an injected fault once, after %s", async (_, runOn) => {
  const { student, wall: openWall } = await openClass();
  const [ana, wall] = [await student("Ana"), await openWall()];
  await ana.ask("pause");
  expect(await reachOf(wall, STALL)).toBe("paused");
  expect(wall.last("wall").benches[0].injectionsWaiting).toBe(1);
  await runOn(ana);
  expect(await ana.until("reset")).toMatchObject({ cause: "watchdog", running: "beat" });
  expect((await ana.ask("record")).text.match(/stall: beat/g)).toHaveLength(1);
  await wall.bench(1, ({ injectionsWaiting }) => injectionsWaiting === 0);
});
