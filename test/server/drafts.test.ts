// Whoever types, and from wherever, no text is lost and no error is out of date.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  connectTo,
  FIRMWARE,
  fileOf,
  openSession,
  PANEL,
  read,
  reopen,
  SCENARIO,
} from "../live/panel.js";
import { folderWith, startServer } from "../support/server.js";

const LED = { type: "led", pin: "D10" };

async function editOf(client, name, text, more = {}) {
  return { name, text, base: (await fileOf(client, name)).revision, ...more };
}

const placesOfProblems = async (client, count) => {
  const { draftProblems } = await client.until(
    "files",
    (files) => files.draftProblems?.length === count,
  );
  return draftProblems.map(({ file }) => file);
};

test("an edit never replaces a draft that its author has not seen", async () => {
  const student = await openSession();
  const teacher = connectTo(student.session);
  const hers = await editOf(student, "main.ts", `${FIRMWARE}// hers`, { seen: null });
  const his = { ...hers, text: `${FIRMWARE}// his` };
  await student.ask("draft", { ...hers, text: `${FIRMWARE}// h` });
  await student.ask("draft", hers);
  for (const type of ["draft", "save"]) {
    await expect(teacher.ask(type, his)).rejects.toMatchObject({ code: "conflict" });
  }
  await teacher.ask("discard", { name: "main.ts", seen: null });
  const { draft, text } = await fileOf(teacher, "main.ts");
  expect([draft.text, text]).toEqual([hers.text, FIRMWARE]);

  await teacher.ask("draft", { ...his, seen: draft.revision });
  const { keptAs } = await student.ask("save", { ...hers, overwrite: true });
  expect([keptAs, "main.ts"].map((name) => read(student.folder, name))).toEqual([
    his.text,
    hers.text,
  ]);
});

test("for a client that does not say what it has seen, another's draft is kept beside", async () => {
  const first = await openSession();
  const edit = await editOf(first, "main.ts", "// first");
  await first.ask("draft", edit);
  await connectTo(first.session).ask("draft", { ...edit, text: "// second" });
  expect(read(first.folder, "main.conflict-1.ts")).toBe("// first");
});

test("two servers on one folder show each other's drafts, and only one of two saves wins", async () => {
  const cwd = folderWith(PANEL);
  const serve = async () => (await startServer(["scenario.yaml"], { cwd })).connect();
  const clients = await Promise.all([serve(), serve()]);
  const [a, b] = clients;
  await a.until("state");
  await b.until("state");
  const edit = await editOf(b, "main.ts", `${FIRMWARE}// a`, { seen: null });
  await a.ask("draft", edit);
  await b.until("files", ({ files }) => files[0].draft?.text === edit.text);
  await expect(b.ask("draft", { ...edit, text: "// b" })).rejects.toMatchObject({
    code: "conflict",
  });

  for (let round = 0; round < 5; round++) {
    const name = `new${round}.ts`;
    const saves = clients.map((client, index) =>
      client.ask("save", { name, text: `// ${index}`, base: null }),
    );
    const outcomes = (await Promise.allSettled(saves)).map(({ status }) => status);
    expect(outcomes.toSorted()).toEqual(["fulfilled", "rejected"]);
    expect(read(cwd, name)).toBe(`// ${outcomes.indexOf("fulfilled")}`);
  }
});

test("a draft's problems follow the other files, and outlive the server", async () => {
  const first = await openSession({ ...PANEL, "word.ts": "" });
  const importing = (name) =>
    `import { ${name} } from "./word.js";\nconsole.log(${name});\n${FIRMWARE}`;
  await first.ask("draft", await editOf(first, "main.ts", importing("word")));
  expect(await placesOfProblems(first, 1)).toEqual(["main.ts"]);
  await first.ask("draft", await editOf(first, "word.ts", "export const word = 1;"));
  expect(await placesOfProblems(first, 0)).toEqual([]);
  await first.ask("discard", { name: "word.ts" });
  expect(await placesOfProblems(first, 1)).toEqual(["main.ts"]);
  first.session.close();

  const second = await reopen(first.folder);
  await fileOf(second, "main.ts");
  expect(await placesOfProblems(second, 1)).toEqual(["main.ts"]);
  writeFileSync(join(first.folder, "word.ts"), "export const word = 2;");
  expect(await placesOfProblems(second, 0)).toEqual([]);
});

test("a part added while the firmware is broken is on the board", async () => {
  const client = await openSession();
  await client.ask("save", await editOf(client, "main.ts", "export default ("));
  await client.ask("wire", { devices: { led1: LED } });
  expect(client.last("bench").scenario.devices.led1).toMatchObject(LED);
  await client.until("state", ({ devices, marks }) => devices.led1 && marks.length > 0);
  expect(client.last("problems").problems).toMatchObject([{ file: "main.ts" }]);
});

test("wiring reaches the scenario's unsaved text, or is refused with nothing written", async () => {
  const client = await openSession();
  const wire = () => client.ask("wire", { devices: { led1: LED } });
  const refusals = {
    "have a mistake": `${SCENARIO}seed: [`,
    "already add a part named led1": SCENARIO.replace(
      "  heat:",
      "  led1: { type: led, pin: D5 }\n$&",
    ),
  };
  for (const [reason, text] of Object.entries(refusals)) {
    await client.ask("draft", await editOf(client, "scenario.yaml", text));
    await expect(wire()).rejects.toThrow(reason);
    expect(await fileOf(client, "scenario.yaml")).toMatchObject({
      text: SCENARIO,
      draft: { text },
    });
  }

  await client.ask("draft", await editOf(client, "scenario.yaml", `${SCENARIO}seed: 9\n`));
  await wire();
  const { text, base, revision } = (await fileOf(client, "scenario.yaml")).draft;
  await client.ask("save", { name: "scenario.yaml", text, base, seen: revision });
  expect(client.last("bench").scenario).toMatchObject({ seed: 9, devices: { led1: LED } });
});

test("an upload that is refused leaves nothing in the folder", async () => {
  const client = await openSession();
  const upload = (name, text) => client.ask("save", { name, text, base: null, open: true });
  await expect(upload("run.yaml", "firmware: [")).rejects.toMatchObject({
    code: "load",
    problems: [{ file: "run.yaml", line: 1 }],
  });
  await expect(upload("run.yaml", "firmware: ../main.ts")).rejects.toThrow("--root");
  await expect(upload("scenario.yaml", "firmware: main.ts")).rejects.toThrow("exists");
  expect(readdirSync(client.folder).sort()).toEqual(Object.keys(PANEL));
  await upload("run.yaml", "firmware: main.ts");
  expect(client.last("bench").scenarioFile).toBe("run.yaml");
});

test("a Latin-1 source is named as such, and is never written back", async () => {
  const client = await openSession({ ...PANEL, "notes.ts": Buffer.from("\n// señal", "latin1") });
  const problem = { file: "notes.ts", line: 2, cause: expect.stringContaining("Latin-1") };
  expect(await fileOf(client, "notes.ts")).toMatchObject({ readOnly: true, unreadable: problem });
  const edit = { name: "notes.ts", text: "// se\uFFFDal", base: null, overwrite: true };
  await expect(client.ask("save", edit)).rejects.toMatchObject({ problems: [problem] });
  expect(readFileSync(join(client.folder, "notes.ts"), "latin1")).toBe("\n// señal");
});

test.skipIf(process.platform === "win32")(
  "a save that does not fit keeps the old file",
  async () => {
    // The shell limits each file to a few kilobytes, as a nearly full disk would.
    const launcher = ["sh", "-c", 'ulimit -f 4; exec "$0" "$@"'];
    const server = await startServer(["scenario.yaml"], { cwd: folderWith(PANEL), launcher });
    const client = await server.connect();
    await client.until("state");
    const edit = await editOf(client, "main.ts", `${FIRMWARE}// ${"x".repeat(6000)}`);
    for (const type of ["draft", "save"]) {
      await expect(client.ask(type, edit)).rejects.toThrow(/^main.ts: This could not be written/);
    }
    expect(await fileOf(client, "main.ts")).toMatchObject({ text: FIRMWARE, draft: null });
  },
);

test("a corrected firmware name does not come back while the scenario's draft has another mistake", async () => {
  const client = await openSession();
  const misnamed = SCENARIO.replace("main.ts", "mian.ts");
  const saved = await client.ask("save", await editOf(client, "scenario.yaml", misnamed));
  expect(JSON.stringify(saved.problems)).toContain("mian.ts");
  const draft = { name: "scenario.yaml", text: `${SCENARIO}\nseed: [`, base: saved.revision };
  const { problems } = await client.ask("draft", draft);
  expect(problems.map(({ file }) => file)).toEqual(["scenario.yaml"]);
});
