import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import {
  button,
  editor,
  eventually,
  FIRMWARE,
  hasFocus,
  openProject,
  openTab,
  part,
  partSays,
  SCENARIO,
} from "./page-steps.js";

const handling = (pin) =>
  FIRMWARE.replace(
    /}\n$/,
    `  hal.gpio.mode("${pin}", "pullup");
  hal.gpio.interruptOn("${pin}", "falling");
  hal.irq.attach("${pin}", () => hal.gpio.write("D13", 1));
}`,
  );

const pin = (page, name) => button(page, new RegExp(`^Pin ${name}:`));
const lead = (page, name) => button(page, new RegExp(`^Wire of ${name}:`));

async function drag(page, from, to) {
  await from.hover();
  await page.mouse.down();
  await to.hover();
  await page.mouse.up();
}

/** Presses Tab until that element has the focus, as it must be reachable by the keyboard. */
async function tabTo(page, target, key = "Tab") {
  await target.waitFor();
  for (let presses = 0; presses < 60; presses++) {
    if (await hasFocus(target)) return;
    await page.keyboard.press(key);
  }
  expect.fail(`${key} never reached ${target}`);
}

describeInBrowser("wiring", () => {
  it.runIf(process.env.SLOW_TESTS)("wires a new button and handles it in code", async () => {
    const { page, onDisk } = await openProject();
    await button(page, "Edit wiring").click();
    await button(page, "Add: Pushbutton").click();

    await drag(page, lead(page, "button1"), pin(page, "A0"));
    await page.getByText("button1 is digital, and A0 only measures voltages").waitFor();
    expect(onDisk("scenario.yaml")).toBe(SCENARIO);

    // A name that is taken on the way to another, and no Enter before the drag.
    await page.getByLabel("Name", { exact: true }).clear();
    await page.keyboard.type("lamp");
    await page.getByText('Another part is called "lamp"').waitFor();
    await page.keyboard.type("Key");
    await drag(page, page.locator(".unwired .lead"), pin(page, "D5"));
    await page.getByText("D5 floats").waitFor();
    await page.getByLabel("Name", { exact: true }).waitFor({ state: "detached" });
    await drag(page, pin(page, "D5"), pin(page, "D3"));
    await button(page, "Pin D3: floating").waitFor();
    await eventually(() => onDisk("scenario.yaml")).toMatch(
      /# the only part so far\n {2}lampKey:.*D3/s,
    );
    await button(page, "Done").click();

    await openTab(page, "Code");
    await editor(page).fill(handling("D3"));
    await button(page, "Run").click();
    await page.getByLabel("Pin D3: high").waitFor();
    await partSays(page, "lamp", "off");
    await button(page, "Press lampKey").click();
    await partSays(page, "lamp", "lit");
  });

  it("blames code that never returns, and not the pin that it never set up", async () => {
    const { page, server } = await openProject({
      "main.ts": handling("D2").replace(
        "  hal.tick",
        "  for (let i = 0; i < 3; i--) hal.busy(1);\n$&",
      ),
      "scenario.yaml": `${SCENARIO}  key: { type: button, pin: D2 }\n`,
    });
    // The finding takes 10 s of simulated time.
    const client = await server.connect();
    await client.ask("speed", { speed: 100 });
    const hint = page.locator(".wiring-hint");
    await hint.getByText("stuck in code that does not return").waitFor();
    await button(hint, "main.ts:3").waitFor();
    // Nor is the pin blamed before there is a finding.
    await client.ask("rewind", { toMs: 100 });
    await page.getByText("Rewound").waitFor();
    expect(await hint.innerText()).toBe("");
  });

  it("wires and handles a button by keyboard alone", async () => {
    const { page } = await openProject();
    const { keyboard } = page;
    await tabTo(page, button(page, "Edit wiring"));
    await keyboard.press("Enter");
    await tabTo(page, button(page, "Add: Pushbutton"));
    await keyboard.press("Enter");
    await page.locator(".lead:focus").waitFor();
    for (const key of ["Enter", "ArrowDown", "ArrowDown", "Enter"]) await keyboard.press(key);
    await button(page, "Pin D2: floating").waitFor();
    await tabTo(page, button(page, "Done"), "Shift+Tab");
    await keyboard.press("Enter");

    await tabTo(page, page.getByRole("tab", { name: "Live" }));
    await keyboard.press("End");
    await keyboard.press("ArrowLeft");
    await tabTo(page, editor(page));
    await keyboard.press("ControlOrMeta+a");
    await keyboard.insertText(handling("D2"));
    await keyboard.press("ControlOrMeta+Enter");
    await page.getByLabel("Pin D2: high").waitFor();
    await keyboard.press("Escape");
    await tabTo(page, button(page, "Press button1"), "Shift+Tab");
    await keyboard.press("Space");
    await partSays(page, "lamp", "lit");
  });

  it("sets properties, refuses a short circuit, and asks before removing a part in use", async () => {
    const { page, onDisk } = await openProject({
      "scenario.yaml": `${SCENARIO}  door: { type: pulse, pin: D1 }\n  key: { type: button, pin: D2 }\ntimeline:\n  - { at: 1ms, pulse: door }\n`,
    });
    await button(page, "Edit wiring").click();
    await button(page, "Select key").click();
    await page.getByLabel("bounce").fill("2,5");
    await page.keyboard.press("Enter");
    await eventually(() => onDisk("scenario.yaml")).toContain("bounce: 2.5ms");

    await page.getByLabel("pin", { exact: true }).selectOption("D1");
    await page.getByText("door already drives D1").waitFor();
    expect(await page.getByLabel("pin", { exact: true }).inputValue()).toBe("D2");

    await button(page, "Select door").press("Delete");
    await button(page, "Remove those too").click();
    await part(page, "door").waitFor({ state: "detached" });
    expect(onDisk("scenario.yaml")).not.toContain("door");
  });
});
