import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { FIRMWARE, PANEL } from "../live/panel.js";
import { folderWith, startServer } from "../support/server.js";

const servePanel = (files = PANEL) => startServer(["scenario.yaml"], { cwd: folderWith(files) });

async function statusOf(url, headers = {}) {
  const [response] = await once(get(url, { headers }), "response");
  response.resume();
  return response.statusCode;
}

test("the boiler runs by itself, takes an input and tells of a reset", async () => {
  const server = await startServer();
  const page = await fetch(server.url);
  expect(await page.text()).toContain("<html");
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");

  const client = await server.connect();
  const { events } = await client.until("state");
  expect(client.messages[0].type).toBe("bench");
  client.write(JSON.stringify({ type: "input", step: { press: "mode" } }));
  await client.until("state", ({ devices }) => devices.mode.activations === 1);
  expect(Object.keys(events)).toContain("reading");
  client.write(JSON.stringify({ type: "input", step: { stall: "reading", for: "800ms" } }));
  expect(await client.next("reset")).toMatchObject({ cause: "watchdog", running: "reading" });

  client.write(JSON.stringify({ type: "input", step: { press: "mdoe" } }));
  expect((await client.next("error")).message).toContain('Did you mean "mode"');
  expect(await server.stop("SIGINT")).toBe(process.platform === "win32" ? null : 0);
  expect(readdirSync(server.cwd)).toEqual([]);
  expect(server.stderr).toBe("");
});

test("a foreign Origin or Host is refused", async () => {
  const server = await servePanel();
  const { port } = new URL(server.url);
  const foreign = [
    { origin: "http://example.test" },
    { origin: "null" },
    { origin: `http://localhost:${Number(port) + 1}` },
    { origin: `http://localhost.example.test:${port}` },
    { host: `example.test:${port}` },
    { host: `example.test:${port}`, origin: `http://example.test:${port}` },
  ];
  for (const headers of foreign) {
    expect(await statusOf(server.url, headers)).toBe(403);
    await expect(server.connect({ headers })).rejects.toThrow("403");
  }
  const own = { host: `localhost:${port}`, origin: `http://localhost:${port}` };
  expect(await statusOf(server.url, own)).toBe(200);
  await (await server.connect({ headers: own })).until("state");
  expect(await statusOf(new URL("%E0%A4%A", server.url))).toBeGreaterThanOrEqual(400);
  expect(server.stderr).toBe("");
});

test("a taken port, a bad port and a bad scenario are told plainly", async () => {
  const { port } = new URL((await servePanel()).url);
  await expect(startServer([], { port })).rejects.toThrow(/^exit 2: .*port \d+ is already in use/);
  await expect(startServer([], { port: "eighty" })).rejects.toThrow(/^exit 2: .*eighty/);
  await expect(servePanel({ "scenario.yaml": "firmware: [" })).rejects.toThrow(
    /^exit 2: .*scenario.yaml:1/,
  );
});

test("firmware that does not compile at the start leaves a page on which to fix it", async () => {
  const server = await servePanel({ ...PANEL, "main.ts": "export default (" });
  const client = await server.connect();
  expect((await client.until("error")).message).toContain("main.ts:1");
  await vi.waitFor(() => expect(server.stderr).toContain("main.ts:1"));
  await expect(client.ask("pause")).rejects.toMatchObject({ code: "stopped" });
  writeFileSync(join(server.cwd, "main.ts"), FIRMWARE);
  await client.until("state", ({ atMs }) => atMs > 0);
});

test("an overlong message closes only its own connection", async () => {
  const server = await servePanel();
  const [greedy, other] = [await server.connect(), await server.connect()];
  greedy.write("x".repeat(3 * 1024 * 1024));
  expect((await once(greedy.socket, "close"))[0]).toBe(1009);
  await other.next("state");
});

test.skipIf(process.platform === "win32").each(["SIGTERM", "SIGKILL"])(
  "%s leaves no process behind",
  async (signal) => {
    const server = await servePanel();
    const client = await server.connect();
    await client.until("state");
    await client.ask("compare", { variant: {} });
    await client.until("state", ({ b }) => b);
    const living = () =>
      execFileSync("ps", ["-A", "-o", "pid=,ppid=,stat="], { encoding: "utf8" })
        .split("\n")
        .map((line) => line.trim().split(/\s+/))
        .filter(([, , state]) => state && !state.startsWith("Z"));
    const children = living().flatMap(([pid, parent]) =>
      Number(parent) === server.pid ? [pid] : [],
    );
    expect(children.length).toBeGreaterThanOrEqual(2);
    await server.stop(signal);
    await vi.waitFor(
      () => expect(living().filter(([pid]) => children.includes(pid))).toEqual([]),
      10_000,
    );
  },
);

test("with no scenario named it opens what was last open there, if that still loads", async () => {
  const cwd = folderWith();
  const first = await startServer([], { cwd });
  const client = await first.connect();
  await client.ask("open", { lab: "lab3-isrs" });
  await client.ask("open", { file: "rush.yaml" });
  await first.stop("SIGKILL");
  const benchOf = async (args) =>
    (await (await startServer(args, { cwd })).connect()).until("bench");
  expect(await benchOf([])).toMatchObject({
    scenarioFile: "rush.yaml",
    folderTitle: { en: expect.stringMatching(/^Lab 3: (?!Rush)/) },
  });
  expect((await benchOf(["hello"])).lab).toBe("hello");
  mkdirSync(join(cwd, "irqlab-labs", "lab3-isrs"), { recursive: true });
  expect((await benchOf([])).lab).toBe("boiler");
});

test("a scenario reaches outside its folder only with --root", async () => {
  const cwd = folderWith({
    "ana/scenario.yaml": "firmware: ../luis/main.ts",
    "luis/main.ts": FIRMWARE,
  });
  await expect(startServer(["ana"], { cwd })).rejects.toThrow(/^exit 2: .*--root/s);
  const client = await (await startServer(["ana", "--root", "."], { cwd })).connect();
  await client.until("state", ({ marks }) => marks.length > 0);
});
