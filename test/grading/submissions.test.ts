import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { pageNames } from "../../sim/grading/gradebook.js";
import { findSubmissions } from "../../sim/platform/node/grading/disk-entries.js";
import { folderWith } from "../support/server.js";
import { MAIN, roll, SPLIT, zip } from "./class.js";

const MOODLE = {
  [`${"José Núñez".normalize("NFD")}_11_assignsubmission_file_/main.ts`]: MAIN,
  "Ana Gil_12_assignsubmission_file/entrega.zip": zip({
    "lab/main.ts": SPLIT,
    "lab/pins.ts": "",
    "__MACOSX/lab/._main.ts": "\0",
  }),
  "Ana Gil_12_assignsubmission_onlinetext/onlinetext.html": "Hola",
  "Ana Gil_13_assignsubmission_file_main (1).ts": MAIN,
  "Luis_14_assignsubmission_file/informe.pdf": "%PDF",
  ".DS_Store": "",
};

test("Moodle's download, unpacked or not, and wrapped in a folder or not", async () => {
  const expected = [
    "Ana Gil|12: entrega.zip/lab/main.ts, entrega.zip/lab/pins.ts",
    "Ana Gil|13: main (1).ts",
    "José Núñez|11: main.ts",
    "Luis|14: There is no firmware among informe.pdf.",
  ];
  expect(await roll(folderWith(MOODLE))).toEqual(expected);
  expect(await roll(folderWith({ "all.zip": zip(MOODLE) }), "all.zip")).toEqual(expected);
  expect(await roll(folderWith({ "wrapper/all.zip": zip(MOODLE) }))).toEqual(expected);
});

test("loose files from Canvas, Blackboard and Brightspace are put back together", async () => {
  const files = {
    "gilana_LATE_4711_9001_main-1.ts": SPLIT,
    "gilana_LATE_4711_9002_pins-1.ts": "",
    "Lab 2_lruiz_attempt_2025-03-01-22-29-43_main.ts": MAIN,
    "Lab 2_lruiz_attempt_2025-03-01-22-29-43.txt": "receipt",
    "77-815 - Eva Sáez-Paz - Mar 1, 2025 1029 PM/main.ts": MAIN,
    "78-815 - Omar Rey - Mar 1, 2025 1030 PM - main.ts": MAIN,
    "index.html": "",
  };
  const expected = [
    "Eva Sáez-Paz|77: main.ts",
    "gilana|4711: main-1.ts, pins.ts",
    "lruiz|lruiz: main.ts",
    "Omar Rey|78: main.ts",
  ];
  const root = folderWith(files);
  expect(await roll(root)).toEqual(expected);
  expect(
    await roll(root, ...new Set(Object.keys(files).map((name) => name.split("/")[0]))),
  ).toEqual(expected);
  expect((await findSubmissions([root], "main.ts", "grades")).skipped).toEqual([
    join(root, "index.html"),
  ]);
});

test("plain files, folders and zips, given one by one or as their folder", async () => {
  const root = folderWith({
    "Ana.ts": MAIN,
    "Bea/main.ts": SPLIT,
    "Bea/pins.ts": "",
    "Ciro/práctica/oven.ts": SPLIT,
    "Ciro/práctica/pins.ts": "",
    "Dora.zip": zip({ "src\\MAIN.TS": MAIN, "../main.ts": "" }),
    "Eloy/": "",
    "Fina.zip": "not a zip",
    "Gael.ts": " \n",
    "grades/grades.csv": "",
  });
  const expected = [
    "Ana: Ana.ts",
    "Bea: main.ts, pins.ts",
    "Ciro: práctica/oven.ts, práctica/pins.ts",
    "Dora: Dora.zip/src/MAIN.TS",
    "Eloy: It is empty.",
    "Fina: Fina.zip: This zip is damaged, or is not a zip.",
    "Gael: Gael.ts: The file is empty.",
  ];
  expect(await roll(root)).toEqual(expected);
  const each = [
    "Ana.ts",
    "Bea/main.ts",
    "Bea",
    "Ciro",
    "Dora.zip",
    "Eloy",
    "Fina.zip",
    "Gael.ts",
    "grades",
  ];
  expect(await roll(root, ...each)).toEqual(expected);
  expect(await roll(root, "Bea")).toEqual([expected[1]]);
  await expect(roll(root, "Nadie")).rejects.toThrow(/no such file or folder/);
  await expect(roll(root, "*.ts")).rejects.toThrow(/give the folder that holds/);
});

test("a class's download, with each student's scenario and drafts", async () => {
  const work = (name) => ({
    [`${name}/main.ts`]: MAIN,
    [`${name}/scenario.yaml`]: "firmware: main.ts",
    [`${name}/main.ts.unsaved.txt`]: "",
  });
  const download = (files) => roll(folderWith({ "class.zip": zip(files) }), "class.zip");
  expect(await download({ ...work("Ana (1)"), ...work("Ana (2)") })).toEqual([
    "Ana (1): main.ts",
    "Ana (2): main.ts",
  ]);
  expect(await download(work("Bea"))).toEqual(["Bea: main.ts"]);
});

test("the class folder itself gives its students, and not its lab or those removed", async () => {
  const root = folderWith({
    "class.json": "{}",
    "lab/main.ts": MAIN,
    "students/01-ana/main.ts": MAIN,
    "removed/02-ben/main.ts": MAIN,
  });
  expect(await roll(root)).toEqual(["01-ana: main.ts"]);
  const later = folderWith({ "class.json": '{ "version": 2 }', "lab/main.ts": MAIN });
  await expect(roll(later)).rejects.toThrow(/format version 2.*\n.*Update irqlab/);
  await expect(roll(later, ".", "lab")).rejects.toThrow(/format version 2/);
});

test("an import finds its file in any letter case, as it did on the student's disk", async () => {
  const root = folderWith({ "Ana/main.ts": SPLIT, "Ana/Pins.ts": "", "Bea.ts": MAIN });
  expect((await roll(root))[0]).toBe("Ana: main.ts, pins.ts");
});

test("a damaged or huge file costs nothing unless the firmware may need it", async () => {
  const huge = " ".repeat(3e5);
  const root = folderWith({
    "Ana/main.ts": MAIN,
    "Ana/pictures.zip": "cut short",
    "Ana/site/bundle.js": huge,
    "Bea/main.ts": SPLIT,
    "Bea/pins.ts": huge,
    "Ciro/notes.ts": MAIN,
    "Ciro/work.zip": "cut short",
  });
  expect(await roll(root)).toEqual([
    "Ana: main.ts",
    expect.stringMatching(/^Bea: pins.ts: The firmware is too large/),
    "Ciro: work.zip: This zip is damaged, or is not a zip.",
  ]);
});

test("a file called main.ts hides nobody else's work", async () => {
  const root = folderWith({ "main.ts": MAIN, "main(1).ts": MAIN, "Ana - main.ts": MAIN });
  expect(await roll(root)).toEqual(["Ana: main.ts", "main: main.ts", "main(1): main(1).ts"]);
  const strays = folderWith({ "main.ts": MAIN, "Ana/main.ts": MAIN, "Bea.ts": MAIN });
  expect(await roll(strays)).toEqual(["Ana: main.ts", "Bea: Bea.ts", "main: main.ts"]);
});

test("of several main files, the lab's is taken, and a tie is refused", async () => {
  const root = folderWith({
    "A/lab1/main.ts": MAIN,
    "A/lab2/main.ts": MAIN,
    "B/x/main.ts": MAIN,
    "B/y/main.ts": MAIN,
    "C/main.ts": MAIN,
    "C/Lab 2.zip": zip({ "main.ts": MAIN }),
    "D/lab2-watchdog/main.ts": MAIN,
    "D/lab2-watchdog - copy/main.ts": MAIN,
  });
  expect(await roll(root)).toEqual([
    "A: lab2/main.ts, lab1/main.ts",
    "B: It is not clear which file is the firmware: x/main.ts, y/main.ts.",
    "C: Lab 2.zip/main.ts, main.ts",
    "D: lab2-watchdog/main.ts, lab2-watchdog - copy/main.ts",
  ]);
});

test.skipIf(process.platform === "win32")("a link to another's work is not followed", async () => {
  const root = folderWith({ "Ana/main.ts": MAIN, "Bea/": "" });
  symlinkSync(join(root, "Ana/main.ts"), join(root, "Bea/main.ts"));
  expect((await roll(root))[1]).toBe("Bea: There is no firmware among main.ts (a link).");
});

test("a zip that unpacks to too much is refused unread", async () => {
  const root = folderWith({ "Ana.ts": MAIN, "Bea.zip": zip({ "main.ts": new Uint8Array(1e6) }) });
  expect((await roll(root))[1]).toMatch(/^Bea: Bea.zip\/main.ts: The firmware is too large/);
});

test("pages have names that any disk accepts and tells apart", () => {
  const students = ["Ana Gil", "ana gil", "Ana Gil 2", "../..", "CON", "Ñu <b>", "é".repeat(300)];
  expect(pageNames(students.map((student) => ({ student, id: "" })))).toEqual(
    ["Ana-Gil", "ana-gil_2", "Ana-Gil-2", "student", "CON_", "Ñu-b", "é".repeat(50)].map(
      (name) => `${name}.html`,
    ),
  );
});
