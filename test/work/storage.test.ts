// Work outlives a tab, another tab, a full disk and a new version of the site.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { browserStorage, EDITED, LAB, openTab } from "./tab.js";

const ANSWER = { key: "handout/1", text: "se enciende", question: "What happens?" };

test("work stored in format 1 opens whole", async () => {
  const records = JSON.parse(readFileSync("test/project/formats-v1/site-work.json", "utf8"));
  const texts = Object.entries(records).map(([path, work]) => [path, JSON.stringify(work)]);
  const tab = await openTab(browserStorage(Object.fromEntries(texts)));
  expect(tab.file("lib/señal.ts")).toMatchObject({
    text: "export const A = 1;\n",
    draft: { text: "export const A = 2;\n" },
  });
  expect(tab.answers()).toEqual({ "handout/1": "se enciende" });
  expect(tab.work()).toMatchObject({ failure: null, outdated: [] });
  expect(tab.setAside()).toMatchObject([
    { lab: "panel", files: ["main.ts"], setAside: { reason: "startedAgain", atMs: 1800000000000 } },
  ]);
});

test("two tabs never overwrite each other, even if neither hears of the other", async () => {
  const storage = browserStorage();
  const [first, second] = [await openTab(storage), await openTab(storage)];
  storage.notifies = false;
  await first.save("main.ts", EDITED);
  await first.ask("answer", ANSWER);
  await first.ask("wire", { devices: { down: { type: "button", pin: "D3" } } });
  await expect(second.save("main.ts", "// second")).rejects.toMatchObject({ code: "conflict" });
  await second.ask("answer", { key: "handout/2", text: "two" });
  await second.ask("wire", { devices: { left: { type: "button", pin: "D4" } } });

  const reloaded = await openTab(storage);
  expect(reloaded.file("main.ts")).toMatchObject({ text: EDITED, draft: { text: "// second" } });
  expect(reloaded.answers()).toEqual({ "handout/1": ANSWER.text, "handout/2": "two" });
  expect(reloaded.file("scenario.yaml").text).toMatch(/down:.*left:/s);
});

test("with full storage the work goes on, and is stored beside another tab's once there is room", async () => {
  const storage = browserStorage();
  const [tab, other] = [await openTab(storage), await openTab(storage)];
  storage.writeError = "QuotaExceededError";
  await tab.save("main.ts", EDITED);
  await tab.until("state", ({ marks }) => marks[0]?.text === "señal");
  expect(tab.work()).toMatchObject({ failure: "full", saved: [{ isStored: false }] });
  expect(strFromU8(unzipSync(await tab.zip())["main.ts"])).toBe(EDITED);

  storage.writeError = null;
  await other.ask("answer", ANSWER);
  await tab.until("files", ({ work }) => work.failure === null);
  const reloaded = await openTab(storage);
  expect(reloaded.file("main.ts").text).toBe(EDITED);
  expect(reloaded.setAside()).toMatchObject([{ setAside: { reason: "otherTab" }, answers: 1 }]);
});

test("refused storage is said before anything is typed, and a later format is never replaced", async () => {
  const later = JSON.stringify({ version: 2, lab: "panel" });
  const storage = browserStorage({ "/work/panel": later });
  storage.readError = "SecurityError";
  const tab = await openTab(storage);
  expect(tab.work().failure).toBe("refused");
  await tab.ask("answer", ANSWER);
  storage.readError = null;
  await tab.ask("answer", { key: "handout/2", text: "two" });
  await tab.until("files", ({ work }) => work.failure === "newer");
  expect(tab.work().saved).toMatchObject([{ answers: 2, isStored: false }]);
  expect([...storage.records.values()]).toEqual([later]);
});

test("a new version gives the teacher's new files, and keeps those that the student changed", async () => {
  const storage = browserStorage();
  const before = await openTab(storage);
  await before.save("main.ts", EDITED);
  await before.ask("answer", ANSWER);
  const next = Object.fromEntries(
    Object.entries(LAB).map(([name, text]) => [
      name,
      `${text}${name.endsWith("ts") ? "//" : "#"} v2\n`,
    ]),
  );
  const tab = await openTab(storage, { panel: next });
  for (const name of ["scenario.yaml", "provided/pins.ts"])
    expect(tab.file(name).text).toBe(next[name]);
  expect(tab.file("main.ts").text).toBe(EDITED);
  expect(tab.work().outdated).toEqual(["main.ts"]);

  await tab.ask("updateStarter", { name: "main.ts", take: true });
  expect(tab.file("main.ts").text).toBe(next["main.ts"]);
  expect(tab.answers()).toEqual({ "handout/1": ANSWER.text });
  await tab.ask("restoreWork", { lab: "panel", saved: tab.setAside()[0].id });
  await tab.ask("updateStarter", { name: "main.ts", take: false });
  expect([tab.file("main.ts").text, tab.work().outdated]).toEqual([EDITED, []]);

  const renamed = await openTab(storage, { "panel-2": next });
  const old = renamed.work().saved.find(({ setAside }) => !setAside);
  expect(old).toMatchObject({ lab: "panel", isOnSite: false, files: ["main.ts"], answers: 1 });
  expect(Object.keys(unzipSync(await renamed.zip(old.id)))).toContain("main.ts");
  await renamed.ask("restoreWork", { lab: "panel-2", saved: old.id });
  expect([renamed.file("main.ts").text, renamed.answers()["handout/1"]]).toEqual([
    EDITED,
    ANSWER.text,
  ]);
});

test("edits that were never run meet a new version as saved ones do", async () => {
  const next = { panel: { ...LAB, "main.ts": `${LAB["main.ts"]}// v2\n` } };
  const typedBefore = async () => {
    const storage = browserStorage();
    const before = await openTab(storage);
    await before.ask("draft", {
      name: "main.ts",
      text: EDITED,
      base: before.file("main.ts").revision,
    });
    expect(before.work().outdated).toEqual([]);
    const tab = await openTab(storage, next);
    expect(tab.work().outdated).toEqual(["main.ts"]);
    return tab;
  };

  const taking = await typedBefore();
  await taking.ask("updateStarter", { name: "main.ts", take: true });
  expect(taking.file("main.ts")).toMatchObject({ text: next.panel["main.ts"], draft: null });
  await taking.ask("restoreWork", { lab: "panel", saved: taking.setAside()[0].id });
  expect(taking.file("main.ts").draft.text).toBe(EDITED);

  const keeping = await typedBefore();
  await keeping.ask("updateStarter", { name: "main.ts", take: false });
  await keeping.until("files", ({ work }) => work.outdated.length === 0);
  const { draft, revision } = keeping.file("main.ts");
  expect(draft).toMatchObject({ text: EDITED, base: revision });
});

test("a corrected exercise keeps the student's variant", async () => {
  const text = readFileSync("firmware/labs/exercise-boiler/scenario.yaml", "utf8");
  const storage = browserStorage();
  const before = await openTab(storage, { panel: { "scenario.yaml": text } });
  await before.save("scenario.yaml", `${text}Seed: 7 # mine\n`);
  const corrected = `# v2\n${text}`;
  const tab = await openTab(storage, { panel: { "scenario.yaml": corrected } });
  await tab.ask("updateStarter", { name: "scenario.yaml", take: true });
  expect(tab.file("scenario.yaml").text).toBe(`${corrected}seed: 7\n`);
  expect(tab.work().outdated).toEqual([]);
});

test("a corrected scenario can be taken while one's own firmware is kept", async () => {
  const storage = browserStorage();
  const before = await openTab(storage);
  await before.save("main.ts", EDITED);
  await before.save("scenario.yaml", `${LAB["scenario.yaml"]}# rewired\n`);
  const corrected = `${LAB["scenario.yaml"]}# v2\n`;
  const next = { ...LAB, "main.ts": `${LAB["main.ts"]}// v2\n`, "scenario.yaml": corrected };
  const tab = await openTab(storage, { panel: next });
  await tab.ask("updateStarter", { name: "scenario.yaml", take: true });
  expect([tab.file("scenario.yaml").text, tab.file("main.ts").text]).toEqual([corrected, EDITED]);
  expect(tab.work().outdated).toEqual(["main.ts"]);
});

test("a lab's name may be typed with no accents, capitals or hyphens, unless two labs fit", async () => {
  const labs = { panel: LAB, "Semáforo-1": LAB, año: LAB, ano: LAB };
  const tab = await openTab(browserStorage(), labs);
  for (const [typed, lab] of [
    ["semaforo 1", "Semáforo-1"],
    ["año".normalize("NFD"), "año"],
    ["ano", "ano"],
  ]) {
    await tab.ask("open", { lab: typed });
    expect(tab.work().lab).toBe(lab);
  }
  await expect(tab.ask("open", { lab: "ANO" })).rejects.toThrow("renamed or removed");
});

test("starting again sets the work aside until it is deleted", async () => {
  const storage = browserStorage();
  const tab = await openTab(storage);
  await tab.save("main.ts", EDITED);
  await tab.ask("draft", { name: "new.ts", text: "// typed", base: null });
  await tab.ask("answer", ANSWER);
  await expect(tab.ask("deleteWork", { saved: "/work/panel" })).rejects.toThrow(
    "cannot be deleted",
  );
  await tab.ask("startAgain");
  expect([tab.file("main.ts").text, tab.file("new.ts"), tab.answers()]).toEqual([
    LAB["main.ts"],
    undefined,
    {},
  ]);
  expect((await tab.ask("labs")).labs).toMatchObject([{ copied: false }]);
  expect(tab.work().saved).toMatchObject([{ files: ["main.ts", "new.ts"], answers: 1 }]);
  await tab.ask("deleteWork", { saved: tab.setAside()[0].id });
  expect([...storage.records.values()].join()).not.toMatch(/señal|typed|enciende/);
});

test("firmware that is misspelt in the scenario is told with its line, as it is typed and when saved", async () => {
  const tab = await openTab(browserStorage());
  const [name, text] = ["scenario.yaml", LAB["scenario.yaml"].replace("main.ts", "mian.ts")];
  const problems = [{ file: name, line: 2, remedy: expect.stringContaining("main.ts") }];
  const base = tab.file(name).revision;
  expect(await tab.ask("draft", { name, text, base })).toMatchObject({ problems });
  expect(await tab.save(name, text)).toMatchObject({ problems });
});
