import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { disk } from "../../sim/platform/node/disk.js";
import { answersAsText, keepAnswer, readAnswers } from "../../sim/session/files/answers.js";
import { Folder } from "../../sim/session/files/folder.js";
import { openSession, read } from "../live/panel.js";
import { folderWith } from "../support/server.js";

test("answers outlive the server, and lie with the lab that they belong to", async () => {
  const dir = folderWith();
  const first = await openSession({}, { scenario: "hello", dir });
  await first.ask("answer", { key: "handout/1", text: "se enciende" });
  first.session.close();
  expect(existsSync(join(dir, "hello/.irqlab/answers.json"))).toBe(true);

  const second = await openSession({}, { scenario: "boiler", dir });
  await second.ask("subscribe", { topics: { files: true } });
  expect((await second.until("files")).answers).toEqual({});
  await second.ask("open", { lab: "hello" });
  expect(second.last("files").answers).toEqual({ "handout/1": "se enciende" });
});

test("a teacher reads them in order, each under its question", () => {
  const folder = new Folder(disk, folderWith());
  expect(answersAsText(folder)).toBeNull();
  keepAnswer(folder, { key: "lab/10", text: "ten" });
  keepAnswer(folder, { key: "lab/2", text: "two\nlines", question: "How many?" });
  keepAnswer(folder, { key: "lab/3", text: "erased" });
  keepAnswer(folder, { key: "lab/3", text: "" });
  expect(answersAsText(folder)).toBe(
    "[lab/2] How many?\n    two\n    lines\n\n[lab/10]\n    ten\n",
  );
});

test("a damaged file of answers is kept when the next answer is written", () => {
  const folder = new Folder(disk, folderWith({ ".irqlab/answers.json": '{"answers": [{"te' }));
  keepAnswer(folder, { key: "lab/1", text: "new" });
  expect(readAnswers(folder)).toEqual({ "lab/1": "new" });
  expect(read(folder.path, ".irqlab/answers.unreadable-1.json")).toBe('{"answers": [{"te');
});
