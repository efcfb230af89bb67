import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  appendLine,
  button,
  editor,
  eventually,
  FIRMWARE,
  hasFocus,
  openProject,
  openTab,
  SCENARIO,
  secondsShown,
} from "./page-steps.js";

const CHECKED = `${SCENARIO}expect: { resets.count: 0 }\n`;

describeInBrowser("the editor", () => {
  it("completes the HAL, shows errors at their lines, and keeps both sides of a conflict", async () => {
    const { page, cwd, onDisk } = await openProject(
      {
        "main.ts": FIRMWARE.replaceAll("\n", "\r\n"),
        "scenario.yaml": CHECKED,
      },
      { checksTypes: true },
    );
    await openTab(page, "Code");
    await appendLine(page, "function feed(hal) { hal.watchdog.");
    await page.keyboard.type("fe");
    await page.getByText("Does nothing unless the watchdog is running.").waitFor();
    await page.keyboard.type("ed(;");
    await page.locator(".problems").getByText("main.ts:6").waitFor();
    await page
      .locator(".cm-line", { hasText: "watchdog" })
      .locator(".cm-lintRange-error")
      .waitFor();

    await button(page, "Run").click();
    await page.getByText("The last version that worked is still running.").waitFor();
    await openTab(page, /^Lab/);
    await button(page, "Run the checks").click();
    await page.getByText("Nothing was checked.").waitFor();
    expect(await button(page, "main.ts:6").count()).toBe(1);
    await openTab(page, "Code");

    await editor(page).fill(`${FIRMWARE}// fixed`);
    await button(page, "Run").click();
    await eventually(() => onDisk("main.ts")).toBe(`${FIRMWARE}// fixed`.replaceAll("\n", "\r\n"));
    await page.locator(".problems .notice").waitFor({ state: "detached" });
    await page.getByText("Saved in").waitFor();

    // The problem arrives before the text that it is in.
    writeFileSync(join(cwd, "main.ts"), `// a\n// b\nlet x = ;\n${FIRMWARE}`);
    await eventually(() => editor(page).innerText()).toContain("let x");
    await eventually(() =>
      page.locator(".cm-line:has(.cm-lintRange-error)").allInnerTexts(),
    ).toEqual(["let x = ;"]);

    writeFileSync(join(cwd, "main.ts"), `${FIRMWARE}// first`);
    await eventually(() => editor(page).innerText()).toContain("// first");

    await appendLine(page, ", then mine");
    writeFileSync(join(cwd, "main.ts"), `${FIRMWARE}// theirs`);
    await button(page, "Compare").click();
    expect(await editor(page, "On disk: main.ts").innerText()).toContain("// theirs");
    await button(page, "Keep mine").click();
    const kept = /kept as (.*)\.$/.exec(await page.getByText("is kept as").innerText())[1];
    expect(onDisk("main.ts")).toContain("// first, then mine");
    expect(onDisk(kept)).toContain("// theirs");

    await page.getByTitle("Choose a lab").click();
    await button(page, /^Boiler panel/).click();
    await page.getByText("is kept as").waitFor({ state: "detached" });
  });

  it("keeps edits through a reload and a killed server, and reconnects", async () => {
    const { page, cwd, onDisk, killServer, restartServer } = await openProject({
      "scenario.yaml": CHECKED,
    });
    const shown = () => editor(page).innerText();
    await openTab(page, "Code");
    await appendLine(page, "// before the reload");
    await page.reload();
    await openTab(page, "Code");
    await eventually(shown).toContain("// before the reload");

    await openTab(page, /^Lab/);
    await button(page, "Run the checks").click();
    await page.getByRole("row", { name: /passes/ }).waitFor();
    await openTab(page, "Code");
    await killServer();
    await appendLine(page, ", and while offline");
    await restartServer();
    // The new server's first run has the same number as the old one's, but need not be the same.
    await openTab(page, /^Lab/);
    await page.getByRole("row", { name: /resets.count 0 –/ }).waitFor();
    const resumedAt = await secondsShown(page);
    await eventually(() => secondsShown(page)).not.toBe(resumedAt);

    // Once the browser has let go of the edit, only the server can bring it back.
    await eventually(() => page.evaluate(() => localStorage.getItem("irqlab.v1.edits"))).toBe("[]");
    await page.reload();
    await openTab(page, "Code");
    await eventually(shown).toContain("// before the reload, and while offline");
    expect(onDisk("main.ts")).toBe(FIRMWARE);

    // A server that cannot start a run must not seem to go on with the last one's.
    await eventually(() => secondsShown(page)).toBeGreaterThan(0);
    await killServer();
    writeFileSync(join(cwd, "main.ts"), "}");
    await restartServer();
    await eventually(() => secondsShown(page)).toBe(0);
  });

  it("lets Tab out after Esc, whatever else that Esc does and however long the pause", async () => {
    const { page } = await openProject({}, { checksTypes: true });
    const { keyboard } = page;
    await openTab(page, "Code");

    const ways = {
      "clearing a selection": async () => {
        await editor(page).press("ControlOrMeta+a");
        await keyboard.press("Escape");
      },
      "closing the completions": async () => {
        await appendLine(page, "function feed(hal) { hal.");
        await page.getByRole("option", { name: /watchdog/ }).waitFor();
        await keyboard.press("Escape");
        await page.getByRole("option", { name: /watchdog/ }).waitFor({ state: "detached" });
      },
      "a minute earlier": async () => {
        await editor(page).press("Escape");
        await page.clock.setFixedTime(Date.now() + 60_000);
      },
    };
    for (const [way, pressEscape] of Object.entries(ways)) {
      await pressEscape();
      await keyboard.press("Tab");
      expect.soft(await hasFocus(editor(page)), way).toBe(false);
    }

    // Back in the editor Tab indents again, as it does once typing goes on after an Esc.
    await editor(page).press("Tab");
    expect(await hasFocus(editor(page)), "on coming back").toBe(true);
    for (const key of ["Escape", "Home", "Tab"]) await keyboard.press(key);
    expect(await hasFocus(editor(page)), "after another key").toBe(true);
  });
});
