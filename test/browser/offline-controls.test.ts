import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, openProject, part, SCENARIO } from "./page-steps.js";

const WITH_CONTROL = `${SCENARIO}params: { mode: slow }
controls: { mode: { label: Mode, options: [slow, fast] } }
`;

describeInBrowser("while the server is out of reach", () => {
  it("a control goes back to what the server last said", async () => {
    const { page, killServer } = await openProject({ "scenario.yaml": WITH_CONTROL });
    await killServer();

    const speed = page.getByRole("combobox", { name: "Speed" });
    await speed.selectOption("10");
    await eventually(() => speed.inputValue()).toBe("1");

    await page.getByRole("radio", { name: "fast" }).click();
    await eventually(() => page.getByRole("radio", { name: "slow" }).isChecked()).toBe(true);

    await page.getByText("Pause on").click();
    const pauseOn = page.locator(".time-controls").getByRole("checkbox").first();
    await pauseOn.click();
    expect(await pauseOn.isChecked()).toBe(false);
    await page.keyboard.press("Escape");

    await button(page, "Edit wiring").click();
    await part(page, "lamp").click();
    const color = page.getByRole("combobox", { name: "color" });
    await color.selectOption("green");
    await eventually(() => color.inputValue()).toBe("red");
  });
});
