import { expect, test } from "vitest";
import { NodeEngineHost, withPool } from "../../sim/platform/node/engine/engine-host.js";
import { asMain, jobFromSource, marksOf } from "../support/chip.js";

const job = (body, settings) => jobFromSource(asMain(body), settings);

test("reports come in the jobs' order, and one that passes a limit stops no other", async () => {
  const jobs = await Promise.all([
    job(`hal.mark("slow"); while (true) {}`, { duration: "10s" }),
    job("while (true) {}", { timing: "ideal" }),
    job(`hal.mark("quick");`),
  ]);
  const progress = [];
  const [slow, endless, quick] = await withPool(
    (pool) => pool.run(jobs, (done, total) => progress.push(`${done}/${total}`)),
    { size: 2 },
  );
  expect(marksOf(slow.value)).toEqual(["slow"]);
  expect(endless).toMatchObject({ ok: false, error: { name: "InputError" } });
  expect(marksOf(quick.value)).toEqual(["quick"]);
  expect(progress).toEqual(["0/3", "1/3", "2/3", "3/3"]);
});

test("work is shared among the hosts that it is told to make, batch after batch", async () => {
  const made = [];
  const makeHost = () => made[made.push(new NodeEngineHost()) - 1];
  const hostOf = async (_item, host) => made.indexOf(host);
  await withPool(
    async (pool) => {
      for (let batch = 0; batch < 2; batch++) {
        const outcomes = await pool.map([1, 2, 3, 4, 5, 6], hostOf);
        expect(new Set(outcomes.map(({ value }) => value))).toEqual(new Set([0, 1, 2]));
      }
    },
    { size: 3, makeHost },
  );
  expect(made).toHaveLength(3);
});

test("a bug stops the batch", async () => {
  const started = [];
  const work = async (item) => {
    started.push(item);
    if (item === 2) throw new TypeError("a bug");
  };
  await expect(withPool((pool) => pool.map([1, 2, 3], work), { size: 1 })).rejects.toThrow("a bug");
  expect(started).toEqual([1, 2]);
});
