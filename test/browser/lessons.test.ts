import { expect, it } from "vitest";
import { describeInBrowser } from "../support/browser.js";
import { button, eventually, expectAccessible, openLab, openTab, partSays } from "./page-steps.js";
import { textOf } from "./view-steps.js";

describeInBrowser("the unit's lessons", () => {
  it("wait for a prediction, speak Spanish, and lead to the next", async () => {
    const { page, server } = await openLab("bar-counter", { locale: "es-ES" });
    const client = await server.connect();
    await page.getByText("Sin empezar").waitFor();
    expect((await client.until("state")).marks).toEqual([]);
    await partSays(page, "campana", "suelto");
    expect(await page.locator(".board").count()).toBe(0);
    await expectAccessible(page, ".app-bar, .lesson-question, .lesson-controls");

    await client.ask("speed", { speed: 100 });
    await button(page, "Ver qué pasa").click();
    await page.getByText("Pausa de la práctica").waitFor();
    for (const [tab, spanish] of [
      ["Serie", "sale: tostada"],
      ["Cola", "pedidos"],
      ["Cronograma", "desayuno"],
      ["Reinicios", "Aún no hay reinicios"],
      ["En vivo", "zumo"],
      ["Práctica", "«desayuno»"],
      ["Flujo", "café"],
    ]) {
      await openTab(page, tab);
      await eventually(() => textOf(page.getByRole("tabpanel"))).toContain(spanish);
      expect(await textOf(page.locator("body"))).not.toMatch(/breakfast|bell|done|watchdog|latch/i);
    }

    // The lab paused the run, so a press plays on. A new setting asks again.
    await button(page, /campana/).click();
    await client.until("state", ({ events }) => events.breakfast?.handled === 2);
    await page.getByLabel("Llamadas directas").click();
    await button(page, "Ver qué pasa").waitFor();

    await openTab(page, "En vivo");
    expect(await page.getByRole("radio", { name: /^10.s$/ }).count()).toBe(1);

    expect(await button(page, /^Anterior/).isDisabled()).toBe(true);
    await button(page, "Siguiente: La tabla de despacho").click();
    await partSays(page, "empezar", "suelto");
    await button(page, /^La tabla de despacho/).click();
    await button(page, /^5\. Un sensor sin cola/).click();
    await button(page, "Siguiente: Un sensor con cola").click();
    await page.getByText("¿Cuánto espera cada una?").waitFor();
    await page.getByLabel("Sí", { exact: true }).click();
    await page.getByText("Ahora las muestras no paran nunca.").waitFor();

    // A sheet shows nothing of the run, and on a phone the view is under the first screen.
    await page.setViewportSize({ width: 390, height: 760 });
    await client.ask("open", { lab: "boiler-trace" });
    await page.getByRole("tab", { name: "Práctica", selected: true }).waitFor();
    await button(page, "Ver qué pasa").click();
    await page.getByRole("tab", { name: "Flujo", selected: true }).waitFor();
    const { y, height } = await page.getByRole("tabpanel").boundingBox();
    expect([y < 100, height > 600]).toEqual([true, true]);
  });

  it("keep a tab that the student chose before the scenario arrived", async () => {
    const { page } = await openLab("bar-counter");
    await page.getByRole("tab", { name: "Flow", selected: true }).waitFor();
    let connect = () => {};
    const connecting = new Promise((resolve) => {
      connect = resolve;
    });
    await page.context().routeWebSocket(/ws/, async (socket) => {
      await connecting;
      socket.connectToServer();
    });
    await page.evaluate(() => sessionStorage.clear());
    await page.reload();
    await openTab(page, "Code");
    connect();
    await page.locator(".lesson-question").waitFor();
    expect(await page.getByRole("tab", { selected: true }).first().innerText()).toContain("Code");
  });
});
