import { existsSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { metricsOf } from "../../dashboard/class/benches/metrics.js";
import { closeReason, enter, http, openClass, SCENARIO, SOLVED, STARTER } from "./class.js";

const judged = ({ verdict }) => verdict.kind === "judged";

test("checks are the teacher's, whatever a student's scenario says", async () => {
  const { student, wall: openWall, classroom } = await openClass();
  const [ana, wall] = [await student("Ana"), await openWall()];
  const failing = {
    kind: "judged",
    file: "main.ts",
    passed: false,
    failed: ["devices.lamp.active"],
    total: 2,
    failures: [],
    faults: [],
  };
  expect((await wall.bench(1, judged)).verdict).toEqual(failing);

  await ana.save("scenario.yaml", SCENARIO.replace("active: true", "active: false"));
  expect((await ana.ask("check")).passed).toBe(true);
  await ana.draft("main.ts", SOLVED);
  expect((await wall.bench(1, (bench) => bench.unsaved && judged(bench))).verdict).toEqual(failing);

  await ana.save("main.ts", SOLVED);
  expect(await wall.bench(1, ({ verdict }) => verdict.passed)).toMatchObject({ unsaved: false });
  await ana.save("main.ts", "export default 1 +;");
  expect(await wall.bench(1, ({ verdict }) => verdict.kind === "unrunnable")).toMatchObject({
    problem: { file: "main.ts", line: 1 },
  });
  const { teacherToken, students } = classroom.folder.contents;
  expect(JSON.stringify(wall.messages)).not.toMatch(
    new RegExp(`${teacherToken}|${students[0].token}`),
  );
});

test("a fault goes to every bench that can take it, and the wall says which", async () => {
  const { student, enrol, wall: openWall } = await openClass();
  const [ana, ben, cai] = await Promise.all([student("Ana"), student("Ben"), student("Cai")]);
  await enrol("Dee");
  await ben.ask("pause");
  await cai.save("main.ts", STARTER.replaceAll("beat", "other"));
  await cai.next("state", ({ atMs }) => atMs > 60);
  const wall = await openWall();
  expect((await wall.until("wall")).targets).toEqual({
    usual: "beat",
    stall: ["beat", "irq:tick", "main", "other"],
    press: ["go"],
    pulse: [],
  });

  const reach = await wall.ask("inject", { step: { stall: "beat", for: "400ms" } });
  expect(Object.fromEntries(reach.map(({ name, reach }) => [name, reach]))).toEqual({
    Ana: "reached",
    Ben: "paused",
    Cai: "lacks",
    Dee: "away",
  });
  expect(await ana.until("reset")).toMatchObject({ cause: "watchdog", running: "beat" });
  const { number } = reach.find(({ name }) => name === "Ana");
  expect((await wall.bench(number, ({ vitals }) => vitals.resets > 0)).vitals).toMatchObject({
    queue: { peakDepth: 4, capacity: 4 },
    resets: 1,
    findings: expect.arrayContaining([expect.objectContaining({ code: "watchdog-timeout" })]),
  });
  const isTimeout = ({ code }) => code === "watchdog-timeout";
  const state = await ana.until("state", ({ findings }) => findings.some(isTimeout));
  const injected = state.findings.find(isTimeout);
  expect(injected.evidence.injectedMs).toBe(400);
  const own = { code: injected.code, evidence: { running: "other" } };
  expect(metricsOf({ ...state, findings: [own, injected] }, []).findings).toEqual([own]);
  await ben.ask("resume");
  await ben.until("reset");
  expect(cai.all("reset")).toEqual([]);
  await expect(wall.ask("inject", { step: { press: "nothing" } })).rejects.toThrow("nothing");
  await expect(wall.ask("remove", { number: "1" })).rejects.toThrow("number");
  await expect(ana.ask("remove", { number: 2 })).rejects.toThrow("not a type of message");
});

test("the teacher opens a bench, gives its link, and removes it", async () => {
  const {
    student,
    wall: openWall,
    wallLink,
    asTeacher,
    knock,
    dir,
  } = await openClass({ mostBenches: 1 });
  const [ana, wall] = [await student("Ana"), await openWall()];
  const visit = await enter(`${wallLink}1/`, await asTeacher());
  await visit.ask("pause");
  await ana.until("state", ({ playback }) => playback.status === "paused");
  expect(visit.last("bench").owner).toBe("Ana");
  expect(await wall.ask("links", { number: 1 })).toEqual([ana.link]);
  expect(await knock("Ben")).toEqual({ refused: "full" });

  const closed = closeReason(ana.socket);
  await wall.ask("remove", { number: 1 });
  expect(await closed).toBe("1008 removed");
  expect((await http(ana.link)).status).toBe(410);
  expect(existsSync(join(dir, "removed/01-ana/main.ts"))).toBe(true);

  await wall.ask("admit", { open: false });
  expect(await knock("Ben")).toEqual({ refused: "closed" });
  await wall.ask("admit", { open: true });
  await knock("Ben");
  expect(await wall.bench(2)).toMatchObject({ name: "Ben", present: false });
});

test("the download has a safe folder for each name, and drafts only beside the work", async () => {
  const { student, knock, wallLink, asTeacher } = await openClass();
  for (const name of ["", " \u202e ", "../", "x".repeat(61), 7, undefined]) {
    expect(await knock(name)).toEqual({ refused: "name" });
  }
  const ana = await student(" Ana \n Pe\u0301rez\u202e");
  for (const name of ["ana pérez", "../../李/__proto__", "NUL"]) await knock(name);
  await ana.save("lib/extra.ts", "export {};");
  await ana.draft("main.ts", SOLVED);

  const { bytes } = await http(`${wallLink}work.zip`, await asTeacher());
  // In the central directory: made on Unix, without which `unzip` garbles accents, and rw-r--r--.
  const listing = bytes.subarray(bytes.indexOf("PK\x01\x02"));
  expect([listing[5], listing.readUInt16LE(40)]).toEqual([3, 0o100644]);
  const files = unzipSync(bytes);
  const folders = ["Ana Pérez (1)", "ana pérez (2)", "李 proto", "NUL-"];
  expect(Object.keys(files).sort()).toEqual(
    [
      ...folders.flatMap((folder) => [`${folder}/main.ts`, `${folder}/scenario.yaml`]),
      "Ana Pérez (1)/lib/extra.ts",
      "Ana Pérez (1)/main.ts.unsaved.txt",
    ].sort(),
  );
  expect(strFromU8(files["Ana Pérez (1)/main.ts"])).toBe(STARTER);
  expect(strFromU8(files["Ana Pérez (1)/main.ts.unsaved.txt"])).toBe(SOLVED);
});
