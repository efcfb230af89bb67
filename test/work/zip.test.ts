// "Download my work", and opening what it gave.
import { readFileSync } from "node:fs";
import { strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { findWork } from "../../sim/session/work/read-zip.js";
import { browserStorage, EDITED, LAB, openTab, workIn } from "./tab.js";

const ANSWERS = [
  { key: "handout/1", text: "línea 1\n\n  [x] línea\u20282", question: "What\nhappens?" },
  { key: "sheet/a/1", text: "queue: L21 L31" },
];

const zipOf = (texts) =>
  zipSync(Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, strToU8(text)])));

const open = async (tab, zip) =>
  tab.ask("openWork", { ...(await (await workIn(zip))[0].read()), lab: "panel" });

test("a zip opens on another device, however it was zipped again, and sets aside what was there", async () => {
  const home = await openTab(browserStorage());
  await home.save("main.ts", EDITED);
  await home.ask("draft", {
    name: "main.ts",
    text: "// typed",
    base: home.file("main.ts").revision,
  });
  for (const answer of ANSWERS) await home.ask("answer", answer);
  const zip = await home.zip();
  const members = Object.entries(unzipSync(zip));
  const rezipped = (rename, more = {}) =>
    zipSync({
      ...Object.fromEntries(
        members.flatMap(([name, bytes]) => rename(name).map((to) => [to, bytes])),
      ),
      ...more,
    });
  const forms = [
    zip,
    rezipped((name) => [`Práctica 1\\panel\\${name.replaceAll("/", "\\")}`]),
    // Finder leaves out a hidden folder when the files are selected one by one.
    rezipped((name) => (name.startsWith(".") ? [] : [name, `__MACOSX/._${name}`]), {
      ".DS_Store": new Uint8Array(4),
    }),
    zipSync({ "panel.zip": zip }),
  ];

  const school = await openTab(browserStorage());
  for (const [index, form] of forms.entries()) {
    await school.ask("answer", { key: "handout/9", text: `there before ${index}` });
    await open(school, form);
    expect(school.last("files").files).toMatchObject(
      home.last("files").files.map(({ name, text, draft }) => ({
        name,
        text,
        draft: draft && { text: draft.text, base: draft.base },
      })),
    );
    expect(school.answers()).toEqual(home.answers());
    expect(school.setAside()).toHaveLength(index + 1);
  }
});

test("a zip of format 1 opens on a newer site with the teacher's new copy of what was not changed", async () => {
  const next = {
    ...LAB,
    "scenario.yaml": `${LAB["scenario.yaml"]}# v2\n`,
    "provided/pins.ts": "export {};",
  };
  const tab = await openTab(browserStorage(), { panel: next });
  const zip = readFileSync("test/project/formats-v1/site-work.zip");
  expect((await (await workIn(zip))[0].read()).lab).toBe("panel");
  await open(tab, zip);
  expect(tab.file("main.ts").text).toContain("señal");
  expect(tab.answers()).toEqual({ "handout/1": "se enciende" });
  for (const name of ["scenario.yaml", "provided/pins.ts"])
    expect(tab.file(name).text).toBe(next[name]);
});

test("a class's zip offers each student's work", async () => {
  const found = await workIn(
    zipOf({
      "Ana Pérez/main.ts": "// Ana",
      "Ana Pérez/scenario.yaml": "firmware: main.ts",
      "Ana Pérez/runs/scenario.yaml": "firmware: ../main.ts",
      "Ben/main.ts": "\ufeff// Ben",
      "Ben/answers.txt": "[handout/1] Why?\r\n    because\r\n",
      "Ben/provided/pins.ts": "// changed",
    }),
  );
  expect(found.map(({ folder }) => folder)).toEqual(["Ana Pérez", "Ben"]);
  expect(await found[1].read()).toEqual({
    files: { "main.ts": "// Ben" },
    drafts: {},
    answers: [{ key: "handout/1", question: "Why?", text: "because" }],
    starter: {},
  });
});

test("a bad or huge zip is refused with its cause", async () => {
  const read = async (zip) => (await workIn(zip))[0].read();
  const good = zipOf(LAB);
  await expect(read(strToU8("a PDF"))).rejects.toThrow("is not a zip");
  await expect(read(good.subarray(0, good.length / 2))).rejects.toThrow("damaged");
  await expect(read(zipOf({ "notes.txt": "" }))).rejects.toThrow(
    "no firmware, scenario or answers",
  );
  await expect(read(zipSync({ "main.ts": Uint8Array.of(0x2f, 0xf1) }))).rejects.toThrow(
    "not UTF-8",
  );
  await expect(read(zipOf({ "main.ts": " ".repeat(5 << 20) }))).rejects.toThrow(
    "200 files or 4 MB",
  );
  await expect(findWork("film.zip", 2 ** 32, () => expect.unreachable())).rejects.toThrow("32 MB");
});

test("a refused name changes nothing, and a scenario that does not load cannot lock the lab", async () => {
  const tab = await openTab(browserStorage());
  await tab.save("main.ts", EDITED);
  await expect(open(tab, zipOf({ ...LAB, "con.ts": "" }))).rejects.toThrow("con.ts");
  expect([tab.file("main.ts").text, tab.setAside()]).toEqual([EDITED, []]);

  await open(tab, zipOf({ ...LAB, "scenario.yaml": "devices: [" }));
  expect(tab.last("problems").problems).toMatchObject([{ file: "scenario.yaml" }]);
  expect(tab.file("scenario.yaml").text).toBe("devices: [");
});
