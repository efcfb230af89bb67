// A student's work: what is kept, and what is handed in.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { CLASS_LIMITS } from "../../dashboard/class/protocol/limits.js";
import { http, openClass, SCENARIO } from "./class.js";

test("a refused upload leaves nothing in the folder", async () => {
  const { student, dir } = await openClass();
  const ana = await student("Ana");
  const upload = (text) => ana.ask("save", { name: "run.yaml", text, base: null, open: true });
  await expect(upload("firmware: [")).rejects.toThrow("run.yaml");
  await expect(upload(SCENARIO.replace("main.ts", "../main.ts"))).rejects.toThrow("folder");
  await expect(upload(`${SCENARIO}#${"x".repeat(33_000)}`)).rejects.toThrow("32 kB");
  const files = readdirSync(join(dir, "students/01-ana"), { recursive: true });
  expect(files.sort()).toEqual(["main.ts", "scenario.yaml"]);
  await upload(SCENARIO);
  expect(ana.last("bench").scenarioFile).toBe("run.yaml");
});

test("predictions are in the download and within the limits, and are no unsaved edit", async () => {
  const { student, wall, download } = await openClass();
  const [ana, ben] = [await student("Ana"), await student("Ben")];
  await ana.ask("answer", { key: "lab/1", question: "¿Cuántos?", text: "Cuatro" });
  await ana.ask("answer", { key: "lab/2", text: '"\n'.repeat(1000), question: "?".repeat(300) });
  expect(await (await wall()).bench(1)).toMatchObject({ unsaved: false });
  const { files } = await download();
  expect(files["Ana/answers.txt"]).toMatch(/¿Cuántos\?\s+Cuatro/);
  expect(files["Ben/answers.txt"]).toBeUndefined();

  for (const name of ["a", "b", "c", "d"]) await ben.save(`${name}.ts`, `//${"x".repeat(65_000)}`);
  const long = { key: "lab/1", text: "李".repeat(2000) };
  await expect
    .poll(() => ben.ask("answer", long).catch(({ message }) => message), {
      timeout: 30_000,
      interval: 500,
    })
    .toMatch("256 kB");
});

test("the HTML report needs no replay, so the limits on a replay do not hold for it", async () => {
  const usual = { ...CLASS_LIMITS };
  onTestFinished(() => void Object.assign(CLASS_LIMITS, usual));
  const { student } = await openClass();
  const ana = await student("Ana");
  await ana.ask("input", { step: { stall: "beat", for: "400ms" } });
  await ana.until("reset");
  const exported = (format) => http(`${ana.link}export/${format}`, { method: "POST" });

  // Lowered, since a run that passes the real ones would take the test a minute.
  for (const lowered of [{ exportedBytes: 1000 }, { recordedInputs: 0 }]) {
    Object.assign(CLASS_LIMITS, lowered);
    const csv = await exported("csv");
    expect([csv.status, csv.text]).toEqual([422, expect.stringContaining("HTML report has no")]);
    const [{ cause }] = JSON.parse(csv.text).problems;
    await expect(ana.ask("export", { format: "csv" })).rejects.toThrow(cause);
  }
  await ana.ask("export", { format: "html" });
  expect(JSON.stringify(ana.all("chunk"))).toContain("without a feed");
  const { status, text } = await exported("html");
  expect(status).toBe(200);
  for (const part of ["without a feed", "stall: beat", "Expectations", "<figure>"]) {
    expect(text).toContain(part);
  }
});
