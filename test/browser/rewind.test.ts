import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { goTo, PANEL } from "../live/panel.js";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, openProject, openTab, secondsShown } from "./page-steps.js";

describeInBrowser("going back", () => {
  it("replays what followed a rewind unless told to forget it, and reopens the saved run", async () => {
    const { page, server, cwd } = await openProject(PANEL);
    const client = await server.connect();
    await goTo(client, 400);
    await client.ask("input", { step: { stall: "reading", for: "400ms" } });
    await goTo(client, 1000);
    await client.ask("record", { name: "run.yaml" });

    const moment = page.getByRole("textbox", { name: "Moment to rewind to" });
    await button(page, "Rewind").click();
    for (const [typed, told] of [
      ["3 parsecs", "such as 3 s"],
      ["3 s", "not reached"],
    ]) {
      await moment.fill(typed);
      await moment.press("Enter");
      await page.getByText(told).waitFor();
    }
    await moment.fill("0.3 s");
    await moment.press("Enter");
    await page.getByText("1 input that you made after this moment will happen again").waitFor();
    expect(await secondsShown(page)).toBe(0.3);

    // Unchanged firmware meets the same stall, also by way of Run.
    await openTab(page, "Code");
    const reset = client.next("reset");
    await button(page, "Run").click();
    expect(await reset).toMatchObject({ cause: "watchdog", running: "reading" });
    await goTo(client, 300, { replay: true });
    await button(page, "Forget it").click();
    await page.getByText("will happen again").waitFor({ state: "detached" });
    expect((await goTo(client, 1000)).resets).toEqual([]);

    await client.ask("open", { file: "run.yaml" });
    await page.getByText("End of the run").waitFor();
    await page.getByText("This saved run ended at 1.000").waitFor();
    await eventually(() => secondsShown(page)).toBe(1);
    expect(await page.getByText("results may differ").count()).toBe(0);
    writeFileSync(join(cwd, "main.ts"), PANEL["main.ts"].replace("start(250)", "start(900)"));
    await page.getByText("The firmware has changed since this run was saved").waitFor();
  });
});
