// A session with no server, no socket and no user's file on disk, as a browser worker would have it.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, onTestFinished, test } from "vitest";
import { revisionOf } from "../../sim/files/revision.js";
import { NodeEngineHost } from "../../sim/platform/node/engine/engine-host.js";
import { esbuild } from "../../sim/platform/node/toolchain/esbuild-process.js";
import { InputError } from "../../sim/problem.js";
import { Session } from "../../sim/session/session.js";
import { createToolchain } from "../../sim/toolchain/registry.js";
import { connectTo, FIRMWARE, goTo, SCENARIO } from "../live/panel.js";
import { memoryStore, ROOT } from "../support/memory-store.js";

const EDITED = FIRMWARE.replace('"first"', '"señal"');
const edit = { name: "main.ts", text: EDITED, base: revisionOf(FIRMWARE) };

async function open() {
  const files = memoryStore({
    "lab/main.ts": FIRMWARE,
    "lab/scenario.yaml": SCENARIO,
    "bundled/labs/panel/main.ts": FIRMWARE,
    "bundled/labs/panel/scenario.yaml": SCENARIO,
  });
  const session = new Session({
    files,
    toolchain: createToolchain({ files, esbuild }),
    engines: { newHost: () => new NodeEngineHost() },
    scenario: join(ROOT, "lab/scenario.yaml"),
  });
  onTestFinished(() => session.close());
  const client = connectTo(session);
  await client.until("state");
  return { files, client, session };
}

const textOf = (client) => client.all("chunk").reduce((all, { text }) => all + text, "");
const drafts = (files) => Object.keys(files.committed).filter((name) => name.includes("/drafts/"));

test("open, press, draft, save, wire, rewind and export all work in memory", async () => {
  const { files, client } = await open();
  const copy = "lab/irqlab-labs/panel";
  await client.ask("open", { lab: "panel" });
  expect(client.last("bench").lab).toBe("panel");

  await client.ask("input", { step: { press: "up", hold: "5ms" } });
  await client.until("state", ({ serial }) => serial.includes("on"));

  const { problems } = await client.ask("draft", { ...edit, text: "export default (" });
  expect(problems).toMatchObject([{ file: "main.ts", line: 1 }]);
  expect(drafts(files)).toHaveLength(1);

  expect(await client.ask("save", edit)).toMatchObject({ problems: [] });
  expect(files.committed[`${copy}/main.ts`]).toBe(EDITED);
  expect(files.committed["bundled/labs/panel/main.ts"]).toBe(FIRMWARE);
  expect(drafts(files)).toEqual([]);

  await client.ask("wire", { devices: { down: { type: "button", pin: "D3" } } });
  expect(files.committed[`${copy}/scenario.yaml`]).toMatch(/down:.*D3/);
  expect(client.last("bench").scenario.devices.down.pin).toBe("D3");

  await client.until("state", ({ run }) => run === client.last("bench").run);
  expect(await goTo(client, 210)).toMatchObject({ atMs: 210, marks: [{ text: "señal" }] });

  expect(await client.ask("export", { format: "csv" })).toEqual({ name: "run.csv" });
  expect(textOf(client).match(/reading/g)).toHaveLength(10);
  client.messages.length = 0;
  expect(await client.ask("export", { format: "html", language: "es" })).toEqual({
    name: "run.html",
  });
  expect(textOf(client)).toMatch(/lang="es".*señal.*<\/html>\s*$/s);
  expect(existsSync(ROOT)).toBe(false);
});

test("a write is answered only after its commit, which holds up nothing else", async () => {
  const { files, client } = await open();
  const answersWhileCommitting = [];
  files.beforeCommit = async () => {
    const from = client.messages.length;
    await client.ask("report");
    answersWhileCommitting.push(client.messages.slice(from).filter(({ id }) => id).length);
  };
  await client.ask("save", edit);
  expect(files.committed["lab/main.ts"]).toBe(EDITED);
  // A save that is refused keeps its text as a draft, so that is a write too.
  const stale = { ...edit, text: "// late" };
  await expect(client.ask("save", stale)).rejects.toMatchObject({ code: "conflict" });
  expect(drafts(files)).toHaveLength(1);
  expect(answersWhileCommitting).toEqual([1, 1]);
});

test("a commit that fails is an error for every kind of write, and loses no text", async () => {
  const { files, client } = await open();
  files.beforeCommit = () => Promise.reject(new InputError({ cause: "the storage is full" }));
  for (const [type, fields] of [
    ["draft", edit],
    ["discard", { name: "main.ts" }],
    ["answer", { key: "1", text: "twice" }],
    ["record", { name: "run.yaml" }],
    ["wire", { devices: { heat: null } }],
    ["save", edit],
    ["save", { ...edit, text: "// in conflict" }],
  ]) {
    await expect(client.ask(type, fields), type).rejects.toThrow("the storage is full");
  }
  expect((await client.ask("record")).text).toContain("A live run, saved");
  expect(files.committed["lab/main.ts"]).toBe(FIRMWARE);

  files.beforeCommit = async () => {};
  await client.ask("discard", { name: "main.ts" });
  expect(files.committed["lab/main.ts"]).toBe(EDITED);
});

test("a large export waits for a client that does not read, and ends when it leaves", async () => {
  const { files, client, session } = await open();
  await client.ask("pause");
  await client.ask("input", { step: { press: "up", hold: "1ms", every: "4ms", count: 300 } });
  await goTo(client, 1200);
  /** A client that reads nothing, until `bufferedAmount` is cleared. */
  const slowClient = () => {
    const slow = connectTo(session);
    slow.transport.send = (text) => {
      slow.transport.bufferedAmount += text.length;
      slow.hear(text);
    };
    return slow;
  };

  const slow = slowClient();
  const exported = slow.ask("export", { format: "trace" });
  await slow.next("chunk");
  await expect(slow.ask("export", { format: "csv" })).rejects.toThrow("an export is under way");
  await client.ask("resume");
  await slow.next("state", ({ atMs }) => atMs > 1250);
  expect(slow.all("chunk")).toHaveLength(1);
  slow.transport.send = slow.hear;
  slow.transport.bufferedAmount = 0;
  await exported;
  expect(slow.all("chunk").length).toBeGreaterThan(4);
  expect(Math.max(...slow.all("chunk").map(({ text }) => text.length))).toBeLessThan(64 * 1024);
  expect(JSON.parse(textOf(slow)).traceEvents.length).toBeGreaterThan(300);

  let spoolsClosed = 0;
  const { openSpool } = files;
  files.openSpool = () => ({ ...openSpool(), close: () => spoolsClosed++ });
  const leaving = slowClient();
  await client.ask("pause");
  leaving.write(JSON.stringify({ type: "export", format: "trace" }));
  await leaving.next("chunk");
  leaving.close();
  await client.ask("export", { format: "csv" });
  expect(spoolsClosed).toBe(2);
});

test("a bad message's error names the field", async () => {
  const { client } = await open();
  for (const [type, fields, message] of [
    ["export", { format: "pdf" }, 'export.format: Expected "vcd" or'],
    ["rewind", {}, "rewind.toMs: This field is missing."],
    ["rewind", { toMs: "5" }, 'rewind.toMs: Expected a number from 0, but found "5".'],
    ["restart", { replya: true }, '"replya" is not a key'],
    ["subscribe", { topics: { log: "yes" } }, "subscribe.topics.log: Expected true or false"],
    ["wire", { devices: { up: { pin: [] } } }, "devices.up.pin: Expected a pin"],
  ]) {
    await expect(client.ask(type, fields)).rejects.toThrow(message);
  }
});

test("the session and the toolchains bundle for a browser", async () => {
  const { metafile, outputFiles, warnings } = await build({
    entryPoints: ["sim/session/**/*.ts", "sim/toolchain/registry.ts"],
    platform: "browser",
    format: "esm",
    bundle: true,
    splitting: true,
    minify: true,
    metafile: true,
    write: false,
    outdir: "unused",
    // A global of Node's would bundle well, and fail only in the browser.
    define: { Buffer: "NODE_ONLY", process: "NODE_ONLY", __dirname: "NODE_ONLY" },
  });
  const inputs = Object.keys(metafile.inputs);
  expect(warnings).toEqual([]);
  expect(inputs).toContain("sim/session/connection.ts");
  expect(inputs.filter((file) => file.startsWith("sim/platform/node/"))).toEqual([]);
  // pathe looks for `process` before it uses it.
  const uses = outputFiles.flatMap(({ text }) => text.match(/.{0,40}NODE_ONLY.{0,60}/g) ?? []);
  expect(uses.filter((use) => !use.includes("typeof NODE_ONLY.cwd"))).toEqual([]);
});
