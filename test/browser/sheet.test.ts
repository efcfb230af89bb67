import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.js";
import { folderWith, startServer } from "../support/server.js";
import { button, eventually, expectAccessible } from "./page-steps.js";

const EXERCISE = `title: Mine
exercise:
  events:
    L: { says: "<b>{}</b> grados", posts: [{ event: "E:temperatura {}", short: "E:t{}", if: ">= 30" }] }
    E: {}
  steps: [L31, L21, handle, handle, handle, handle]
`;
const cell = (page, column, row) => page.getByLabel(`${column}, row ${row}`, { exact: true });

describeInBrowser("an exercise's sheet", () => {
  it("is filled in by keyboard and on a phone, marked, and kept with the lab's files", async () => {
    const cwd = folderWith({ "scenario.yaml": EXERCISE });
    const server = await startServer(["scenario.yaml"], { cwd });
    const page = await openPage(server.url);
    await page.getByText("says “<b>[x]</b> grados”").waitFor();
    await cell(page, "Queue afterwards", 1).focus();
    for (const text of [
      "l 31",
      "L31 L21 E:t31",
      "L31",
      "<b>31</b> grados",
      "l21, et31, E:temperatura 31",
    ]) {
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    }
    await button(page, "Check my answers").click();
    await page.getByText("1 of 6 rows are right. 1 more follows").waitFor();
    await page.getByText("Posted too early.").waitFor();
    await button(page, "Show the answer").first().click();
    await page.getByText("Queue afterwards: L31, L21").waitFor();
    await expectAccessible(page, ".sheet");

    const touch = { viewport: { width: 360, height: 700 }, hasTouch: true, isMobile: true };
    const phone = await openPage(server.url, touch);
    await eventually(() => cell(phone, "Handled", 3).inputValue()).toBe("L31");
    await cell(phone, "Queue afterwards", 2).tap();
    await button(phone, "Erase the last").tap();
    await cell(phone, "Handled", 4).tap();
    for (const name of ["L21", "<b>21</b> grados", "E:t31"]) await button(phone, name).tap();
    await button(phone, "Check my answers").tap();
    await phone.getByText("3 of 6 rows are right.").waitFor();
    expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
    const topOf = async (target) => (await target.boundingBox()).y;
    expect(await topOf(button(phone, "Use the dark theme"))).toBeCloseTo(
      await topOf(phone.locator(".lab-button")),
      -1,
    );
    // A row that has changed since the check loses its mark.
    await page.getByText("Posted too early.").waitFor({ state: "detached" });
    await eventually(() => readFileSync(join(cwd, ".irqlab/answers.json"), "utf8")).toContain(
      "handled: L21\\nsays: <b>21</b> grados\\nqueue: E:t31",
    );

    const blank = () => cell(page, "Queue afterwards", 1).inputValue();
    writeFileSync(join(cwd, "scenario.yaml"), EXERCISE.replace("L21", "L22"));
    await eventually(blank).toBe("");
    await page.getByText("See your earlier answers").click();
    await page.getByText("Queue afterwards: l 31").waitFor();
    await cell(page, "Queue afterwards", 2).fill("L31 L22");
    await button(page, "Copy into the empty rows").click();
    await eventually(blank).toBe("l 31");
    expect(await cell(page, "Queue afterwards", 2).inputValue()).toBe("L31 L22");
    await cell(page, "Queue afterwards", 1).fill("on the new sheet");
    writeFileSync(join(cwd, "scenario.yaml"), EXERCISE.replace("Mine", "Renamed"));
    await eventually(blank).toBe("l 31");
  });
});
