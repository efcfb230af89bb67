import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it } from "vitest";
import { History } from "../../sim/engine/history.js";
import { button, eventually, openLab, openProject, secondsShown } from "../browser/page-steps.js";
import { scratch } from "../cli/command.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { exported, OVERLOADED, overloaded } from "./exported.js";

const file = join(scratch(), "report.html");
const MARKUP = `"></pre><i id=injected>x</i>`;

it("a plot keeps a lone spike among a million values", () => {
  const history = new History(1e6);
  for (let atMs = 0; atMs < 1e6; atMs++) {
    history.see({ kind: "depth", queue: "q", atMs, depth: atMs === 123_456 ? 9 : atMs % 2 });
  }
  const [{ points }] = history.depth.levels();
  expect(points.length).toBeLessThan(600);
  expect(points).toContainEqual([123_456, 9]);
});

it("a history that outgrows its duration keeps each spike, and its last level", () => {
  const history = new History(100);
  for (let atMs = 0; atMs <= 100_001; atMs++) {
    history.see({ kind: "depth", queue: "q", atMs, depth: atMs === 57 ? 9 : atMs % 2 });
  }
  const [{ points }] = history.curves().depth;
  expect(points).toContainEqual([57, 9]);
  expect(points.at(-1)).toEqual([100_001, 1]);
  expect(points.length).toBeGreaterThan(125);
  expect(points.length).toBeLessThan(505);
});

it("bytes lost at the UART are plotted, counted and drawn as pulses", async () => {
  const settings = {
    duration: "10ms",
    devices: { pc: { type: "serial", flowControl: false } },
    timeline: [{ at: "1ms", send: "pc", text: "abcd" }],
  };
  const { report, text } = await exported("html", "hal.delay(20);", settings);
  expect(report.lost.uart).toBe(3);
  expect(text).toMatch(/Lost so far.*in the UART/s);
  expect(text).toContain('<th scope="row">uart</th><td>3</td><td>0</td>');
  const vcd = (await exported("vcd", "hal.delay(20);", settings)).text;
  const [, code] = /wire 1 (\w+) lost_uart/.exec(vcd);
  expect(vcd.split("\n").filter((line) => line === `1${code}`)).toHaveLength(3);
});

it("a reset that was injected blames no line, and a wait that never ended is marked", async () => {
  const { text } = await exported("html", OVERLOADED, overloaded());
  expect(text).toMatch(
    /Watchdog reset <span class="note">[^<·]*<\/span>.*An injected stall had the CPU/,
  );
  const hung = await exported("html", OVERLOADED.replace("hal.watchdog.start(10);", ""), {
    ...overloaded(),
    timeline: [
      { at: "1ms", pulse: "door", every: "10ms", count: 2 },
      { at: "0ms", stall: "door", for: "1s" },
    ],
  });
  expect(hung.text).toMatch(/Worst event latency<\/dt><dd>≥\s39\sms/);
});

it("the table of events has the first rows, and says how many more there were", async () => {
  const body = `const queue = new EventQueue(hal, { capacity: 2 });
    for (let n = 1; n <= 203; n++) queue.post("job", n);
    runLoop(hal, queue, { job: () => hal.busy(2.5) });`;
  const { text } = await exported("html", body, { timing: "ideal" }, "es");
  expect(text).toContain("job 2</th><td>0</td><td>2,5</td><td>2,5</td><td>5</td><td>atendido</td>");
  expect(text).toMatch(/job 200<.*rechazado<\/td><\/tr>\n<\/tbody>.*\n.*… y 3 más/);
});

describeInBrowser("the report", () => {
  it("stands alone, in Spanish, and shows markup as text", async () => {
    const body = `hal.mark(params.type); hal.print(params.type); // ${MARKUP}\n${OVERLOADED}`;
    const settings = {
      ...overloaded("realistic", MARKUP),
      title: MARKUP,
      expect: { "marks.0.text": "no" },
    };
    const { text } = await exported("html", body, settings, "es");
    writeFileSync(file, text);
    const page = await openPage(pathToFileURL(file).href);
    expect(await page.locator("#injected, script, link, img").count()).toBe(0);
    expect(await page.locator("h1").innerText()).toBe(MARKUP);
    const shown = await page.locator("main").innerText();
    for (const words of [
      "No cumple",
      "Reinicio por watchdog",
      "Remedio",
      `manejador de «${MARKUP}»`,
    ]) {
      expect(shown).toContain(words);
    }
    expect(shown).toMatch(/\d,\d+\sms/);
    expect(await page.getByRole("img", { name: "Eventos en espera" }).count()).toBe(1);
    await page.getByRole("link").first().click();
    expect(await page.locator(".blamed:target").count()).toBe(1);
    expect(await seriousViolations(page)).toEqual([]);
  });

  async function download(page, menu, item) {
    await button(page, menu).click();
    const [saved] = await Promise.all([page.waitForEvent("download"), button(page, item).click()]);
    return [saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")];
  }

  it("is downloaded from the dashboard with the other three, live inputs included", async () => {
    const { page } = await openLab("boiler", { locale: "es-ES" });
    await button(page, "Pulsar modo").click();
    const pressedAt = await secondsShown(page);
    await eventually(() => secondsShown(page)).toBeGreaterThan(pressedAt);
    await button(page, "Pausar").click();
    const get = (item) => download(page, "Exportar la ejecución hasta ahora", item);
    expect(await get(/CSV/)).toEqual(["run.csv", expect.stringContaining(",press,events,D7,")]);
    expect(await get(/VCD/)).toEqual(["run.vcd", expect.stringContaining("handler_press")]);
    expect(await get(/Perfetto/)).toEqual(["run.trace.json", expect.stringContaining('"irq:D7"')]);
    expect(await get(/HTML/)).toEqual([
      "run.html",
      expect.stringMatching(/lang="es"[\s\S]*Tabla de eventos[\s\S]*atendido[\s\S]*press: mode/),
    ]);
  });

  it("says why, when the run cannot be exported", async () => {
    const { page } = await openProject({
      "main.ts": `import { DirectCalls } from "irqlab";
        export default function main(hal) {
          for (let n = 0; n < 600; n++) new DirectCalls(hal, { ["e" + n]() {} }).post("e" + n);
        }`,
    });
    await eventually(() => secondsShown(page)).toBeGreaterThan(0.1);
    await button(page, "Export the run so far").click();
    await button(page, /VCD/).click();
    await page.getByText("A VCD holds up to 500 wires").waitFor();
  });
});
