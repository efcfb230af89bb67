import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  button,
  eventually,
  hasFocus,
  openLab,
  openProject,
  openTab,
  SCENARIO,
} from "./page-steps.js";

describeInBrowser("labs", () => {
  it("folds advice behind a hint in an exercise", async () => {
    const miswired = SCENARIO.replace("D13", "D12");
    const { page, server } = await openProject({ "scenario.yaml": `topic: bug\n${miswired}` });
    // The finding comes only after some simulated seconds.
    await (await server.connect()).ask("speed", { speed: 100 });
    const remedy = page.getByText('hal.gpio.mode("D12", "output")');
    await remedy.waitFor({ state: "attached" });
    expect(await remedy.isVisible()).toBe(false);
    await page.getByText("Show a hint").click();
    await remedy.waitFor();
  });

  it("runs a lab's checks with its sliders, and gives the focus back after the picker", async () => {
    const { page } = await openLab("hello");
    await openTab(page, /^Lab/);
    await button(page, "Run the checks").click();
    await page.getByText("All 3 checks pass.").waitFor();
    await page.getByLabel("Work for each press").fill("50");
    await page.getByText("All 3 checks pass.").waitFor({ state: "detached" });
    await button(page, "Run the checks").click();
    await page.getByRole("row", { name: /responseMs.max.*fails/ }).waitFor();

    await page.getByTitle("Choose a lab").click();
    await button(page, /The boiler, step by step/).press("Enter");
    await eventually(() => hasFocus(page.getByTitle("Choose a lab"))).toBe(true);
  });

  it("passes a lab's checks once its remedy is chosen", async () => {
    const { page } = await openLab("priority");
    await page.getByLabel("Priority").click();
    await openTab(page, /^Lab/);
    await page.getByRole("row", { name: /events.alarm.waitMs.max 0/ }).waitFor();
    await button(page, "Run the checks").click();
    await page.getByText("All 3 checks pass.").waitFor();
  });

  it.runIf(process.env.SLOW_TESTS)(
    "shows a guided lab's handout in the page's language, and keeps its predictions",
    async () => {
      const { page, server } = await openLab("lab2-watchdog");
      const client = await server.connect();
      const other = await page.context().newPage();
      await other.goto(server.url);
      const prediction = (tab, place) => tab.getByPlaceholder("Your answer").nth(place);
      await openTab(other, /^Lab/);
      await openTab(page, /^Lab/);
      await prediction(other, 1).fill("from another tab");
      await client.ask("subscribe", { topics: { files: true } });
      await client.until("files", ({ answers }) => Object.keys(answers).length > 0);
      await other.close();

      // A digit typed there is text, though elsewhere it presses a button.
      await prediction(page, 0).pressSequentially("12");
      await page.reload();
      await openTab(page, /^Lab/);
      await eventually(() => prediction(page, 0).inputValue()).toBe("12");
      expect(await prediction(page, 1).inputValue()).toBe("from another tab");
      expect((await client.ask("record")).text).not.toContain("forever");

      const title = (language) => {
        const text = readFileSync(`firmware/labs/lab2-watchdog/handout.${language}.md`, "utf8");
        return page.getByRole("heading", { level: 1, name: /^# (.*)/.exec(text)[1] });
      };
      await title("en").waitFor();
      await page.getByRole("radio", { name: "ES", exact: true }).click();
      await title("es").waitFor();

      // The handout has its reader open this file, and stays open itself.
      await client.ask("open", { file: "hang.yaml" });
      await button(page, /El horno se cuelga/).waitFor();
      await page.getByRole("radio", { name: "Guía" }).check();
      await title("es").waitFor();
    },
  );
});
