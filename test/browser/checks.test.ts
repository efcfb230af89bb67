import { expect, it } from "vitest";
import { CROSSING, OVERLAP } from "../checks/crossing.js";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, expectAccessible, openTab } from "./page-steps.js";
import { openAt, region, textOf } from "./view-steps.js";

describeInBrowser("checks over time", () => {
  it("a violation is told in the Lab and Live tabs, and a click shows it in the timeline", async () => {
    const { page } = await openAt(50, CROSSING);
    const status = region(page, "Checks and deadlines");
    const selected = page.locator(".details");
    await eventually(() => textOf(status)).toMatch(/safe ?: holds so far answer ?: not tried yet/);
    await page.screenshot({ path: "/tmp/scratch/checks/0.png" });

    await openTab(page, "Lab");
    await button(page, "Run the checks").click();
    await page.getByText("Checks that fail: 2 of 3.").waitFor();
    await page.screenshot({ path: "/tmp/scratch/checks/1.png" });
    await page.getByRole("row", { name: OVERLAP }).getByRole("button", { name: "Replay" }).click();
    await eventually(() => textOf(selected)).toContain(OVERLAP);
    expect(await page.locator(".clock").innerText()).toMatch(/^0\.123/);
    expect(await textOf(page.locator(".timeline-tools output"))).toMatch(/^22\.4 ms/);
    await page.waitForTimeout(1500); await page.screenshot({ path: "/tmp/scratch/checks/2.png" });

    await openTab(page, "Live");
    expect(await textOf(status)).toContain(`safe: ${OVERLAP}`);
    await expectAccessible(page, ".check-status");
    await page.screenshot({ path: "/tmp/scratch/checks/3.png" });
    await status.getByRole("button", { name: "Show in the timeline" }).last().click();
    await eventually(() => textOf(selected)).toContain("Deadline missed: sample");

    await openTab(page, "Findings");
    await page.getByRole("article", { name: "Check violated: safe" }).waitFor();
    await page.getByText('the CPU gave 5 ms to the "press" handler').waitFor();
    await page.screenshot({ path: "/tmp/scratch/checks/4.png" });
  });
  it("es", async () => {
    const { page } = await openAt(200, CROSSING, { locale: "es-ES", colorScheme: "dark", viewport: { width: 420, height: 1300 } });
    await page.locator(".check-status").scrollIntoViewIfNeeded();
    await page.screenshot({ path: "/tmp/scratch/checks/5.png" });
    await page.getByRole("tab").last().click();
    await button(page, "Comprobar").click();
    await page.getByText("Comprobaciones que fallan").waitFor();
    await page.screenshot({ path: "/tmp/scratch/checks/6.png", fullPage: true });
  });
});
