import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { startClass } from "../class/class.js";
import { EXAM, gradesIn, keyOfVariant } from "../class/exam-steps.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { folderWith } from "../support/server.js";
import { tileOf } from "./class-steps.js";
import { button } from "./page-steps.js";

const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

async function sit(joinLink, name, options) {
  const page = await openPage(joinLink, { locale: "es-ES", ...options });
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await page.getByRole("table").waitFor();
  return page;
}

const queueCell = (page, row) => page.getByRole("textbox", { name: `Cola después, fila ${row}` });

describeInBrowser("an exam", () => {
  it("is set for two students, outlasts a crash, and is marked when it closes", async () => {
    const cwd = folderWith({ "exam.yaml": EXAM });
    const args = ["exam.yaml", "--exam"];
    const { server, joinLink, teacherLink } = await startClass(args, { cwd });
    const ana = await sit(joinLink, "Ana");
    const ben = await sit(joinLink, "Ben", PHONE);
    const wall = await openPage(teacherLink, { locale: "es-ES" });
    expect(await ana.getByRole("table").innerText()).not.toBe(
      await ben.getByRole("table").innerText(),
    );
    expect(await ana.getByRole("tab").count()).toBe(0);

    // Ben picks his one answer, and Ana types all of hers, the last two with no server.
    await queueCell(ben, 1).tap();
    await button(ben, keyOfVariant(cwd, 2)[0].queue).tap();
    await tileOf(wall, "Ben").getByText("1 de 5 filas").waitFor();
    const key = Object.values(keyOfVariant(cwd, 1));
    const type = async (rows) => {
      for (const text of rows.flatMap(Object.values)) {
        await ana.keyboard.type(text.toLowerCase());
        await ana.keyboard.press("Enter");
      }
    };
    await queueCell(ana, 1).click();
    await type(key.slice(0, 3));
    await ana.getByText("Guardado", { exact: true }).waitFor();
    await server.stop("SIGKILL");
    await ana.getByText("No hay conexión con la clase").waitFor();
    await type(key.slice(3));
    await startClass(args, { cwd, port: new URL(joinLink).port });
    await tileOf(wall, "Ana").getByText("5 de 5 filas").waitFor();
    await ana.getByText("Guardado", { exact: true }).waitFor();
    await ana.reload();
    expect(await queueCell(ana, 5).inputValue()).toBe(key[4].queue.toLowerCase());
    for (const page of [ben, wall]) expect(await seriousViolations(page)).toEqual([]);

    await button(wall, "Cerrar y corregir").click();
    await button(wall, "Sí, cerrarlo").click();
    await ben.getByText("El examen está cerrado").waitFor();
    expect(await queueCell(ben, 2).isEditable()).toBe(false);
    const download = wall.waitForEvent("download");
    await wall.getByRole("link", { name: "Descargar las notas" }).click();
    const files = unzipSync(readFileSync(await (await download).path()));
    expect(strFromU8(files["feedback/Ben.html"])).toContain("1 de 5 puntos");
    expect(gradesIn(join(cwd, "irqlab-class", "exam-exam"))).toMatchObject([
      { student: "Ana", points: "5" },
      { student: "Ben", points: "1" },
    ]);
  });
});
