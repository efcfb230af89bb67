import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { asMain } from "../support/chip.js";
import { MISTAKES } from "../support/mistakes.js";
import { folderWith, startServer } from "../support/server.js";

const scenarioOf = (settings, row) =>
  JSON.stringify({ firmware: "main.ts", params: { row }, ...settings });

// `test/chip/mistakes.test.ts` runs them all. These are one of each way in which a run can end.
const ROWS = MISTAKES.filter(
  ({ name }) =>
    process.env.SLOW_TESTS ||
    /millis\(\) under ideal|runaway recursion$|only grows|huge array|backtracks|no tick/.test(name),
);

// One server takes them all in turn, so each row also shows that it got over the one before.
test("no firmware mistake takes the server down, and each has its right outcome", async () => {
  const healthy = {
    name: "healthy firmware",
    body: 'hal.mark("well");',
    settings: { duration: "1ms" },
  };
  const cwd = folderWith({ "main.ts": asMain(healthy.body), "scenario.json": scenarioOf({}, "") });
  const server = await startServer(["scenario.json"], { cwd });
  const client = await server.connect();
  await client.until("state");
  await client.ask("speed", { speed: 1000 });

  const last = {
    ...healthy,
    check: ({ marks }) => expect(marks).toMatchObject([{ text: "well" }]),
  };
  for (const { name, body, settings, refusal, check } of [...ROWS, last]) {
    const started = client.next("bench", ({ scenario }) => scenario.params.row === name);
    writeFileSync(join(cwd, "main.ts"), asMain(body));
    writeFileSync(join(cwd, "scenario.json"), scenarioOf(settings, name));
    const { run, scenario } = await started;
    if (refusal) {
      await client.until(
        "state",
        (state) => state.run === run && state.playback.status === "stopped",
      );
      const { code, message } = await client.until(
        "error",
        (error) => client.messages.indexOf(error) > client.messages.indexOf(client.last("bench")),
      );
      expect([code, message], name).toEqual(["stopped", expect.stringMatching(refusal)]);
    } else {
      await client.until(
        "state",
        (state) => state.run === run && state.atMs >= scenario.durationMs,
      );
      expect(client.last("problems").problems, name).toEqual([]);
      const report = await client.ask("report");
      expect(() => check(report), name).not.toThrow();
    }
  }
  expect(server.stderr).not.toMatch(/irqlab itself|\n\s+at /);
  expect(await server.stop()).toBe(process.platform === "win32" ? null : 0);
});
