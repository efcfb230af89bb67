import * as fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  connectTo,
  FIRMWARE,
  fileOf,
  goTo,
  openSession,
  PANEL,
  read,
  reopen,
  SCENARIO,
} from "../live/panel.js";
import { folderWith } from "../support/server.js";

const marking = (text) => FIRMWARE.replace('"first"', JSON.stringify(text));
const marked = (client, text) => client.until("state", ({ marks }) => marks[0]?.text === text);
const tree = (folder) => fs.readdirSync(folder, { recursive: true }).sort();

test("it reloads on a save to an import or the scenario, in place or by rename", async () => {
  const main = `import { word } from "./lib/word.js";\n${FIRMWARE.replace('"first"', "word")}`;
  const word = (text) => `export const word = "${text}";`;
  const client = await openSession({ ...PANEL, "main.ts": main, "lib/word.ts": word("one") });
  const path = (name) => join(client.folder, name);
  await marked(client, "one");
  for (const text of ["two", "three"]) {
    fs.writeFileSync(path("lib/word.tmp"), word(text));
    fs.renameSync(path("lib/word.tmp"), path("lib/word.ts"));
    await marked(client, text);
  }
  await client.ask("params", { params: { workMs: 2, other: true } });
  fs.writeFileSync(path("scenario.yaml"), SCENARIO.replace("workMs: 1", "workMs: 3"));
  const { scenario } = await client.next("bench");
  expect(scenario.params).toEqual({ workMs: 3, other: true });
});

test("while files are broken the last good run goes on, and the next edit fixes it", async () => {
  const client = await openSession();
  const { run } = client.last("bench");
  const broken = async (name, text) => {
    const told = client.next("error");
    fs.writeFileSync(join(client.folder, name), text);
    return told;
  };
  expect(await broken("main.ts", `import "./later.js";\n${marking("fixed")}`)).toMatchObject({
    code: "load",
    problems: [{ file: "main.ts", line: 1 }],
  });
  expect(connectTo(client.session).last("problems").problems).toHaveLength(1);
  expect((await client.next("state")).run).toBe(run);
  fs.writeFileSync(join(client.folder, "later.ts"), "");
  await marked(client, "fixed");
  expect(client.last("problems").problems).toEqual([]);

  const { problems } = await broken("scenario.yaml", SCENARIO.replace("D9", "D99"));
  expect(problems).toMatchObject([{ file: "scenario.yaml", line: 7 }]);
});

test("problems name their files from the scenario's folder", async () => {
  const scenario = SCENARIO.replace("main.ts", "src/main.ts");
  const client = await openSession({ "scenario.yaml": scenario, "src/main.ts": FIRMWARE });
  expect((await fileOf(client, "src/main.ts")).place).toBe("main.ts");
  const edit = { name: "src/main.ts", text: "export default (", base: null };
  const problems = [{ file: "src/main.ts" }];
  expect(await client.ask("draft", edit)).toMatchObject({ problems });
  await expect(client.ask("save", edit)).rejects.toMatchObject({ code: "conflict", problems });
  expect(await client.ask("save", { ...edit, overwrite: true })).toMatchObject({ problems });
  await expect(client.ask("compare", { variant: {} })).rejects.toMatchObject({ code: "load" });
});

test("a draft is checked without running, and outlives the server", async () => {
  const first = await openSession();
  const { revision } = await fileOf(first, "main.ts");
  const text = FIRMWARE.replace("hal.tick.start(20);", "setTimeout(() => {}, 20);");
  const { problems } = await first.ask("draft", { name: "main.ts", text, base: revision });
  expect(problems).toMatchObject([{ file: "main.ts", line: 11 }]);
  await first.ask("draft", { name: "nuevo módulo.ts", text: "// ñ", base: null });
  expect(first.all("bench")).toHaveLength(1);
  first.session.close();

  const second = await reopen(first.folder);
  expect(await fileOf(second, "main.ts")).toMatchObject({ text: FIRMWARE, draft: { text } });
  expect(await fileOf(second, "nuevo módulo.ts")).toMatchObject({
    revision: null,
    draft: { text: "// ñ" },
  });
  await second.ask("discard", { name: "main.ts" });
  expect((await fileOf(second, "main.ts")).draft).toBeNull();
});

test("a save that clashes with a change on disk loses neither text", async () => {
  const client = await openSession();
  const edit = {
    name: "main.ts",
    text: marking("page"),
    base: (await fileOf(client, "main.ts")).revision,
  };
  fs.writeFileSync(join(client.folder, "main.ts"), marking("disk"));
  await expect(client.ask("save", edit)).rejects.toMatchObject({ code: "conflict" });
  expect(await fileOf(client, "main.ts")).toMatchObject({
    text: marking("disk"),
    draft: { text: edit.text },
  });

  const { keptAs, revision } = await client.ask("save", { ...edit, overwrite: true });
  expect(read(client.folder, keptAs)).toBe(marking("disk"));
  expect(await fileOf(client, "main.ts")).toMatchObject({ text: edit.text, revision, draft: null });
  await marked(client, "page");
});

test("a scenario that does not load stays a draft", async () => {
  const client = await openSession();
  const edit = {
    name: "scenario.yaml",
    text: "firmware: [",
    base: (await fileOf(client, "scenario.yaml")).revision,
  };
  await expect(client.ask("save", edit)).rejects.toMatchObject({
    code: "load",
    problems: [{ line: 1 }],
  });
  expect(await fileOf(client, "scenario.yaml")).toMatchObject({
    text: SCENARIO,
    draft: { text: edit.text },
  });
});

test("a fix saved with replay meets the same inputs", async () => {
  const client = await openSession();
  await client.ask("input", { step: { stall: "reading", for: "300ms" } });
  expect((await goTo(client, 2000)).resets).toHaveLength(1);
  const text = FIRMWARE.replace("start(250)", "start(500)");
  await client.ask("save", {
    name: "main.ts",
    text,
    base: (await fileOf(client, "main.ts")).revision,
    replay: true,
  });
  const { resets, events } = await client.until(
    "state",
    ({ atMs, run }) => atMs === 2000 && run === client.last("bench").run,
  );
  expect(resets).toEqual([]);
  expect(events.reading.durationMs.max).toBeGreaterThan(300);
});

test("nothing is written outside the folder, by name or by link", async () => {
  const outside = folderWith({ "other.ts": "// theirs" });
  const client = await openSession();
  fs.symlinkSync(outside, join(client.folder, "out"), "junction");
  fs.symlinkSync(outside, join(client.folder, ".irqlab"), "junction");
  const names = [
    "../a.ts",
    join(outside, "a.ts"),
    "out/a.ts",
    "out/other.ts",
    "a/../../a.ts",
    "..\\a.ts",
    ".hidden.ts",
    "a.sh",
    "a\0.ts",
  ];
  for (const name of names) {
    for (const type of ["save", "draft"]) {
      const edit = { name, text: "//", base: null };
      await expect(client.ask(type, edit), `${type} ${name}`).rejects.toMatchObject({
        code: "invalid",
      });
    }
  }
  await expect(client.ask("draft", { name: "main.ts", text: "//", base: null })).rejects.toThrow(
    "link",
  );
  await expect(client.ask("record", { name: "out/run.yaml" })).rejects.toThrow(
    "not a source file inside",
  );
  expect(tree(outside)).toEqual(["other.ts"]);
  expect(read(outside, "other.ts")).toBe("// theirs");
});

test("a bundled lab is copied by the first edit and by nothing else", async () => {
  const dir = join(folderWith(), "copies");
  const client = await openSession({}, { scenario: "boiler", dir });
  const main = await fileOf(client, "main.ts");
  await client.ask("params", { params: { isr: "heavy" } });
  await client.ask("compare", { variant: { params: { isr: "enqueue" } } });
  await client.ask("record");
  await client.ask("draft", { name: "main.ts", text: main.text, base: main.revision });
  await expect(client.ask("params", { params: { isr: "hevy" } })).rejects.toThrow('"heavy"');
  const mistyped = { params: { isr: "Heavy" } };
  await expect(client.ask("params", mistyped)).rejects.toThrow('"heavy"');
  await expect(client.ask("compare", { variant: mistyped })).rejects.toThrow('"heavy"');
  expect(fs.existsSync(dir)).toBe(false);

  await client.ask("save", { name: "main.ts", text: FIRMWARE, base: main.revision });
  expect(read(dir, "boiler/main.ts")).toBe(FIRMWARE);
  expect(client.last("files")).toMatchObject({ bundled: false, folder: join(dir, "boiler") });
  expect((await client.ask("original", { name: "main.ts" })).text).toBe(main.text);
  expect((await client.ask("labs")).labs).toContainEqual(
    expect.objectContaining({ name: "boiler", copied: true }),
  );
  await marked(await openSession({}, { scenario: "boiler", dir }), "first");
});

test("a saved run opens, and so does the way back from a lab", async () => {
  const client = await openSession();
  await client.ask("input", { step: { press: "up" } });
  await client.until("state", ({ devices }) => devices.lamp.active);
  await client.ask("record", { name: "runs/one.yaml" });
  await expect(client.ask("record", { name: "runs/one.yaml" })).rejects.toThrow("exists");
  await client.ask("open", { lab: "boiler" });
  expect(client.last("bench").lab).toBe("boiler");
  expect((await client.ask("labs")).files).toContain("~/runs/one.yaml");

  await client.ask("open", { file: "~/runs/one.yaml" });
  expect(client.last("bench")).toMatchObject({ lab: null, firmwareFile: "main.ts" });
  await client.next("state", ({ devices }) => devices.lamp.active);
  await expect(client.ask("open", { file: "missing.yaml" })).rejects.toThrow("missing");
  expect(client.session.project.scenarioFile).toBe("runs/one.yaml");
});

test("a second firmware file runs as side b, and reloads too", async () => {
  const client = await openSession({
    ...PANEL,
    "other.ts": marking("b"),
    "bad.ts": "export default (",
  });
  await expect(client.ask("compare", { variant: { firmware: "bad.ts" } })).rejects.toMatchObject({
    problems: [{ file: "bad.ts" }],
  });
  await client.ask("compare", { variant: { firmware: "other.ts" } });
  await client.until(
    "state",
    ({ marks, b }) => marks[0]?.text === "first" && b?.marks[0]?.text === "b",
  );
  fs.writeFileSync(join(client.folder, "other.ts"), marking("c"));
  await client.until("state", ({ b }) => b?.marks[0]?.text === "c");
});

test("wiring is written to the scenario, and a device in use needs consent to go", async () => {
  const client = await openSession();
  await client.ask("wire", { devices: { down: { type: "button", pin: "D3", bounce: 2 } } });
  expect(client.last("bench").scenario.devices.down).toMatchObject({
    type: "button",
    pin: "D3",
    bounce: 2,
  });
  const wired = read(client.folder, "scenario.yaml");
  await expect(client.ask("wire", { devices: { heat: { pin: "D4" } } })).rejects.toThrow("digital");
  await expect(client.ask("wire", { devices: { up: null } })).rejects.toMatchObject({
    code: "in-use",
  });
  expect(read(client.folder, "scenario.yaml")).toBe(wired);
  await client.ask("wire", { devices: { up: null }, prune: true });
  expect(client.last("bench").scenario.probes).toEqual({});
});

test("checks follow the chosen params, and a removed part takes its checks with it", async () => {
  const conditional =
    "expectWhen:\n  - { params: { workMs: 2 }, expect: { devices.heat.activations: 0 } }\n";
  const client = await openSession({ ...PANEL, "scenario.yaml": SCENARIO + conditional });
  const remove = (prune) => client.ask("wire", { devices: { heat: null }, prune });
  await expect(remove(false)).rejects.toMatchObject({ code: "in-use" });
  await client.ask("params", { params: { workMs: 2 } });
  expect((await client.ask("check")).report.expectations).toHaveLength(1);
  await remove(true);
  expect(read(client.folder, "scenario.yaml")).not.toContain("heat");
});
