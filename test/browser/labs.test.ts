import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, openLab, openProject, openTab, SCENARIO } from "./page-steps.js";

const FIFO = [
  "L21",
  "L21 P:SUBIR",
  "l21, p: subir, l31",
  "P:SUBIR L31",
  "P:SUBIR L31 P:MODO",
  "P:SUBIR L31 P:MODO E:humo",
  "L31 P:MODO E:humo",
  "P:MODO E:humo E:t31",
  "E:humo E:t31",
  "E:t31",
];

describeInBrowser("labs", () => {
  it("offers the trace sheet for a copy of its lab", async () => {
    const copy = (name) => readFileSync(`firmware/labs/boiler-trace/${name}`, "utf8");
    const { page } = await openProject({ "scenario.yaml": copy("scenario.yaml") });
    await openTab(page, /^Lab/);
    await page.getByRole("radio", { name: "Trace sheet" }).waitFor();
  });

  it("keeps the wiring advice behind a hint where the mistake is the exercise", async () => {
    const miswired = SCENARIO.replace("D13", "D12");
    const { page } = await openProject({ "scenario.yaml": `topic: bug\n${miswired}` });
    const remedy = page.getByText('hal.gpio.mode("D12", "output")');
    await remedy.waitFor({ state: "attached" });
    expect(await remedy.isVisible()).toBe(false);
    await page.getByText("Show a hint").click();
    await remedy.waitFor();
  });

  it("runs a lab's checks with its sliders, then opens the trace sheet and marks it", async () => {
    const { page } = await openLab("hello");
    await openTab(page, /^Lab/);
    await button(page, "Run the checks").click();
    await page.getByText("All 3 checks pass.").waitFor();
    await page.getByLabel("Work for each press").fill("50");
    await page.getByText("All 3 checks pass.").waitFor({ state: "detached" });
    await button(page, "Run the checks").click();
    await page.getByRole("row", { name: /responseMs.max.*fails/ }).waitFor();

    await page.getByTitle("Choose a lab").click();
    await button(page, /The boiler, step by step/).click();
    const answer = (step) => page.getByLabel(`The queue after step ${step}`, { exact: true });
    for (const [index, queue] of FIFO.entries()) await answer(index + 1).fill(queue);
    await answer(11).focus();
    await button(page, "∅ empty").click();
    await button(page, "Check my answers").click();
    await page.getByText("11 of 11 match").waitFor();

    await page.getByRole("tabpanel").getByLabel("Priority").click();
    await page.getByText("11 of 11 match").waitFor({ state: "detached" });
    await answer(2).fill(FIFO[1]);
    await button(page, "Check my answers").click();
    const second = page.getByRole("row", { name: /wrong order/ });
    await button(second, "Show").click();
    await second.getByText("P:SUBIR L21").waitFor();
  });

  it("shows a guided lab's own handout, in the page's language", async () => {
    const { page } = await openLab("lab2-watchdog");
    const title = (language) => {
      const text = readFileSync(
        new URL(`../../docs/labs/lab2-watchdog.${language}.md`, import.meta.url),
        "utf8",
      );
      return page.getByRole("heading", { level: 1, name: /^# (.*)/.exec(text)[1] });
    };
    await openTab(page, /^Lab/);
    await title("en").waitFor();
    await page.getByRole("radio", { name: "ES", exact: true }).click();
    await title("es").waitFor();
  });
});
