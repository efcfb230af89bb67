import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  button,
  editor,
  eventually,
  expectAccessible,
  openLab,
  openProject,
  openTab,
  part,
  partSays,
} from "./page-steps.js";

const MARKUP = "<i id=injected>x</i>";

describeInBrowser("the page", () => {
  it("takes touches on a Spanish tablet, and remembers the language switch", async () => {
    const { page, server } = await openLab("boiler", {
      locale: "es-ES",
      hasTouch: true,
      viewport: { width: 820, height: 1180 },
    });
    const client = await server.connect();
    await page.getByRole("radiogroup", { name: "ISR" }).getByLabel("Pesada").tap();
    await client.until("bench", ({ scenario }) => scenario.params.isr === "heavy");
    await client.next("state", ({ atMs }) => atMs > 100);
    await button(page, "Pulsar modo").tap();
    await partSays(page, "LED de modo", "encendido");
    expect(await page.locator(".clock").innerText()).toMatch(/^\d+,\d{3}\ss$/);

    await page.getByRole("radio", { name: "EN", exact: true }).tap();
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
    await expectAccessible(page);
    await button(page, "Edit wiring").click();
    await button(page, "Select temp").click();
    await openTab(page, "Code");
    await editor(page).waitFor();
    await expectAccessible(page);
    await page.getByTitle("Choose a lab").click();
    await button(page, /The boiler, step by step/).click();
    await button(page, "Check my answers").click();
    await expectAccessible(page);
  });
});
