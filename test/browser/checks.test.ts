import { expect, it } from "vitest";
import { CROSSING, OVERLAP } from "../checks/crossing.js";
import { openClass } from "../class/class.js";
import { describeInBrowser, openPage } from "../support/browser.js";
import { folderWith } from "../support/server.js";
import { tileOf } from "./class-steps.js";
import { button, eventually, expectAccessible, openTab } from "./page-steps.js";
import { openAt, region, textOf } from "./view-steps.js";

describeInBrowser("checks over time", () => {
  it("a violation is told in the Lab and Live tabs, and a click shows it in the timeline", async () => {
    const { page } = await openAt(50, CROSSING);
    const status = region(page, "Checks and deadlines");
    const selected = page.locator(".details");
    await eventually(() => textOf(status)).toMatch(/safe ?: holds so far answer ?: not tried yet/);

    await openTab(page, "Lab");
    // Both at once, as when a student asks for the checks while Run is still compiling.
    const buttons = ["Start again from 0", "Run the checks"].map((name) => button(page, name));
    await page.evaluate(
      (elements) => elements.map((element) => element.click()),
      await Promise.all(buttons.map((each) => each.elementHandle())),
    );
    await page.getByText("Checks that fail: 2 of 3.").waitFor();
    await page.getByRole("row", { name: OVERLAP }).getByRole("button", { name: "Replay" }).click();
    await eventually(() => textOf(selected)).toContain(OVERLAP);
    expect(await page.locator(".clock").innerText()).toMatch(/^0\.123/);
    expect(await textOf(page.locator(".timeline-tools output"))).toMatch(/^22\.4 ms/);

    await openTab(page, "Live");
    expect(await textOf(status)).toContain(`safe: ${OVERLAP}`);
    await expectAccessible(page, ".check-status");
    await status.getByRole("button", { name: "Show in the timeline" }).last().click();
    await eventually(() => textOf(selected)).toContain("Deadline missed: sample");

    await openTab(page, "Findings");
    await page.getByRole("article", { name: "Check violated: safe" }).waitFor();
    await page.getByText('the CPU gave 5 ms to the "press" handler').waitFor();
  });

  it("the wall says which check a bench fails, in the teacher's language", async () => {
    const cwd = folderWith({
      "lab/main.ts": CROSSING["main.ts"],
      "lab/scenario.yaml": CROSSING["scenario.yaml"],
    });
    const { student, teacherLink } = await openClass({ cwd });
    await student("Ana");
    const wall = await openPage(teacherLink, { locale: "es-ES" });
    const tile = tileOf(wall, "Ana");
    await eventually(() => textOf(tile)).toMatch(/Cumple 1\/3 .*«green» y «walk» estuvieron/);
    await button(tile, "Detalles").click();
    await eventually(() => textOf(wall.getByRole("dialog"))).toMatch(
      /incumplió su plazo de 3 ms.*En su puesto.*No cumple: checks.safe, deadlines.sample/,
    );
  });
});
