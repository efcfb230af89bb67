// The main paths, in another browser engine than the rest of these tests use.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { openClass } from "../class/class.js";
import { describeInFirefox, openPage } from "../support/browser.js";
import { joinAs, tileOf } from "./class-steps.js";
import { button, editor, eventually, openLab, openTab, part } from "./page-steps.js";
import { region, textOf } from "./view-steps.js";

describeInFirefox("in Firefox", (downloads) => {
  it.runIf(process.env.SLOW_TESTS)(
    "a student presses, injects, reads the post-mortem, edits, runs and exports",
    async () => {
      const { page, server } = await openLab("boiler");
      const client = await server.connect();
      await part(page, "up").getByRole("button").first().click();
      await client.until("state", ({ devices }) => devices.up.activations === 1);

      await page.getByRole("combobox", { name: "What to slow down" }).selectOption("reading");
      await page.getByRole("textbox", { name: "For how long" }).fill("800");
      await button(page, "Inject").click();
      await eventually(() => textOf(region(page, "Resets"))).toMatch(/Watchdog reading handler/);
      await button(page, "Pause").click();
      await button(page, "Post-mortem").click();
      await page
        .getByRole("article", { name: "Post-mortem" })
        .getByText("without a feed")
        .waitFor();
      for (const name of ["Timeline", "Queue", "Findings", "Code"]) await openTab(page, name);

      await editor(page).press("ControlOrMeta+End");
      await page.keyboard.type("// señal");
      await page.keyboard.press("ControlOrMeta+Enter");
      await page.getByText("Saved in").waitFor();
      await client.until("bench", ({ run }) => run > 1);

      await page.getByLabel("Export the run so far").click();
      await button(page, /Report to hand in/).click();
      await eventually(() => readFileSync(join(downloads, "run.html"), "utf8")).toContain(
        "// señal",
      );
    },
  );

  it.runIf(process.env.SLOW_TESTS)(
    "a student joins a class and leaves it from every tab, and the teacher sees both",
    async () => {
      const { joinLink, teacherLink } = await openClass();
      const page = await openPage(joinLink);
      await joinAs(page, "Ana");
      const wall = await openPage(teacherLink);
      await tileOf(wall, "Ana").getByText("Checks 1/2").waitFor();

      const tab = await page.context().newPage();
      await tab.goto(joinLink);
      await tab.getByRole("link", { name: "Continue as Ana" }).click();
      await button(tab, "Leave").click();
      await button(tab, "Yes, leave").click();
      for (const each of [tab, page])
        await each.getByRole("heading", { name: "lab", exact: true }).waitFor();
      expect(await page.getByText("Continue as").count()).toBe(0);
      await tileOf(wall, "Ana").getByText("Away").waitFor();
    },
  );
});
