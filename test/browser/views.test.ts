import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, expectAccessible, openTab } from "./page-steps.js";
import { cellsOf, chart, goTo, openAt, region, textOf } from "./view-steps.js";

const MARKUP = "<img src=x>";

const firmware = (workMs) => `import { EventQueue, runLoop } from "irqlab";

export default function main(hal) {
  const queue = new EventQueue(hal, { name: "__proto__", capacity: 2, coalesce: ["constructor"] });
  hal.watchdog.start(100);
  hal.mark("${MARKUP}");
  hal.print("one\\ntw");
  hal.print("o\\n");
  for (const type of ["${MARKUP}", "constructor", "constructor", "refused"]) queue.post(type, 1.5);
  hal.delay(30);
  runLoop(hal, queue, {
    "${MARKUP}"() {
      hal.busy(${workMs});
      throw new Error("${MARKUP}");
    },
    constructor() {},
  });
}
`;

/** Everything goes wrong: a merge, a rejection, at 40.7 ms a fault, and at 130.7 ms a reset. */
const TROUBLE = {
  "main.ts": firmware(10),
  "other.ts": firmware(1000).replace("capacity: 2", "capacity: 3"),
  "scenario.yaml": "firmware: main.ts\ntiming: ideal\n",
};

/** From 20 ms a stall holds the tick's ISR. Bytes, a press and an event wait until the reset at 220. */
const HELD = {
  "main.ts": `import { EventQueue, runLoop } from "irqlab";

export default function main(hal) {
  const queue = new EventQueue(hal);
  hal.irq.attach("tick", () => queue.post("beat"));
  hal.irq.attach("timer0", () => queue.post("late"), { priority: 2 });
  hal.timer.once("timer0", 50);
  hal.tick.start(10);
  hal.watchdog.start(210);
  while (hal.millis() < 5) hal.uart.receive(), hal.delay(1);
  runLoop(hal, queue, { beat() {}, late() {} });
}
`,
  "scenario.yaml": `firmware: main.ts
timing: ideal
devices:
  pc: { type: serial, flowControl: false }
  up: { type: button, pin: D2 }
  lamp: { type: led, pin: D9 }
probes:
  light: { from: up, to: lamp }
timeline:
  - { at: 15ms, stall: "irq:tick", for: 1s }
  - { at: 30ms, send: pc, text: abcd }
  - { at: 40ms, press: up }
expect:
  probes.light.responseMs.max: { max: 5 }
duration: 100ms
`,
};

/** The open view gives axe nothing serious, and fits the window. */
async function inspect(page) {
  await expectAccessible(page, ".workspace");
  const panel = page.getByRole("tabpanel");
  expect(await panel.evaluate((box) => box.scrollWidth - box.clientWidth)).toBe(0);
}

describeInBrowser("the views", () => {
  it("show the ring, the losses, the log and the fault, with all names as text", async () => {
    const { page, client } = await openAt(20, TROUBLE);
    await openTab(page, "Queue");
    await page.getByRole("img", { name: "2 of 2 slots in use. The head is at slot 0" }).waitFor();
    expect(await cellsOf(page, "0")).toEqual([`${MARKUP} 1.5`, "19.3 ms"]);
    expect(await textOf(region(page, "Drops and merges"))).toBe(
      "Drops and merges refused 1.5 rejected 0.001 s constructor 1.5 merged 0.001 s",
    );
    expect(await textOf(region(page, "in a queue"))).toContain("__proto__, rejected 1");

    await goTo(client, 50);
    await page.getByRole("img", { name: /^1 from 25.ms to 40.ms$/ }).waitFor();
    await inspect(page);
    await openTab(page, "Live");
    await page.getByRole("alert").getByText(MARKUP).waitFor();
    await eventually(() => chart(page, "Latency")).toContain(`${MARKUP} 30 ms constructor –`);

    await openTab(page, "Timeline");
    await button(page, "Worst latency").click();
    await page.getByText("Wait in the queue").waitFor();
    await inspect(page);

    await goTo(client, 420);
    await openTab(page, "Resets");
    await page.getByText("The CPU was hanging after a fault.").waitFor();
    expect(await cellsOf(page, "0.041 s")).toEqual([expect.stringContaining(MARKUP), "main.ts:14"]);
    await inspect(page);
    await openTab(page, "Findings");
    await page.getByRole("article").first().waitFor();
    await inspect(page);
    await openTab(page, "Serial");
    await eventually(() => textOf(page.getByRole("log"))).toMatch(
      /^0\.000 s mark <img src=x> 0\.000 s one 0\.000 s two 0\.041 s fault .* 0\.131 s reset Watchdog/,
    );
    expect(await page.locator(".workspace img").count()).toBe(0);
    await inspect(page);

    await openTab(page, "Compare");
    await button(page, "Compare").click();
    await page.getByText("Change something in B first.").waitFor();
    await page.getByRole("combobox", { name: "B: Firmware file" }).selectOption("other.ts");
    await button(page, "Compare").click();
    await page.getByRole("heading", { name: "B other.ts" }).waitFor();
    await eventually(() => cellsOf(page, "Lost in a queue")).toEqual(["4", "0"]);
    await inspect(page);
    await openTab(page, "Live");
    await page.getByLabel("B · other.ts").check();
    await button(page, "Post-mortem").first().waitFor();
    await inspect(page);
  });

  it("show a priority queue in its order of leaving, and a Looper that does not respond", async () => {
    const { page, client } = await openAt(0, "boiler-trace");
    await client.ask("params", { params: { order: "priority" } });
    await goTo(client, 550);
    await openTab(page, "Queue");
    await page.getByRole("img", { name: "The event in slot 4 leaves next." }).waitFor();
    expect(await textOf(page.getByRole("table", { name: "Waiting, next out first" }))).toMatch(
      /4 E humo 50 ms 3 P MODO 150 ms 0 L 21 550 ms 2 L 31 350 ms$/,
    );

    await client.ask("open", { lab: "looper/not-responding" });
    await client.ask("speed", { speed: 100 });
    await goTo(client, 5010);
    await openTab(page, "Live");
    await page.getByText("Frames: 0 drawn · 300 missed").waitFor();
    expect(await textOf(page.getByRole("alert"))).toMatch(/^Not responding .* 5\.000 s$/);
    await goTo(client, 4990);
    await page.getByRole("alert").waitFor({ state: "detached" });
  });

  it("show overruns, waits that have not ended, and a stall that was injected", async () => {
    const { page, client } = await openAt(200, HELD);
    await eventually(() => chart(page, "Lost")).toContain("in the UART 3");
    expect(await textOf(region(page, "Lost in all"))).toContain("3 in the UART");
    expect(await textOf(region(page, "Slowest answer"))).toContain(
      "light – still waiting after 160 ms",
    );
    await openTab(page, "Queue");
    await region(page, "in the UART").getByText("An overrun").waitFor();
    expect((await cellsOf(page, "tick")).slice(-2)).toEqual(["170 ms so far", "180 ms so far"]);
    await eventually(() => textOf(region(page, "Latency of each event type"))).toContain(
      "late 0 handled still waiting after 150 ms",
    );
    await openTab(page, "Timeline");
    await button(page, "Worst latency").click();
    await page.getByText("A late event is still waiting after 150 ms.").waitFor();
    await openTab(page, /^Lab/);
    await button(page, "Run the checks").click();
    await page.getByRole("row", { name: /60 and not yet over .*fails/ }).waitFor();

    await goTo(client, 230);
    await openTab(page, "Live");
    await eventually(() => textOf(region(page, "Resets"))).toContain("tick ISR injected stall");
    await openTab(page, "Resets");
    await page.getByText("No line of the firmware caused this reset.").waitFor();
    expect(await page.locator(".excerpt").count()).toBe(0);
  });

  it("show a Looper's frames and finding in Spanish, and Node's phases as they are stepped", async () => {
    const { page, client } = await openAt(1200, "looper", { locale: "es-ES" });
    await openTab(page, "Cola");
    await page.getByRole("img", { name: /^Los últimos (\d+) fotogramas; perdidos: \1$/ }).waitFor();
    expect(await textOf(region(page, "Fotogramas"))).toContain("cada 16,7 ms");
    await openTab(page, "En vivo");
    await button(page, "1 hallazgo").click();
    const finding = page.getByRole("article");
    expect(await textOf(finding)).toMatch(
      /fuera de presupuesto.*«carga».*main\.ts:\d+.*Remedio: \w/,
    );
    await button(finding, /^\d,\d{3}.s$/).click();
    await region(page, "Selección")
      .getByText(/^En \d,\d{3}/)
      .waitFor();

    await page.getByRole("radio", { name: "EN", exact: true }).click();
    await client.ask("open", { lab: "node-phases" });
    await client.ask("rewind", { toMs: 0 });
    await openTab(page, "Queue");
    for (const to of ["event", "statement", "statement"]) await client.ask("step", { to });
    await eventually(() => textOf(page.locator("[aria-current=step]"))).toBe("check 1 ready");
    await eventually(() => textOf(region(page, "Call stack, innermost first"))).toMatch(
      /first log main\.ts:\d+$/,
    );
    await inspect(page);

    // All of that took no time, and the timeline has it none the less.
    await openTab(page, "Timeline");
    await page.getByRole("listitem").filter({ hasText: "Handlers immediate" }).waitFor();
  });
});
