import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { button, eventually, openTab } from "../browser/page-steps.js";
import { cellsOf, goTo, openAt, textOf } from "../browser/view-steps.js";
import { describeInBrowser, seriousViolations } from "../support/browser.js";

describeInBrowser("Compare", () => {
  it("calls plain presses a tie, then names B, and exports the side shown", async () => {
    const { page, client } = await openAt(505, "boiler");
    await openTab(page, "Compare");
    await button(page, "Compare enqueue with heavy").click();
    await page.getByRole("heading", { name: "B ISRs: Heavy" }).waitFor();
    await client.ask("input", { step: { press: "mode", every: "173ms", count: 3 } });
    await goTo(client, 1150);
    await eventually(() => cellsOf(page, "Lost at a latch")).toEqual([
      "0",
      expect.stringMatching(/^[1-9]/),
    ]);
    expect(await cellsOf(page, "Lost, not counting bounce")).toEqual(["0", "0", "tie"]);
    await page.getByText("No difference so far: it is a tie.").waitFor();

    await client.ask("input", { step: { stall: "main", for: "320ms" } });
    await client.ask("input", { step: { press: "up", hold: "40ms", every: "90ms", count: 3 } });
    await goTo(client, 1700);
    await eventually(() => textOf(page.locator(".differences .notice"))).toMatch(
      /^So far B does better\. B wins on .*“reading: worst total latency”, “Lost, not counting bounce”\.$/,
    );
    expect(await seriousViolations(page)).toEqual([]);

    await openTab(page, "Live");
    await page.getByLabel("B · ISRs: Heavy").check();
    await button(page, "Export the run so far").click();
    expect(await page.getByLabel("Side B", { exact: true }).isChecked()).toBe(true);
    const [saved] = await Promise.all([
      page.waitForEvent("download"),
      button(page, /HTML/).click(),
    ]);
    const report = readFileSync(await saved.path(), "utf8");
    expect(saved.suggestedFilename()).toBe("run-b.html");
    expect(report).toContain("params.isr=heavy");
    expect(report).toMatch(/These checks ran the scenario by itself[\s\S]*resets\.<wbr>count/);
  });

  it("offers a lab's options in a list, so that none can be mistyped", async () => {
    const { page } = await openAt(0, "boiler/busy");
    await openTab(page, "Compare");
    await page.getByRole("combobox", { name: "B: ISRs" }).waitFor();
    expect(await page.locator("form.variants").getByRole("textbox").count()).toBe(0);
  });

  it("explains an error beside the form, and doubts a value that changes nothing", async () => {
    const { page } = await openAt(50, {
      "main.ts": 'export default function main(hal, { isr }) { if (isr === "heavy") hal.busy(5); }',
      "other.ts": "export default function main( {",
      "scenario.yaml": "firmware: main.ts\nduration: 1s\nparams: { isr: enqueue, spare: a }",
    });
    await openTab(page, "Compare");
    const typed = page.getByRole("textbox", { name: "B: isr" });
    const firmware = page.getByRole("combobox", { name: "B: Firmware file" });
    await page.getByRole("textbox", { name: "A: spare" }).fill("b");
    await typed.fill("Heavy");
    await firmware.selectOption("other.ts");
    await button(page, "Compare").click();
    await eventually(() => textOf(page.locator("form.variants").getByRole("alert"))).toMatch(
      /^The comparison did not start\. other\.ts:1/,
    );
    expect([await typed.inputValue(), await page.getByRole("alert").count()]).toEqual(["Heavy", 1]);
    await firmware.selectOption("main.ts");
    await button(page, "Compare").click();
    await page.getByText("check that B’s value is spelled as the firmware expects").waitFor();
  });
});
