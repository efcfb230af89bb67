// A model in a live run: it is a file like the firmware's, and a run with it replays exactly.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { fileOf, goTo, openSession } from "../live/panel.js";
import { runScenario } from "../support/chip.js";

const TANK = `import { INFLOW } from "./flow.js";
export default function tank(part) {
  let litres = 0;
  const valve = part.input("valve");
  part.every(10, () => part.show("litres", (litres += valve.read() * INFLOW * part.random())));
  part.onStep({ set(to) { litres = to; } }, { min: 0, max: 50, unit: "l" });
}`;
const FILES = {
  "main.ts": 'export default (hal) => { hal.gpio.mode("D9", "output"); hal.gpio.write("D9", 1); }',
  "scenario.yaml": `firmware: main.ts
devices:
  tank: { type: custom, model: provided/tank.ts, pins: { valve: D9, spare: A0 } }
`,
  "provided/tank.ts": TANK,
  "provided/flow.ts": "export const INFLOW = 1;",
};

test("the page learns what the model takes, and its inputs are rewound, saved and replayed", async () => {
  const client = await openSession(FILES);
  const { models } = await goTo(client, 100);
  expect(models.tank).toEqual({
    pins: { valve: "input" },
    steps: ["set"],
    range: { min: 0, max: 50, unit: "l" },
    takesOver: false,
  });
  await expect(client.ask("input", { step: { press: "tank" } })).rejects.toThrow('take "press"');
  await expect(client.ask("input", { step: { set: "tank", to: 51 } })).rejects.toThrow("0 to 50");
  await client.ask("input", { step: { set: "tank", to: 40 } });
  const { devices } = await goTo(client, 300);
  expect(devices.tank.values.litres.last).toBeGreaterThan(45);

  mkdirSync(join(client.folder, "runs"));
  await client.ask("record", { name: "runs/full.yaml" });
  const replayed = await runScenario(join(client.folder, "runs/full.yaml"), ["duration=300ms"]);
  expect(replayed.devices).toEqual(devices);
});

test("a new device whose model does not compile leaves no run with the old program", async () => {
  const client = await openSession({ ...FILES, "pump.ts": "broken(" });
  const text = `${FILES["scenario.yaml"]}  pump: { type: custom, model: pump.ts }\n`;
  await client.ask("save", { name: "scenario.yaml", text, base: null, overwrite: true });
  expect(client.session.problems).toMatchObject([{ model: "pump", file: "pump.ts" }]);
  await expect(client.ask("report")).rejects.toThrow("nothing is running");
});

test("a model's files are listed and watched, and its mistakes are its own", async () => {
  const client = await openSession(FILES, { watch: true });
  expect(await fileOf(client, "provided/flow.ts")).toMatchObject({
    place: "provided/flow.ts",
    readOnly: true,
  });
  const problemAfter = async (name, text) => {
    const told = client.next("problems", ({ problems }) => problems[0]?.file === name);
    writeFileSync(join(client.folder, name), text);
    return (await told).problems[0];
  };
  expect(
    await problemAfter("provided/flow.ts", "\nexport const INFLOW = Date.now();"),
  ).toMatchObject({ model: "tank", line: 2 });

  const stopped = client.next(
    "problems",
    ({ problems }) => problems[0]?.file === "provided/tank.ts",
  );
  writeFileSync(join(client.folder, "provided/flow.ts"), "export const INFLOW = NaN;");
  expect((await stopped).problems[0]).toMatchObject({ model: "tank", line: 5 });
  expect(client.last("state")).toMatchObject({
    playback: { status: "stopped" },
    faults: [],
    findings: [],
  });
});

test("the report of a run that a model has stopped says so, and fails no check", async () => {
  const client = await openSession({
    ...FILES,
    "scenario.yaml": `${FILES["scenario.yaml"]}expect: { resets.count: 1 }\n`,
    "provided/tank.ts": 'export default (part) => part.after(30, () => part.show("litres", NaN));',
  });
  await client.until("state", ({ playback }) => playback.status === "stopped");
  await client.ask("export", { format: "html" });
  const page = client.all("chunk").reduce((all, { text }) => all + text, "");
  expect(page).toMatch(/Stopped: .*tank\.ts:1: .*NaN/);
  expect(page.match(/(?<=class="badge [^>]*>)[^<]*/g)).toEqual(["✗ Stopped"]);
});
