import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { irqlab } from "../cli/command.js";
import { FIRMWARE, goTo, openSession, read } from "./panel.js";

const atEnd = (client) =>
  client.until(
    "state",
    ({ run, playback }) => run === client.last("bench").run && playback.pausedBy === "end",
  );

async function reopenedRun() {
  const client = await openSession();
  await goTo(client, 100);
  await client.ask("input", { step: { press: "up" } });
  await goTo(client, 333.3);
  const report = await client.ask("report");
  const { text } = await client.ask("record", { name: "run.yaml" });
  expect(client.last("bench").savedRun).toBeNull();
  await client.ask("open", { file: "run.yaml" });
  return { client, report, text };
}

test("a reopened run pauses at its end with the same report, and can go on", async () => {
  const { client, report } = await reopenedRun();
  expect(client.last("bench").savedRun).toEqual({ endMs: 333.3, firmware: "same" });
  expect((await atEnd(client)).atMs).toBe(333.3);
  expect(await client.ask("report")).toEqual(report);

  await client.ask("rewind", { toMs: 300 });
  await client.ask("resume");
  await atEnd(client);
  await client.ask("resume");
  await client.until("state", ({ atMs }) => atMs > 400);
});

test("a saved run tells when its firmware has changed, but not for other line ends", async () => {
  const { client } = await reopenedRun();
  const verdictOn = async (text) => {
    const reloaded = client.next("bench");
    writeFileSync(join(client.folder, "main.ts"), text);
    return (await reloaded).savedRun.firmware;
  };
  const run = () => irqlab(["run", "run.yaml"], client.folder);
  expect(await verdictOn(FIRMWARE.replace("capacity: 4", "capacity: 5"))).toBe("changed");
  expect(run()).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("firmware has changed"),
  });
  expect(await verdictOn(FIRMWARE.replaceAll("\n", "\r\n"))).toBe("same");
  expect(run()).toMatchObject({ status: 0, stderr: "" });
});

test("wiring in a saved run goes to a copy, which is an ordinary scenario", async () => {
  const { client, text } = await reopenedRun();
  await client.ask("wire", { devices: { down: { type: "button", pin: "D3" } } });
  await client.ask("wire", { devices: { down: { pin: "D4" } } });
  expect(read(client.folder, "run.yaml")).toBe(text);
  expect(client.last("bench")).toMatchObject({
    scenarioFile: "run.rewired-1.yaml",
    savedRun: null,
    scenario: { devices: { down: { pin: "D4" } }, timeline: [{ device: "up" }] },
  });
});

test("a run saved by version 1.0 opens, pauses at its end, and is kept as it is", async () => {
  const names = ["main.ts", "scenario.yaml", "saved-run.yaml"];
  const files = Object.fromEntries(
    names.map((name) => [name, readFileSync(`test/project/formats-v1/${name}`, "utf8")]),
  );
  const client = await openSession(files);
  await client.ask("speed", { speed: "max" });
  await client.ask("open", { file: "saved-run.yaml" });
  expect(client.last("bench").savedRun).toEqual({ endMs: 2342.8395, firmware: "unknown" });
  expect((await atEnd(client)).atMs).toBe(2342.8395);
  await client.ask("wire", { devices: { lamp: { color: "red" } } });
  expect(read(client.folder, "saved-run.yaml")).toBe(files["saved-run.yaml"]);
});
