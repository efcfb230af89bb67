import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, openLab, part, partSays, secondsShown } from "./page-steps.js";

describeInBrowser("the boiler's first screen", () => {
  it("has a board whose parts work by mouse, key and slider, and fits the window", async () => {
    const { page } = await openLab("boiler");
    await partSays(page, "modeLed", "off");
    await button(page, "Press mode").click();
    await partSays(page, "modeLed", "lit");
    await page.getByLabel("Pin D10: high").waitFor();
    await partSays(page, "mode", "released");

    await page.keyboard.down("1");
    await page.getByLabel("Pin D2: low").waitFor();
    await page.keyboard.up("1");
    await page.getByLabel("Pin D2: high").waitFor();

    await part(page, "smoke").getByRole("slider").fill("80");
    await partSays(page, "siren", "sounding");
    // An endless animation would have the page drawn 60 times a second.
    const notes = page.locator(".music-note");
    expect(await notes.evaluate((note) => note.getAnimations().length)).toBe(0);

    await button(page, /RESET/).click();
    await partSays(page, "modeLed", "off");

    const overflowing = await page.evaluate(() =>
      [...document.querySelectorAll("html, .board-viewport, .experiments")]
        .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
        .map((box) => box.className),
    );
    expect(overflowing).toEqual([]);
  });

  it("injects a long handler, pauses on the reset, steps, rewinds and saves the run", async () => {
    const { page, server } = await openLab("boiler");
    const client = await server.connect();
    await button(page, /Pause on/).click();
    await page.getByLabel("A reset", { exact: true }).click();
    await page.keyboard.press("Escape");
    await eventually(() => page.getByLabel("What to slow down").inputValue()).toBe("reading");
    await button(page, "Inject").click();
    await page.getByText("Paused on a reset").waitFor();
    const [reset] = (await client.until("state", ({ resets }) => resets.length > 0)).resets;
    expect(reset).toMatchObject({ cause: "watchdog", running: "reading" });

    // Pins float while the chip boots, which is no wiring mistake.
    await client.ask("step", { to: "statement" });
    await page.getByLabel("Pin D2: floating").waitFor();
    expect(await page.locator(".wiring-hint").innerText()).toBe("");

    await button(page, "Rewind").click();
    await button(page, "To just before the last reset").click();
    await page.getByText("Rewound").waitFor();
    expect(await secondsShown(page)).toBeCloseTo((reset.atMs - 1) / 1000, 4);

    await button(page, "Step to the next statement").click();
    await eventually(async () => {
      const [line, window] = await Promise.all(
        [".about-to-run", ".editor"].map((box) => page.locator(box).boundingBox()),
      );
      return line.y >= window.y && line.y + line.height <= window.y + window.height;
    }).toBe(true);
    await part(page, "temp").getByRole("slider").fill("25");
    await partSays(page, "temp", "25 °C");

    await button(page, "Save or open a run").click();
    await button(page, "Save this run…").click();
    await page.getByLabel("File name").fill("stalled");
    await button(page, "Save").click();
    await page.getByText("Saved as").waitFor();
    await page.keyboard.press("Escape");
    await button(page, "Save or open a run").click();
    await button(page, "Open a run…").click();
    await button(page, /stalled\.yaml/).click();
    const { scenario } = await client.until(
      "bench",
      ({ scenarioFile }) => scenarioFile === "stalled.yaml",
    );
    expect(scenario.timeline).toMatchObject([
      { action: "stall", target: "reading", forMs: 800 },
      { action: "set", to: 25 },
    ]);

    // A file from the student's device is rejected, corrected and chosen again.
    await button(page, "Save or open a run").click();
    await button(page, "Open a run…").click();
    const upload = (text) =>
      page
        .locator("input[type=file]")
        .setInputFiles({ name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(text) });
    await upload("firmwere: main.ts");
    await page.getByRole("dialog").getByText("Did you mean").waitFor();
    await upload("firmware: main.ts");
    await client.until("bench", ({ scenarioFile }) => scenarioFile === "mine.yaml");
  });
});
