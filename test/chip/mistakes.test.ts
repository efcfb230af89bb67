import { afterAll, expect, test } from "vitest";
import { runJob } from "../../sim/host/run.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { asMain, jobFromSource, runMain } from "../support/chip.js";
import { MISTAKES } from "../support/mistakes.js";

// One host for all of them, which shows too that it recovers from each.
const host = new NodeEngineHost();
afterAll(() => host.close());

test.each(MISTAKES)("$name", async ({ body, settings, refusal, check }) => {
  const run = runJob(await jobFromSource(asMain(body), settings), { host });
  if (refusal) {
    await expect(run).rejects.toMatchObject({
      name: "InputError",
      message: expect.stringMatching(refusal),
    });
  } else check(await run);
});

test("no ISR exit is traced after a reset cuts it short", async () => {
  const { facts } = await runMain(
    `if (hal.resetCause() !== "power-on") return;
    hal.watchdog.start(5);
    hal.irq.attach("soft0", () => { try { while (true) {} } finally { return; } });
    hal.irq.pend("soft0");`,
    {},
    { facts: true },
  );
  expect(facts.filter(({ lane }) => lane === "isr").map(({ ended }) => ended)).toEqual(["reset"]);
});

test("runaway recursion faults at the same instant whether or not it is caught", async () => {
  const plain = await runMain("const dive = () => { try { dive(); } finally {} }; dive();");
  const caught = await runMain("const dive = () => { try { dive(); } catch {} }; dive();");
  expect(caught.faults[0].atMs).toBe(plain.faults[0].atMs);
});

test("200 calls deep is allowed, and 201 is not", async () => {
  const dive = (depth) => runMain(`const dive = (n) => n > 1 && dive(n - 1); dive(${depth - 1});`);
  expect((await dive(200)).faults).toEqual([]);
  expect((await dive(201)).faults).toHaveLength(1);
});

test("firmware cannot reach a constructor that turns text into code", async () => {
  const report = await runMain('(() => {}).constructor("for (;;) {}")();');
  expect(report.faults[0].message).toMatch(/cannot make functions out of text/);
});
