// The parts of a lab kit, and a custom device, wired and worked by hand.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { describeInBrowser, openPage } from "../support/browser.js";
import { askSite, hostSite, sharedSite } from "../support/site.js";
import {
  button,
  eventually,
  expectAccessible,
  openProject,
  openTab,
  part,
  partSays,
} from "./page-steps.js";
import { chart, textOf } from "./view-steps.js";

/** The two displays share pins, so the LCD is written only when its text changes. */
const FIRMWARE = `import { Lcd } from "./lcd";

const SEGMENTS = ["D6", "D7", "D8", "D9", "D10", "D11", "D12"];
const SHAPES = [0x3f, 0x06, 0x5b, 0x4f];

export default function main(hal) {
  const lcd = new Lcd(hal, { rs: "D6", e: "D14", data: ["D7", "D8", "D9", "D10"] });
  for (const pin of [...SEGMENTS, "D3", "D13"]) hal.gpio.mode(pin, "output");
  for (const pin of ["D0", "D1", "D2"]) hal.gpio.mode(pin, "pullup");
  hal.gpio.mode("D4", "pulldown");
  // Character 0 is one dot, at the top left.
  lcd.command(0x40);
  lcd.print("\\x10");
  let count = 0;
  let roseAt = 0;
  let cm = 0;
  let shown = "";
  hal.gpio.interruptOn("D1", "falling");
  hal.irq.attach("D1", () => {
    count += hal.gpio.read("D2") ? 1 : -1;
  });
  hal.gpio.interruptOn("D4", "change");
  hal.irq.attach("D4", () => {
    if (hal.gpio.read("D4")) roseAt = hal.micros();
    else cm = Math.round((hal.micros() - roseAt) / 58);
  });
  while (true) {
    hal.pwm.write("D15", Math.round((hal.adc.read("A5") / 3.3) * 20) / 20, 20_000);
    hal.pwm.write("D5", (hal.gpio.read("D0") ? 0.5 : 2.5) / 20, 50);
    const text = \`\\x00\${cm} cm\`;
    if (text !== shown) {
      lcd.clear();
      lcd.print(text);
      shown = text;
    }
    for (const [bit, pin] of SEGMENTS.entries()) hal.gpio.write(pin, (SHAPES[count & 3] >> bit) & 1);
    hal.gpio.write("D3", 1);
    hal.delay(0.012);
    hal.gpio.write("D3", 0);
    hal.delay(50);
  }
}
`;

const TANK = `export default function tank(part) {
  const sensor = part.analog("level");
  let litres = 0;
  const fill = (to) => {
    litres = to;
    sensor.write(litres / 100);
    part.show("<b>litres</b>", litres);
    part.text(\`<i>\${litres}</i>\`);
  };
  fill(10);
  const press = () => part.setActive(true);
  const release = () => part.setActive(false);
  part.onStep({ press, release, pulse: () => fill(litres + 1), set: fill }, { min: 0, max: 100, unit: "L" });
}
`;

const FILES = {
  "main.ts": FIRMWARE,
  "lcd.ts": readFileSync("firmware/labs/part-lcd/provided/lcd.ts", "utf8"),
  "tank.ts": TANK,
  "scenario.yaml": `firmware: main.ts
timing: ideal
devices:
  lamp: { type: led, pin: D15 }
  tank: { type: custom, model: tank.ts, pins: { level: A0 } }
`,
};

const WIRES = {
  Switch: { switch1: "D0" },
  Potentiometer: { potentiometer1: "A5" },
  "Rotary encoder": { "encoder1.a": "D1", "encoder1.b": "D2" },
  "Ultrasonic ranger": { "ultrasonic1.trigger": "D3", "ultrasonic1.echo": "D4" },
  Servo: { servo1: "D5" },
};

/** A list may be wired in any order. */
const FIELDS = {
  "Character LCD": { DB7: "D10", DB5: "D8", rs: "D6", e: "D14", DB4: "D7", DB6: "D9" },
  "Seven-segment display": { g: "D12", a: "D6", b: "D7", c: "D8", d: "D9", e: "D10", f: "D11" },
};

async function wire(page, lead, pin) {
  await button(page, new RegExp(`^Wire of ${lead}:`)).click();
  await button(page, new RegExp(`^Pin ${pin}:`)).click();
  await button(page, `Wire of ${lead}: ${pin}`).waitFor();
}

const joined = (page) => page.getByLabel("Name", { exact: true }).waitFor({ state: "detached" });
const shows = (page, name, text) =>
  page.getByRole("img", { name: `${name} shows: ${text}`, exact: true }).waitFor();
const drawn = (page, element, property) => () =>
  page.locator(`.part wokwi-${element}`).evaluate((it, key) => it[key], property);

const site = sharedSite(
  ...["barrier", "counter", "thermostat"].map((name) => `test/examples/parts/${name}.yaml`),
);

describeInBrowser("the parts of a kit", () => {
  it("are wired by hand, worked by mouse and keys, rewound, and shown in the views", async () => {
    const { page, server, onDisk } = await openProject(FILES);
    const client = await server.connect();
    await button(page, "Edit wiring").click();
    await wire(page, "tank.level", "A4");
    for (const [kind, wires] of Object.entries({ ...WIRES, ...FIELDS })) {
      await button(page, "Add a part").click();
      await button(page, `Add: ${kind}`).click();
      for (const [lead, pin] of Object.entries(wires)) {
        if (kind in WIRES) await wire(page, lead, pin);
        else await page.getByRole("combobox", { name: lead, exact: true }).selectOption(pin);
      }
      await joined(page);
    }
    await wire(page, "sevenSegment1.1", "D13");
    expect(onDisk("scenario.yaml")).toContain(
      "segments: [ D6, D7, D8, D9, D10, D11, D12 ], digits: [ D13 ]",
    );
    expect(onDisk("scenario.yaml")).toContain("pins: { level: A4 }");
    await button(page, "Done").click();

    await shows(page, "lcd1", "⓪100 cm");
    expect(await page.locator(".lcd .characters").getAttribute("d")).toMatch(/^M0 0h1v1h-1zM8 0h/);
    await part(page, "ultrasonic1").getByRole("slider").fill("42");
    await shows(page, "lcd1", "⓪42 cm");

    await partSays(page, "servo1", "0°");
    const { atMs: beforeMs } = client.last("state");
    await page.getByRole("switch", { name: "switch1", checked: false }).press("Space");
    await partSays(page, "servo1", "180°");
    await eventually(drawn(page, "servo", "angle")).toBe(90);

    await part(page, "potentiometer1").getByRole("slider").fill("25");
    await partSays(page, "lamp", "lit 25%");
    await eventually(drawn(page, "led", "brightness")).toBe(0.25);
    await page.getByLabel("Pin D15: PWM 25% · 20 kHz").waitFor();

    await button(page, "Turn encoder1 right").click();
    for (const key of ["ArrowUp", "ArrowUp", "ArrowDown"])
      await page.getByRole("spinbutton", { name: "encoder1" }).press(key);
    await client.until(
      "state",
      ({ devices: { encoder1 } }) => encoder1.values.position.max === 3 && !encoder1.active,
    );
    await shows(page, "sevenSegment1", "2");
    expect(await page.locator(".segments .lit").count()).toBe(5);

    const tank = part(page, "tank");
    await tank.getByRole("slider").fill("60");
    await button(page, "Pulse tank").click();
    await partSays(page, "tank", "<i>61</i>");
    await button(page, "Press tank").click();
    await client.until(
      "state",
      ({ devices }) => devices.tank.activations === 1 && !devices.tank.active,
    );
    expect(await textOf(tank)).toContain("<b>litres</b> 61 <i>61</i> 60 L");
    await eventually(() => chart(page, "<b>litres</b>")).toContain("tank 61");
    await client.ask("pause");
    await expectAccessible(page, ".hardware");

    await openTab(page, "Timeline");
    await button(page, "Whole run").click();
    await eventually(() => textOf(page.getByRole("list", { name: "Lanes" }))).toMatch(
      /servo1\.angle.* lcd1 .*D7 lcd1\.DB4/,
    );

    await client.ask("rewind", { toMs: beforeMs, replay: true });
    await page.getByRole("switch", { name: "switch1", checked: false }).waitFor();
    await shows(page, "sevenSegment1", "0");
    await client.ask("speed", { speed: 20 });
    await client.ask("resume");
    await shows(page, "sevenSegment1", "2");
    await partSays(page, "servo1", "180°");
    await partSays(page, "tank", "<i>61</i>");
  });

  it.runIf(process.env.SLOW_TESTS)("work in a site, by touch on a phone", async () => {
    const { url } = await hostSite(site());
    const page = await openPage(`${url}?lab=counter`, {
      viewport: { width: 390, height: 844 },
      hasTouch: true,
    });
    await shows(page, "display", "42");
    await button(page, "Turn knob left").tap();
    await shows(page, "display", "41");

    await page.goto(`${url}?lab=barrier`);
    await partSays(page, "range", "25 cm");
    await partSays(page, "arm", "90°");
    await part(page, "range").getByRole("slider").tap();
    await partSays(page, "arm", "0°");

    await page.goto(`${url}?lab=thermostat`);
    await partSays(page, "oven", "active");
    await askSite(page, "seek", { toMs: 60_000 });
    await eventually(() => textOf(part(page, "oven"))).toMatch(/celsius 1[78]\d/);
  });
});
