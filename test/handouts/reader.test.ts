import { join } from "node:path";
import { expect, test } from "vitest";
import { openTab } from "../browser/page-steps.js";
import { irqlab, scratch } from "../cli/command.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { startServer } from "../support/server.js";

describeInBrowser("a handout in the dashboard", () => {
  const cwd = scratch();

  test("opens with a student's copy of its lab, and keeps what they write and unfold", async () => {
    irqlab(["new", "mine", "--from", "lab2-watchdog"], cwd);
    const server = await startServer([join(cwd, "mine")], { cwd });
    const page = await openPage(server.url);
    await openTab(page, "Lab");
    const handout = page.getByRole("article");
    expect(await handout.locator("h1").innerText()).toBe("Lab 2: Long handlers and the watchdog");
    expect(await handout.innerText()).not.toContain("<!--");

    const field = handout.getByPlaceholder("Your answer").nth(1);
    const answer = handout.getByText("The harm comes in three stages");
    await field.fill("<b>at 1255 ms</b>");
    expect(await answer.isVisible()).toBe(false);
    await handout.locator("summary").first().click();
    expect(await seriousViolations(page)).toEqual([]);

    await openTab(page, "Live");
    await openTab(page, "Lab");
    await answer.waitFor();
    await page.reload();
    await openTab(page, "Lab");
    expect(await field.inputValue()).toBe("<b>at 1255 ms</b>");
  });
});
