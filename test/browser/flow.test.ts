import { expect, it } from "vitest";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { asMain } from "../support/chip.js";
import { folderWith, startServer } from "../support/server.js";
import { button, eventually } from "./page-steps.js";
import { cellsOf, region, textOf } from "./view-steps.js";

const FILES = {
  "main.ts": asMain(`
    const options = { capacity: 3, overflow: "drop-oldest", coalesce: ["move"] };
    const queue = new EventQueue(hal, { ...options, priorities: { alarm: 1 }, agingMs: 30 });
    const inner = new DirectCalls(hal, { log: () => hal.mark("<b>logged</b>") });
    queue.post("tap"); queue.post("move", 1); queue.post("move", 2);
    queue.post("alarm", "fire"); queue.post("alarm", "smoke");
    runLoop(hal, queue, { alarm() { inner.post("log"); hal.busy(30); }, move: () => hal.busy(5) });`),
  "scenario.yaml": `firmware: main.ts
timing: ideal
opening: { view: flow, paused: true, board: false }
labels: { events: { alarm: { es: alarma } }, data: { fire: { es: fuego } } }`,
};

describeInBrowser("the Flow view", () => {
  it("steps through a merge, an overtaking, a drop, a direct call and aging, and back", async () => {
    const server = await startServer(["scenario.yaml"], { cwd: folderWith(FILES) });
    const page = await openPage(server.url, { locale: "es-ES" });
    const caption = page.locator(".flow-sentence");
    const says = (text) => eventually(() => textOf(caption)).toContain(text);
    const queue = () => region(page, "Cola").locator(".flow-name").allTextContents();
    const press = async (key, times, text) => {
      for (let count = 0; count < times; count++) await page.keyboard.press(key);
      await says(text);
    };
    await says("Aún no ha pasado nada");
    await page.evaluate(() => {
      const { animate } = Element.prototype;
      window.slides = 0;
      Element.prototype.animate = function (...given) {
        window.slides++;
        return animate.apply(this, given);
      };
    });

    await press("ArrowRight", 3, "Fusión: «move 2» sustituye a «move 1»");
    await button(page, "Siguiente paso").click();
    await says("«alarma fuego» entra en la cola y adelanta a 2 eventos anteriores");
    expect(await queue()).toEqual(["alarma fuego", "tap", "move 2"]);
    expect(await page.evaluate(() => window.slides)).toBeGreaterThan(0);

    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.evaluate(() => Object.assign(window, { slides: 0 }));
    await press("PageDown", 1, "se descarta «tap»");
    expect(await textOf(region(page, "Sin atender"))).toMatch(/move 1 fusionado tap descartado/);
    await press("ArrowRight", 2, "«log» se ejecuta dentro de «alarma fuego»");
    expect(await textOf(page.locator(".flow-frame .flow-frame"))).toMatch(/^log llamada directa/);
    await press("ArrowRight", 3, "Termina «alarma fuego»");
    expect(await textOf(region(page, "Salida"))).toContain("<b>logged</b>");
    expect(await textOf(region(page, "Cola"))).toMatch(/move 2 .*adelantado ×1 prioridad 0 → 1/);
    expect(await page.evaluate(() => window.slides)).toBe(0);
    expect(await seriousViolations(page, ".panel")).toEqual([]);

    await press("ArrowLeft", 4, "Empieza «alarma fuego»");
    expect(await queue()).toEqual(["alarma smoke", "move 2"]);
    expect(await cellsOf(page, "alarma fuego")).toEqual(["0", "0", "0", "–", "en curso"]);
    await page.setViewportSize({ width: 360, height: 740 });
    expect(
      await page.locator(".panel").evaluate((panel) => panel.scrollWidth - panel.clientWidth),
    ).toBe(0);

    await button(page, "Continuar").click();
    await says("Termina «move 2»");
    expect(await cellsOf(page, "move 2")).toEqual(["0", "60", "60", "65", "atendido"]);
    await button(page, "move 2").click();
    await page.getByRole("tab", { name: "Cronograma", selected: true }).waitFor();
    await eventually(() => textOf(page.getByRole("tabpanel"))).toMatch(/move.*60 ms/);
  });
});
