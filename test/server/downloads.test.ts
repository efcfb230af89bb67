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

test("an early report says so, has the findings that come later, and the reader's numbers", async () => {
  const cwd = folderWith({
    "main.ts": `export default function main(hal) {
      hal.irq.attach("tick", () => hal.busy(2.5));
      hal.tick.start(1500);
    }`,
    "scenario.yaml": `firmware: main.ts
duration: 2s
opening: { paused: true }
expect: { irqs.tick.durationMs.max: { max: 30 } }`,
  });
  const client = await (await startServer(["scenario.yaml"], { cwd })).connect();
  const reportAt = async (atMs, fields) => {
    await goTo(client, atMs);
    client.messages.length = 0;
    await client.ask("export", { format: "html", ...fields });
    return client.all("chunk").reduce((all, { text }) => all + text, "");
  };

  const early = await reportAt(300, {});
  expect(early).toMatch(/exported after 300\sms, and its scenario lasts 2\ss/);
  expect(early).toMatch(/found these.*Heavy ISR/s);
  expect(early).not.toContain("Nothing was found wrong");

  const whole = await reportAt(2000, { language: "es", region: "MX" });
  expect(whole).not.toMatch(/se exportó tras|encontraron esto/);
  expect(whole.match(/>heavy-isr</g)).toHaveLength(1);
  expect(whole).toMatch(/como máximo 30<\/td><td>2\.5/);
  expect(await reportAt(2000, { language: "es" })).toMatch(/como máximo 30<\/td><td>2,5/);
});
