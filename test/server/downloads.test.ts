import { expect, test } from "vitest";
import { goTo, PANEL, SCENARIO } from "../live/panel.js";
import { addressOf, folderWith, startServer } from "../support/server.js";

test("the report to hand in has the checks of the side that is exported", async () => {
  // No live run of 200 ms meets the first of these, and only a slow handler fails the second.
  const checks = "duration: 2s\nexpect:\n  irqs.tick.raised: { min: 90 }\n  lost.total: 0\n";
  const cwd = folderWith({ ...PANEL, "scenario.yaml": SCENARIO + checks });
  const server = await startServer(["scenario.yaml"], { cwd });
  const client = await server.connect();
  await client.ask("compare", { variant: { params: { workMs: 30 } } });
  await goTo(client, 200);
  const exported = (path) => fetch(addressOf(server.url, `export/${path}`), { method: "POST" });
  const checksIn = async (response) => {
    const rows = (await response.text()).split("<tr").map((row) => row.replace(/<[^>]*>/g, ""));
    const rowOf = (path) => rows.find((row) => row.startsWith(`>${path}`));
    return ["irqs.tick.raised", "lost.total"].map((path) =>
      /pass|fail/i.exec(rowOf(path))?.[0].toLowerCase(),
    );
  };

  expect(await checksIn(await exported("html"))).toEqual(["pass", "pass"]);
  const b = await exported("html?side=b");
  expect(b.headers.get("content-disposition")).toContain("run-b.html");
  expect(await checksIn(b)).toEqual(["pass", "fail"]);
  const csvOf = async (side) => (await exported(`csv?side=${side}`)).text();
  expect(await csvOf("b")).not.toBe(await csvOf("a"));

  for (const format of ["html", "csv", "vcd", "trace"]) {
    client.messages.length = 0;
    await client.ask("export", { format, side: "b", language: "es" });
    const chunks = client.all("chunk").map(({ text }) => Buffer.from(text));
    const posted = await (await exported(`${format}?side=b&lang=es`)).arrayBuffer();
    expect(Buffer.concat(chunks).toString("latin1")).toBe(Buffer.from(posted).toString("latin1"));
  }

  await client.ask("compare", { variant: null });
  expect((await exported("csv?side=b")).status).toBe(422);
});
