import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, it } from "vitest";
import { ANSWERS } from "../../sim/lab/answers.js";
import { openClass } from "../class/class.js";
import { irqlab } from "../cli/command.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { folderWith } from "../support/server.js";
import { joinAs, tileOf } from "./class-steps.js";
import { button, editor, eventually, openProject, openTab, SCENARIO } from "./page-steps.js";

const LAB = resolve("test/examples/labs/traffic-light");

/** Types one of the teacher's answers, runs it, and leaves. */
async function handIn(page, answer, bench) {
  const text = readFileSync(join(LAB, "teacher", answer, "main.ts"), "utf8");
  await editor(page).press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
  await page.keyboard.press("ControlOrMeta+Enter");
  await eventually(() => readFileSync(join(bench, "main.ts"), "utf8")).toBe(text);
  await page.close();
}

describeInBrowser("a teacher's own lab", () => {
  it("is taught to two students, and graded", async () => {
    const { cwd, dir, joinLink, teacherLink } = await openClass({ cwd: folderWith(), lab: LAB });
    const ana = await openPage(joinLink, { locale: "es-ES" });
    await joinAs(ana, "Ana Pérez");
    await openTab(ana, /^Práctica/);
    const prediction = (page) => page.getByRole("textbox", { name: /What becomes of that press/ });
    await prediction(ana).fill("Se pierde <b>siempre</b>");
    expect(await ana.getByText("It is lost.").isVisible()).toBe(false);
    await ana.getByText("Answer", { exact: true }).click();
    await ana.getByText("It is lost.").waitFor();
    await eventually(() => existsSync(join(dir, "students/01-ana-perez", ANSWERS))).toBe(true);
    await openTab(ana, "Código");
    await handIn(ana, "solution", join(dir, "students/01-ana-perez"));

    const ben = await openPage(joinLink);
    await joinAs(ben, "Ben");
    await openTab(ben, /^Lab/);
    expect(await prediction(ben).inputValue()).toBe("");
    await openTab(ben, "Code");
    const tabs = ben.getByRole("tablist", { name: "Files" }).getByRole("tab");
    await eventually(() => tabs.allInnerTexts()).toEqual([
      "main.ts",
      "scenario.yaml",
      "provided/lights.ts",
    ]);
    await tabs.last().click();
    await ben.getByText("This file comes with the lab, and is read-only.").waitFor();
    await tabs.first().click();
    await handIn(ben, "wrong/short-amber", join(dir, "students/02-ben"));

    const wall = await openPage(teacherLink);
    await tileOf(wall, "Ana Pérez").getByText("Checks 5/5").waitFor();
    await tileOf(wall, "Ben").getByText("Checks 4/5").waitFor();
    const downloaded = wall.waitForEvent("download");
    await wall.getByRole("link", { name: "Download all work" }).click();
    await (await downloaded).saveAs(join(cwd, "work.zip"));

    expect(irqlab(["grade", LAB, "work.zip"], cwd)).toMatchObject({ status: 0, stderr: "" });
    const grades = readFileSync(join(cwd, "grades/grades.csv"), "utf8");
    expect(grades).toMatch(/^Ana Pérez,[^,]*,10,10,/m);
    expect(grades).toMatch(/^Ben,[^,]*,8,10,/m);
    const feedback = readdirSync(join(cwd, "grades"), { recursive: true }).find((name) =>
      /Ana.*\.html$/.test(name),
    );
    await wall.setContent(readFileSync(join(cwd, "grades", feedback), "utf8"));
    expect(await wall.locator("body").innerText()).toMatch(
      /What becomes of that press.*\s+Se pierde <b>siempre<\/b>/,
    );
  });

  it("shows its handout's pictures, follows its links, and keeps its HTML as text", async () => {
    const { page, cwd } = await openProject({
      "rush.yaml": `title: The rush hour\n${SCENARIO}`,
      "img/mi señal.svg": readFileSync("firmware/lab-template/timing.svg"),
      "data.bin": Buffer.from([0, 255, 128]),
      "handout.es.md": "# La escalera",
      "handout.md": `# The stairs

![The signal](<img/mi señal.svg>) ![A lost picture](lost.png) <script>document.title = "run"</script>

[data](data.bin), [rush](rush.yaml), [code](main.ts), [castellano](handout.es.md)`,
    });
    await openTab(page, /^Lab/);
    const handout = page.getByRole("article");
    const link = (name) => handout.getByRole("link", { name });
    const picture = page.getByAltText("The signal");
    await eventually(() => picture.evaluate((image) => image.naturalWidth)).toBe(520);
    await handout.getByText('<script>document.title = "run"</script>').waitFor();
    await page.getByText('handout.md:3 There is no file "lost.png".').waitFor();
    expect(await seriousViolations(page, "[role=tabpanel]")).toEqual([]);

    await link("rush").click();
    await button(page, /The rush hour/).waitFor();
    const downloaded = page.waitForEvent("download");
    await link("data").click();
    expect(readFileSync(await (await downloaded).path())).toEqual(
      readFileSync(join(cwd, "data.bin")),
    );
    await page.getByLabel("Scenario", { exact: true }).selectOption("scenario.yaml");
    await button(page, "scenario.yaml").waitFor();
    await link("code").click();
    await editor(page).waitFor();
    await openTab(page, /^Lab/);
    await link("castellano").click();
    await handout.getByText("La escalera").waitFor();
    writeFileSync(join(cwd, "handout.es.md"), "# Corregida");
    await handout.getByText("Corregida").waitFor();
  });
});
