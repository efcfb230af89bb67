// What a student does on the page, for the tests to tell their stories with.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { openPage, seriousViolations } from "../support/browser.js";
import { folderWith, startServer } from "../support/server.js";

export const FIRMWARE = `export default function main(hal) {
  hal.gpio.mode("D13", "output");
  hal.tick.start(10);
  hal.irq.attach("tick", () => {});
}
`;

export const SCENARIO = `firmware: main.ts
duration: 1s
devices:
  lamp: { type: led, pin: D13 } # the only part so far
`;

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

export async function openLab(name, options?) {
  const server = await startServer([name]);
  const page = await openPage(server.url, options);
  await page.locator(".part").first().waitFor();
  return { server, page };
}

/** A folder of the student's own, with a lamp and firmware that does nothing yet. */
export async function openProject(files = {}, options = {}) {
  const cwd = folderWith({ "main.ts": FIRMWARE, "scenario.yaml": SCENARIO, ...files });
  let server = await startServer(["scenario.yaml"], { cwd });
  const page = await openPage(server.url, options);
  await page.locator(".part").first().waitFor();
  return {
    page,
    cwd,
    server,
    onDisk: (name) => readFileSync(join(cwd, name), "utf8"),
    async killServer() {
      await server.stop("SIGKILL");
      await page.getByText("Reconnecting").waitFor();
    },
    async restartServer() {
      server = await startServer(["scenario.yaml"], { cwd, port: new URL(server.url).port });
      await page.getByText("Reconnecting").waitFor({ state: "hidden" });
    },
  };
}

export const button = (page, name) =>
  page.getByRole("button", { name, exact: typeof name === "string" });
export const part = (page, name) => page.getByRole("group", { name, exact: true });
export const partSays = (page, name, text) =>
  part(page, name).getByText(text, { exact: true }).waitFor();
export const editor = (page, name = "main.ts") => page.getByRole("textbox", { name, exact: true });
export const hasFocus = (target) =>
  target.evaluate((element) => element === document.activeElement);
export const openTab = (page, name) => page.getByRole("tab", { name }).click();
export const secondsShown = async (page) =>
  Number.parseFloat(await page.locator(".clock").innerText());

/** Adds a line at the end of the file that the editor shows. */
export async function appendLine(page, line, name = "main.ts") {
  await editor(page, name).press("ControlOrMeta+End");
  await page.keyboard.insertText(line);
}

/** Gives the page to axe in both themes. A theme changes only colours, so one rule does for dark. */
export async function expectAccessible(page, within = "html") {
  for (const [colorScheme, onlyRule] of [["dark", "color-contrast"], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
    expect(await seriousViolations(page, within, onlyRule), colorScheme).toEqual([]);
  }
}
