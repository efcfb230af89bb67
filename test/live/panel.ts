// A small firmware for the live tests, and a session that runs it with no HTTP in between.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { runOnNewEngine } from "../../sim/platform/node/engine/engine-host.js";
import { loadScenario } from "../../sim/platform/node/load.js";
import { nodePlatform } from "../../sim/platform/node/platform.js";
import { compileFirmware } from "../../sim/platform/node/toolchain/toolchain.js";
import { connect } from "../../sim/session/connection.js";
import { Session } from "../../sim/session/session.js";
import { folderWith, talk } from "../support/server.js";

export const FIRMWARE = `import { EventQueue, type Hal, runLoop } from "irqlab";

export default function main(hal: Hal, params: { workMs: number }): void {
  const queue = new EventQueue(hal, { capacity: 4 });
  hal.mark("first");
  hal.gpio.mode("D2", "pullup");
  hal.gpio.mode("D9", "output");
  hal.gpio.interruptOn("D2", "falling");
  hal.irq.attach("D2", () => queue.post("press"));
  hal.irq.attach("tick", () => queue.post("reading", 21));
  hal.tick.start(20);
  hal.watchdog.start(250);
  runLoop(hal, queue, {
    press() {
      hal.gpio.write("D9", 1);
      hal.print("on");
    },
    reading() {
      hal.busy(params.workMs);
    },
  });
}
`;

export const SCENARIO = `# The panel.
firmware: main.ts
params: { workMs: 1 }
devices:
  # Parts
  up: { type: button, pin: D2, bounce: 0ms } # the only button
  lamp: { type: led, pin: D9 }
  heat: { type: temperature, pin: A0 }
probes:
  lit: { from: up, to: lamp }
`;

export const PANEL = { "main.ts": FIRMWARE, "scenario.yaml": SCENARIO };

/** The panel with a handler that is too slow for the watchdog: the reading of 1,000 ms, reset at 1,250. */
export const STALLED = {
  ...PANEL,
  "scenario.yaml": `${SCENARIO}timing: ideal\ntimeline:\n  - { at: 990ms, stall: reading, for: 800ms }\n`,
};

/** A client on a transport in memory. A test may set `transport.bufferedAmount`. */
export function connectTo(session, transport = {}) {
  const listeners = {};
  const client = talk((data) => void listeners.message({ data }));
  const close = () => listeners.close();
  const addEventListener = (type, listener) => Object.assign(listeners, { [type]: listener });
  Object.assign(transport, {
    send: client.hear,
    bufferedAmount: 0,
    terminate: close,
    addEventListener,
  });
  connect(session, transport);
  onTestFinished(close);
  return Object.assign(client, { close, transport });
}

export const openSession = (files = PANEL, options = {}) => reopen(folderWith(files), options);

export async function fileOf(client, name) {
  await client.ask("subscribe", { topics: { files: true } });
  return client.last("files").files.find((file) => file.name === name);
}

export const read = (folder, name) => readFileSync(join(folder, name), "utf8");

export async function reopen(folder, options = {}) {
  const scenario = join(folder, "scenario.yaml");
  const session = new Session({ ...nodePlatform(), scenario, ...options });
  onTestFinished(() => session.close());
  const client = connectTo(session);
  await client.until("state");
  return Object.assign(client, { folder, session });
}

/** Pauses at exactly `atMs`, by running past it and rewinding. */
export async function goTo(client, atMs, options = {}) {
  await client.ask("speed", { speed: 100 });
  await client.ask("resume");
  await client.until("state", (state) => state.atMs >= atMs);
  await client.ask("rewind", { toMs: atMs, ...options });
  await client.ask("speed", { speed: 1 });
  return client.last("state");
}

/** The report of a scenario's text, run at full speed beside the session's files. */
export async function reportOf(folder, text) {
  writeFileSync(join(folder, "replayed.yaml"), text);
  const { scenario, firmware } = loadScenario(join(folder, "replayed.yaml"));
  const { program } = await compileFirmware({ main: firmware, timing: scenario.timing });
  return runOnNewEngine({ program, scenario });
}
