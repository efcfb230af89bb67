import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.js";
import { folderWith, startServer } from "../support/server.js";
import { eventually, openTab } from "./page-steps.js";
import { textOf } from "./view-steps.js";

const main = (body) => `export default function main(hal) {\n  ${body}\n}\n`;

describeInBrowser("errors in the page", () => {
  it("a fault, a compiler error and a scenario error follow the page's language", async () => {
    const cwd = folderWith({
      "main.ts": main('hal.gpio.mode("D2", "<b>salida</b>");'),
      "scenario.yaml": "firmware: main.ts\n",
    });
    const server = await startServer(["scenario.yaml"], { cwd });
    const page = await openPage(server.url, { locale: "es-ES" });
    const shown = () => eventually(() => textOf(page.locator("body")));

    await shown().toMatch(
      /hal.gpio.mode: mode debe ser uno de estos valores: .*, y no "<b>salida<\/b>"/,
    );

    await openTab(page, "Código");
    writeFileSync(join(cwd, "main.ts"), main("const veces = 0;\n  veces = 1;"));
    await shown().toContain('main.ts:3 No se puede asignar a "veces", porque es una constante.');
    // The longer Spanish names still fit in one row, with their badges.
    const tabs = page.locator(".workspace-bar [role=tab]");
    expect(await tabs.locator(".badge").count()).toBeGreaterThan(1);
    expect(new Set(await tabs.evaluateAll((all) => all.map((tab) => tab.offsetTop))).size).toBe(1);

    writeFileSync(join(cwd, "scenario.yaml"), "firmware: main.ts\nduration: 5\n");
    await shown().toContain("duration: 5 no tiene unidad. ¿Querías decir 5ms o 5s?");
    expect(await textOf(page.locator("body"))).not.toContain("Did you mean");

    await page.getByText("EN", { exact: true }).click();
    await shown().toContain("duration: 5 has no unit. Did you mean 5ms or 5s?");
  });
});
