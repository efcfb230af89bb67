import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  appendLine,
  button,
  editor,
  eventually,
  expectAccessible,
  openProject,
  openTab,
} from "./page-steps.js";

const MAIN = `import type { Hal } from "irqlab";
import { LAMP } from "./pins.js";
export default function main(hal: Hal): void {
  hal.gpio.mode(LAMP, "output");
  hal.irq.attach("tick", () => {});
  hal.tick.start(10);
}
`;
const PINS = '/** The <b>red</b> one. */\nexport const LAMP = "D13";\n';

describeInBrowser("the editor's types", () => {
  it("survive a failed download, then underline, explain and count, in both languages", async () => {
    const files = { "main.ts": MAIN.replaceAll("\n", "\r\n"), "pins.ts": PINS };
    const { page, onDisk, server } = await openProject(files, { checksTypes: true });
    const underlined = () => page.locator(".cm-lintRange-warning").allInnerTexts();
    const list = page.locator(".type-problems");
    const fetched = await page.evaluate(() => performance.getEntries().map(({ name }) => name));
    expect(fetched.filter((name) => /main\.js|type-worker/.test(name))).toHaveLength(1);
    const { headers } = await fetch(new URL("typescript.js", server.url));
    expect(headers.get("content-encoding")).toMatch(/gzip|br/);

    await page.context().route("**/type-worker.js", (route) => route.abort(), { times: 1 });
    await openTab(page, "Code");
    await list.getByText("Types could not be checked.").waitFor();
    await appendLine(page, 'let setpoint: number = "22";');
    await button(page, "Run").click();
    await eventually(() => onDisk("main.ts")).toContain("setpoint");
    await button(page, "Try again").click();
    await eventually(underlined).toEqual(["setpoint"]);
    await list.getByText("1 type error.").waitFor();

    // The compiler and TypeScript both refuse Date.
    await appendLine(page, "\nDate.now();\nmain();");
    await page.locator(".problems").getByText("no wall clock").waitFor();
    await eventually(underlined).toEqual(["setpoint", "main"]);

    // An edit that is not saved, in another file.
    await openTab(page, "pins.ts");
    await editor(page, "pins.ts").fill(PINS.replace("D13", "D99"));
    await button(page, "main.ts:4").click();
    await eventually(underlined).toEqual(["LAMP", "setpoint", "main"]);
    for (const key of ["Home", ...Array(16).fill("ArrowRight"), "F1"])
      await page.keyboard.press(key);
    await page.locator(".explanation").getByText("The <b>red</b> one.").waitFor();
    await expectAccessible(page, ".code");
    await page.keyboard.press("Escape");
    await page.locator(".explanation").waitFor({ state: "detached" });

    await page.keyboard.press("End");
    await page.keyboard.type("hal.adc.read(");
    await page.locator(".explanation strong").getByText("pin: AnalogPin").waitFor();
    await page.keyboard.type('"');
    await page.getByRole("option", { name: "A2" }).click();
    expect(await editor(page).innerText()).toContain('hal.adc.read("A2")');

    await page.getByRole("radio", { name: "ES", exact: true }).click();
    await list.getByText("El tipo 'string' no se puede asignar al tipo 'number'.").waitFor();
    await appendLine(page, "\nexport const wait = (hal: Hal) => hal.busy");
    await page.keyboard.press("F1");
    await page.getByRole("alert").getByText("Las interrupciones lo alargan.").waitFor();
  });
});
