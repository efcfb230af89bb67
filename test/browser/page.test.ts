import { expect, it } from "vitest";
import { describeInBrowser, seriousViolations } from "../support/browser.js";
import { button, editor, eventually, openLab, openProject, openTab, part } from "./page-steps.js";

const MARKUP = "<i id=injected>x</i>";

describeInBrowser("the page", () => {
  it("speaks the browser's language and numbers, and remembers the switch", async () => {
    const { page } = await openLab("boiler", { locale: "es-ES" });
    await button(page, "Editar cableado").waitFor();
    expect(await page.locator(".clock").innerText()).toMatch(/^\d+,\d{3}\ss$/);
    await page.getByRole("radio", { name: "EN", exact: true }).click();
    await page.reload();
    await button(page, "Edit wiring").waitFor();
    await eventually(() => page.locator(".clock").innerText()).toMatch(/^\d+\.\d{3}\ss$/);
  });

  it("shows markup in firmware and scenarios as text", async () => {
    const { page } = await openProject({
      "main.ts": `export default function main(hal) {
        hal.trace.event("${MARKUP}");
        hal.mark("${MARKUP}");
        hal.print("${MARKUP}");
        throw new Error("${MARKUP}");
      }`,
      "scenario.yaml": JSON.stringify({
        title: MARKUP,
        about: MARKUP,
        firmware: "main.ts",
        duration: "1s",
        params: { a: MARKUP },
        controls: { a: { label: MARKUP, options: [MARKUP, "b"] } },
        devices: { constructor: { type: "button", pin: "D2" } },
        expect: { marks: { contains: [MARKUP] } },
      }),
    });
    await part(page, "constructor").waitFor();
    await page.getByRole("radio", { name: MARKUP }).waitFor();
    for (const tab of await page.getByRole("tablist", { name: "Views" }).getByRole("tab").all()) {
      await tab.click();
      await page.getByText("Loading…").waitFor({ state: "detached" });
      expect(await page.locator("#injected").count()).toBe(0);
    }
    await page.getByRole("cell", { name: MARKUP }).waitFor();
    await openTab(page, "Code");
    await page.locator(".problems").getByText(MARKUP).waitFor();
  });

  it("gives axe nothing serious, in either theme", async () => {
    const { page } = await openLab("boiler");
    await button(page, "Pause").click();
    const check = async () => {
      for (const colorScheme of ["light", "dark"]) {
        await page.emulateMedia({ colorScheme });
        await page.locator(`html[data-theme=${colorScheme}]`).waitFor();
        expect(await seriousViolations(page)).toEqual([]);
      }
    };
    await check();
    await button(page, "Edit wiring").click();
    await button(page, "Select temp").click();
    await openTab(page, "Code");
    await editor(page).waitFor();
    await check();
    await page.getByTitle("Choose a lab").click();
    await button(page, /The boiler, step by step/).click();
    await button(page, "Check my answers").click();
    await check();
  });
});
