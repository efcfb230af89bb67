import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { simulate } from "../../sim/platform/node/simulate.js";
import { irqlab, scratch } from "./command.js";

const scenario = (firmware) => `firmware: ${firmware}
duration: 10ms
params: { mb: 100 }
devices: { bell: { type: pulse, pin: D2 } }
timeline: [{ at: 5ms, pulse: bell }]`;

const root = scratch({
  "secret.ts": "TOP SECRET",
  "work/main.ts": "export default function main(hal, { mb }) { new Uint8Array(mb * 1e6); }",
  "work/scenario.yaml": scenario("main.ts"),
  "work/outside.yaml": scenario("../secret.ts"),
  "work/linked.yaml": scenario("up/secret.ts"),
  "work/imports.ts": 'import "../secret.ts"; export default function main() {}',
  "work/imports.yaml": scenario("imports.ts"),
  "work/doubling.ts": `enum E { a0 = "12345678", ${Array.from({ length: 24 }, (_, n) => `a${n + 1} = a${n} + a${n}`)} }`,
  "work/doubling.yaml": scenario("doubling.ts"),
});
symlinkSync(root, join(root, "work", "up"), "junction");

// 100 MB fit on V8, so only the sandbox can refuse them.
test.each([
  ["run"],
  ["compare", "--vary", "params.mb=1,100"],
  ["sweep", "--vary", "params.mb=1..100:99"],
  ["explore"],
])("%s --sandbox runs in the sandbox", (command, ...flags) => {
  const { status, stderr } = irqlab([command, "work", ...flags, "--sandbox"], root);
  expect(stderr).toContain("at most 64 MB");
  expect(status).toBe(2);
});

test("simulate has the sandbox as an option", async () => {
  const work = join(root, "work");
  expect((await simulate(work)).faults).toEqual([]);
  await expect(simulate(work, { sandbox: true })).rejects.toThrow("at most 64 MB");
});

test.each([
  ["outside", /must be inside the scenario's folder/],
  ["linked", /must be inside the scenario's folder/],
  ["imports", /Cannot find "..\/secret.ts" in the firmware's folder/],
  ["doubling", /too intricate/],
])("the compiler is inside the boundary: %s", async (name, message) => {
  const run = simulate(join(root, "work", `${name}.yaml`), { sandbox: true });
  await expect(run).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
  await expect(run).rejects.not.toThrow(/TOP|SECRET/);
});
