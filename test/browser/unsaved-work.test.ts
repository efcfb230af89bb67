import { expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.js";
import { startServer } from "../support/server.js";
import {
  appendLine,
  button,
  editor,
  eventually,
  FIRMWARE,
  hasFocus,
  openLab,
  openProject,
  openTab,
  part,
} from "./page-steps.js";

/** In the page: IndexedDB answers a read only after the writes that began before it. */
function writesFinished() {
  return new Promise((resolve) => {
    const opening = indexedDB.open("irqlab.v1");
    opening.onsuccess = () => {
      opening.result.transaction("signals").objectStore("signals").count().onsuccess = () =>
        resolve(true);
    };
  });
}

describeInBrowser("a student's work", () => {
  it("survives two people typing in one file, and both are told", async () => {
    const { page: student, server, onDisk } = await openProject();
    const teacher = await openPage(server.url);
    for (const page of [student, teacher]) await openTab(page, "Code");
    // The teacher's edit is held back, so that it surely starts before the student's arrives.
    await editor(teacher).waitFor();
    await teacher.clock.install();
    await teacher.clock.pauseAt(Date.now() + 60_000);
    await appendLine(teacher, "// his");
    await appendLine(student, "// hers");
    await teacher.getByText("Somebody else is editing main.ts too").waitFor();
    await teacher.clock.resume();
    expect(await editor(student).innerText()).toContain("// hers");

    await button(teacher, "Keep mine").click();
    await student.getByText("Your text is in main.conflict-1.ts").waitFor();
    expect(["main.ts", "main.conflict-1.ts"].map(onDisk)).toEqual([
      `${FIRMWARE}// his`,
      `${FIRMWARE}// hers`,
    ]);
    await button(student, "Restore my text").click();
    await eventually(() => editor(teacher).innerText()).toContain("// hers");
  });

  it("survives a crash of the browser, which puts localStorage back by some seconds", async () => {
    const handout = "# Lamp\n\nWhy?\n\n> ________\n";
    const { page, server, onDisk } = await openProject({
      "handout.md": handout,
    });
    const client = await server.connect();
    await client.ask("subscribe", { topics: { files: true } });
    const answer = page.getByPlaceholder("Your answer");
    const storage = () => page.evaluate(() => ({ ...localStorage }));
    const crashBackTo = async (old) => {
      await page.evaluate(writesFinished);
      await page.evaluate((all) => void Object.assign(localStorage, all), old);
      await page.reload();
    };
    // Time stands still, so that the first words are surely unsent.
    await page.clock.install();
    await answer.waitFor();
    await page.clock.pauseAt(Date.now() + 60_000);
    await answer.fill("Bec");
    await page.clock.runFor(100);
    const early = await storage();
    expect(JSON.stringify(early)).toContain("Bec");
    await page.clock.resume();
    await answer.fill("Because it bounces");
    await client.until("files", ({ answers }) => Object.values(answers)[0]?.endsWith("bounces"));
    await crashBackTo(early);
    await eventually(() => answer.inputValue()).toMatch(/^Bec/);
    expect(await answer.inputValue()).toBe("Because it bounces");

    // What the server has not got yet is kept too.
    await openTab(page, "Code");
    await editor(page).waitFor();
    const before = await storage();
    await page.clock.pauseAt(Date.now() + 120_000);
    await appendLine(page, "// not sent");
    await crashBackTo(before);
    await page.clock.resume();
    await button(page, "Run").click();
    await eventually(() => onDisk("main.ts")).toBe(`${FIRMWARE}// not sent`);
  });

  it("has errors that follow the other files, and a Code tab that survives a reload", async () => {
    const main = `import { word } from "./word.js";\nconsole.log(word);\n${FIRMWARE}`;
    const { page } = await openProject({ "word.ts": "" });
    const problems = page.locator(".problems .notice");
    await openTab(page, "Code");
    await editor(page).fill(main);
    await problems.waitFor();
    await openTab(page, "word.ts");
    await page.reload();
    await problems.getByText("main.ts:1").waitFor();

    // Saved, it is still wrong, until the other file's draft corrects it.
    await button(page, "Run").click();
    await page.getByText("The last version that worked").waitFor();
    await editor(page, "word.ts").fill("export const word = 1;");
    await problems.waitFor({ state: "detached" });
  });

  it("keeps its lab, handout and predictions over a restart, in any browser", async () => {
    const { page, server } = await openLab("hello");
    const client = await server.connect();
    await client.ask("subscribe", { topics: { files: true } });
    await client.ask("open", { lab: "lab3-isrs" });
    await client.ask("open", { file: "rush.yaml" });
    const prediction = (tab) => tab.getByRole("article").getByRole("textbox").first();
    await button(page, /Rush hour/).waitFor();
    await openTab(page, /^Lab/);
    await prediction(page).fill("the brake is late");
    await client.until("files", ({ answers }) =>
      Object.values(answers).includes("the brake is late"),
    );
    await eventually(() => page.evaluate(() => JSON.stringify(localStorage))).not.toContain(
      "brake",
    );

    await server.stop("SIGKILL");
    await page.getByText("Reconnecting").waitFor();
    const again = await startServer(["hello"], { cwd: server.cwd, port: new URL(server.url).port });
    await (await again.connect()).until(
      "bench",
      ({ scenarioFile }) => scenarioFile === "rush.yaml",
    );
    const other = await openPage(again.url);
    await openTab(other, /^Lab/);
    await other.getByRole("heading", { level: 1, name: /^Lab 3/ }).waitFor();
    await eventually(() => prediction(other).inputValue()).toBe("the brake is late");
  });

  it("is wired beside broken firmware and unsaved text, with the focus kept", async () => {
    const { page, onDisk } = await openProject();
    await openTab(page, "Code");
    await appendLine(page, "oops(");
    await button(page, "Run").click();
    await page.getByText("The last version that worked").waitFor();
    await button(page, "Edit wiring").click();
    await openTab(page, "scenario.yaml");
    await appendLine(page, "seed: 9", "scenario.yaml");

    await button(page, /^Add: Serial/).press("Enter");
    await eventually(() => onDisk("scenario.yaml")).toContain("serial1");
    await eventually(() => hasFocus(button(page, "Select serial1"))).toBe(true);
    await eventually(() => editor(page, "scenario.yaml").innerText()).toMatch(/serial1.*seed: 9/s);
    expect(await page.locator(".code .notice.warning").count()).toBe(0);

    await button(page, "Select lamp").press("Enter");
    await page.keyboard.press("Delete");
    await part(page, "lamp").waitFor({ state: "detached" });
    await eventually(() => hasFocus(page.locator(".palette button").first())).toBe(true);
    await button(page, "Run").click();
    await eventually(() => onDisk("scenario.yaml")).toMatch(/devices:\s+serial1.*seed: 9/s);
  });
});
