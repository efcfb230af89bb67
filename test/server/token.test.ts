import { readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, test } from "vitest";
import { PANEL } from "../live/panel.js";
import { addressOf, connect, folderWith, startServer } from "../support/server.js";

const settingsIn = (home) => ({ HOME: home, XDG_CONFIG_HOME: home, APPDATA: home });
const serve = (home, port = 0) =>
  startServer(["scenario.yaml"], { cwd: folderWith(PANEL), port, env: settingsIn(home) });
const exportFrom = (url) => fetch(addressOf(url, "export/csv"), { method: "POST" });

test("the page, the socket and the downloads need the printed token", async () => {
  const { url } = await serve(folderWith());
  const bare = new URL("/", url).href;
  expect(url).toMatch(/\/\?token=[\da-f]{32}$/);
  for (const wrong of [bare, `${bare}?token=`, url.slice(0, -1), `${url}0`]) {
    await expect(connect(wrong)).rejects.toThrow("403");
    expect((await exportFrom(wrong)).status).toBe(403);
    const page = await fetch(wrong);
    expect(page.status).toBe(403);
    expect(await page.text()).toMatch(/link that irqlab printed.*enlace completo/s);
  }
  for (const right of [url, `${url}/`]) {
    await (await connect(right)).until("state");
    expect((await fetch(right)).status).toBe(200);
    expect((await exportFrom(right)).status).toBe(200);
  }
});

test("a bookmark outlasts a restart, and its token is in a file for its owner alone", async () => {
  const home = folderWith();
  const first = await serve(home);
  await first.stop("SIGKILL");
  const second = await serve(home, new URL(first.url).port);
  expect(second.url).toBe(first.url);
  expect(readdirSync(second.cwd).sort()).toEqual(Object.keys(PANEL));

  const file = readdirSync(home, { recursive: true }).find((name) => basename(name) === "token");
  if (process.platform !== "win32") expect(statSync(join(home, file)).mode & 0o077).toBe(0);
});

test("with nowhere to keep a token it says so, and serves under a new one", async () => {
  const server = await serve(join(folderWith({ file: "" }), "file"));
  await (await server.connect()).until("state");
  expect(server.stderr).toContain("link changes at each start");
  await expect(connect(new URL("/", server.url).href)).rejects.toThrow("403");
});
