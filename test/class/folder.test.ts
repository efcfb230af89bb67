import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { ClassFolder } from "../../dashboard/class/storage/class-folder.js";
import { loadClassLab } from "../../dashboard/class/storage/lab.js";
import { irqlab } from "../cli/command.js";
import { folderWith } from "../support/server.js";
import { enter, labFolder, openClass, SCENARIO, SOLVED, STARTER, startClass } from "./class.js";

function storedFolder() {
  const cwd = folderWith();
  cpSync(fileURLToPath(new URL("folder-v1", import.meta.url)), join(cwd, "class"), {
    recursive: true,
  });
  return cwd;
}

test("work and links outlive a killed server, and a folder has one server", async () => {
  const cwd = labFolder();
  const first = await startClass(["lab"], { cwd });
  expect(first.joinLink).toMatch(/^http:\/\/127\.0\.0\.1:/);
  expect(first.server.stdout).toMatch("Only this computer can open that");
  const [ana, namesake] = [await first.student("Ana"), await first.student("Ana")];
  await ana.save("main.ts", SOLVED);
  await namesake.draft("main.ts", "// half done");

  const twin = irqlab(["class", "lab", "--port", "0"], cwd);
  expect([twin.status, twin.stderr]).toEqual([2, expect.stringMatching("already serving")]);
  await first.server.stop("SIGKILL");

  const second = await startClass(["lab"], { cwd, port: new URL(ana.link).port });
  expect([second.joinLink, second.teacherLink]).toEqual([first.joinLink, first.teacherLink]);
  expect((await enter(ana.link)).file("main.ts")).toMatchObject({ text: SOLVED, draft: null });
  expect((await enter(namesake.link)).file("main.ts")).toMatchObject({
    text: STARTER,
    draft: { text: "// half done" },
  });
  expect(await second.server.stop()).toBe(process.platform === "win32" ? null : 0);
  expect(first.server.stderr + second.server.stderr).toBe("");
});

test("a lock holds while its owner lives, but not after a power cut or in an old folder", async () => {
  const lab = await loadClassLab("hello");
  const [livePid, deadPid] = [process.ppid, 2 ** 30];
  const open = (pid, lockedAt) => {
    const folder = folderWith({ [`.running/${pid}`]: "" });
    if (lockedAt) {
      mkdirSync(join(folder, ".running/lock"));
      utimesSync(join(folder, ".running/lock"), lockedAt, lockedAt);
    }
    new ClassFolder(folder, lab).close();
    return readdirSync(join(folder, ".running"));
  };
  // Its owner is suspended, and so has not refreshed it.
  expect(() => open(livePid, new Date(Date.now() - 15_000))).toThrow(`(process ${livePid})`);
  // Since the boot, another program has been given the same process number.
  expect(open(livePid, new Date(0))).toEqual([]);
  // The clock has been set back.
  expect(open(deadPid, new Date(Date.now() + 3_600_000))).toEqual([]);
  // irqlab 1.0.0 left only the process number.
  expect(open(deadPid)).toEqual([]);
  expect(open(livePid)).toEqual([]);
});

test("a folder of version 1 opens whole", async () => {
  const { joinLink, teacherLink, knock, classroom } = await openClass({
    cwd: storedFolder(),
    lab: "hello",
  });
  expect(joinLink + teacherLink).toMatch(/join\/test-test-test\/.*wall\/0{32}$/);
  const student = await enter(new URL(`/bench/${"1".repeat(32)}/`, joinLink).href);
  await student.until("state", ({ marks }) => marks[0]?.text === "kept");
  expect(student.last("bench").owner).toBe("Student Ñ");
  expect(student.file("main.ts").draft.text).toBe("// half done");
  await knock("Next");
  expect(classroom.benches[1].student.folder).toBe("04-next");
});

test("a later version, a damaged file and a folder of other things are refused and left alone", async () => {
  const lab = await loadClassLab("hello");
  for (const [text, cause] of [
    ['{ "version": 2 }', "format version 2"],
    ['{ "version": 1, "lab', "damaged"],
    ['{ "version": 1 }', "damaged: lab"],
    ["null", "damaged"],
    [Buffer.from('{ "name": "Pérez" }', "latin1"), "not UTF-8"],
  ]) {
    const folder = folderWith({ "class.json": text });
    expect(() => new ClassFolder(folder, lab)).toThrow(cause);
    expect(readFileSync(join(folder, "class.json"))).toEqual(Buffer.from(text));
  }
  expect(() => new ClassFolder(labFolder(), lab)).toThrow("neither an empty folder nor a class");
  expect(() => new ClassFolder(join(labFolder(), "lab/main.ts/class"), lab)).toThrow("Give --dir");
});

test("a lab may be corrected or moved, but not exchanged", async () => {
  const cwd = labFolder({ "other/main.ts": STARTER, "other/scenario.yaml": SCENARIO });
  const reopen = async (lab) =>
    new ClassFolder(join(cwd, "class"), await loadClassLab(join(cwd, lab))).close();
  await reopen("lab");
  writeFileSync(join(cwd, "lab/main.ts"), `${STARTER}// corrected\n`);
  await reopen("lab");
  renameSync(join(cwd, "lab"), join(cwd, "moved"));
  await reopen("moved");
  await expect(reopen("other")).rejects.toThrow("another lab: ../moved/scenario.yaml");
});

test("a student who has broken the lab's scenario still gets a bench, and keeps the text", async () => {
  const { enrol, dir } = await openClass();
  const link = await enrol("Ana");
  writeFileSync(join(dir, "students/01-ana/scenario.yaml"), "firmware: [");
  writeFileSync(join(dir, "students/01-ana/scenario.broken.yaml"), "an earlier one");
  const ana = await enter(link);
  await ana.until("state");
  expect(ana.file("scenario.broken.yaml").text).toBe("an earlier one");
  expect(ana.file("scenario.broken-2.yaml").text).toBe("firmware: [");
});

test("flags that could open the class by mistake are refused", () => {
  for (const flags of [
    ["--host", ""],
    ["--host", "127.0.0.1:80"],
    ["--public-url", "school.test"],
  ]) {
    const { status, stderr } = irqlab(["class", "no-such-lab", ...flags], folderWith());
    expect([status, stderr]).toEqual([2, expect.stringMatching(/is invalid\. Give/)]);
  }
});
