// A link that holds a run.
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { revisionOf } from "../../sim/files/revision.js";
import { readFragment, writeFragment } from "../../sim/session/work/share-link.js";
import { browserStorage, EDITED, LAB, openTab } from "./tab.js";

const FORMAT_1 = readFileSync("test/project/formats-v1/shared-run.txt", "utf8").trim();
const MINE = `${LAB["main.ts"]}// mine\n`;

async function opened(tab, fragment) {
  await tab.ask("openShared", { fragment });
  const { run } = tab.last("bench");
  return tab.until("state", (state) => state.run === run && state.playback.status === "paused");
}

test("a link replays the very run, without the answers, and leaves one's own work alone", async () => {
  const sender = await openTab(browserStorage());
  await sender.save("main.ts", EDITED);
  await sender.ask("answer", { key: "handout/1", text: "private" });
  await sender.ask("draft", { name: "notes.ts", text: "// private", base: null });
  await sender.ask("wire", { devices: { up: { bounce: 3 } } });
  await sender.ask("params", { params: { workMs: 7 } });
  await sender.ask("input", { step: { press: "up", hold: "5ms" } });
  await sender.ask("input", { step: { stall: "reading", for: "300ms" } });
  await sender.ask("compare", { variant: { params: { workMs: 2 } } });
  await sender.until("state", ({ resets, b }) => resets.length > 0 && b?.resets.length > 0);
  await sender.ask("pause");
  const { fragment } = await sender.ask("share");
  expect(JSON.stringify(readFragment(fragment))).not.toContain("private");

  const storage = browserStorage();
  const tab = await openTab(storage);
  await tab.save("main.ts", MINE);
  const stored = new Map(storage.records);
  await opened(tab, fragment);
  for (const side of ["a", "b"]) {
    const report = await tab.ask("report", { side });
    expect(report.resets).toHaveLength(1);
    expect(report).toEqual(await sender.ask("report", { side }));
  }
  expect(tab.work().shared).toEqual({ isSameVersion: true });
  expect(storage.records).toEqual(stored);

  // What is typed while it is open is not lost either.
  await tab.save("main.ts", `${EDITED}// tried\n`);
  await tab.ask("answer", { key: "handout/1", text: "my answer" });
  await tab.ask("leaveShared", { keep: false });
  expect([tab.file("main.ts").text, tab.work().shared]).toEqual([MINE, null]);
  expect(tab.answers()).toEqual({ "handout/1": "my answer" });
  expect(tab.setAside()).toMatchObject([{ setAside: { reason: "shared" }, answers: 0 }]);

  await opened(tab, fragment);
  await tab.ask("leaveShared", { keep: true });
  expect([tab.file("main.ts").text, tab.answers()["handout/1"]]).toEqual([EDITED, "my answer"]);
  expect(tab.setAside().map(({ setAside }) => setAside.reason)).toEqual(["shared", "replaced"]);
});

test("a link carries an edited model, and so does one's work", async () => {
  const model = (litres) =>
    `export default (part) => part.onStep({ press: () => part.show("litres", ${litres}) });`;
  const labs = {
    tank: {
      "main.ts": "export default () => {};",
      "tank.ts": model(1),
      "scenario.yaml": "firmware: main.ts\ndevices: { tank: { type: custom, model: tank.ts } }\n",
    },
  };
  const sender = await openTab(browserStorage(), labs);
  await sender.save("tank.ts", model(2));
  await sender.ask("input", { step: { press: "tank" } });
  await sender.until("state", ({ devices }) => devices.tank.values?.litres);
  await sender.ask("pause");
  const tab = await openTab(browserStorage(), labs);
  await opened(tab, (await sender.ask("share")).fragment);
  const report = await tab.ask("report");
  expect(report.devices.tank.values.litres.last).toBe(2);
  expect(report).toEqual(await sender.ask("report"));
  expect(Object.values(unzipSync(await sender.zip())).map((file) => strFromU8(file))).toContain(
    model(2),
  );
});

test("a link of format 1 opens, and says so when the site is no longer the same", async () => {
  const tab = await openTab(browserStorage(), {
    panel: { ...LAB, "provided/pins.ts": "export {};" },
  });
  const state = await opened(tab, FORMAT_1);
  expect(state).toMatchObject({ atMs: 300, serial: "on", marks: [{ text: "señal" }] });
  expect(tab.work().shared).toEqual({ isSameVersion: false });

  const run = { ...readFragment(FORMAT_1), starter: {} };
  const refusals = [
    [{ lab: "gone" }, 'no lab "gone"'],
    [{ inputs: [{ at: "1ms", press: "gone" }] }, "do not load"],
    [{ irqlab: "0.9.0", scenarioFile: "gone.yaml" }, "different version"],
    ...[
      "provided/pins.ts",
      "../other/main.ts",
      ".irqlab/answers.json",
      "teacher/main.ts",
      "handout.md",
    ].map((name) => [{ files: { [name]: "" } }, `would change "${name}"`]),
  ];
  await tab.ask("leaveShared", { keep: false });
  for (const [change, told] of refusals) {
    await expect(
      tab.ask("openShared", { fragment: writeFragment({ ...run, ...change }) }),
    ).rejects.toThrow(told);
  }
  expect(tab.work()).toMatchObject({ shared: null, saved: [] });
});

test("files that do not compile are shared without a run", async () => {
  const tab = await openTab(browserStorage());
  await tab.save("lib.ts", "export const (");
  await tab.save("main.ts", `import "./lib.js";\n${EDITED}`);
  const { fragment, hasRun } = await tab.ask("share");
  expect([hasRun, Object.keys(readFragment(fragment).files)]).toEqual([
    false,
    ["main.ts", "lib.ts"],
  ]);
});

test("a link survives line breaks and punctuation, and any other harm is named", () => {
  const run = readFragment(FORMAT_1);
  expect(readFragment(`${FORMAT_1.slice(0, 70)}%0D%0A${FORMAT_1.slice(70)}).`)).toEqual(run);
  for (let length = "run=".length; length < FORMAT_1.length; length++) {
    expect(() => readFragment(FORMAT_1.slice(0, length))).toThrow("cut short");
  }
  expect(() => readFragment(FORMAT_1.slice(0, 50) + FORMAT_1.slice(51))).toThrow(
    "changed on its way",
  );
  expect(() => readFragment("run=2.anything")).toThrow("newer version");
  const noise = Array.from({ length: 7000 }, (_, index) => revisionOf(String(index))).join("");
  expect(() => writeFragment({ ...run, files: { "main.ts": noise } })).toThrow(
    "too large for a link",
  );
  expect(() => readFragment(`run=1.${noise}.00000000`)).toThrow("too large for a link");
});
