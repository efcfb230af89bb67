import { join } from "node:path";
import { expect, test } from "vitest";
import { openRealm } from "../../sim/platform/node/engine/realm.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { folderWith } from "../support/server.js";

const FORGIVING = {
  "main.ts": "export default function main(hal) { for (;;) try { hal.delay(1); } catch {} }",
  "scenario.yaml": "firmware: main.ts\n",
};

test.each([
  ["a poll", { toMs: 5 }],
  ["a step", { toMs: 5, until: "statement" }],
])("an exception in %s ends the job, though firmware catches everything", async (_, given) => {
  const { scenario, firmware } = loadScenario(join(folderWith(FORGIVING), "scenario.yaml"));
  const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
  const commands = [JSON.stringify({ name: "advance", given })];
  const port = {
    poll: () => commands.shift() ?? "",
    send() {
      throw new Error("the answer could not be sent");
    },
    beat() {},
    memoryBytes: () => 0,
  };
  const job = JSON.stringify({ kind: "live", scenario, program });
  expect(() => openRealm()(job, port)).toThrow("the answer could not be sent");
});
