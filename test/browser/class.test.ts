import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:https";
import { join } from "node:path";
import { expect, it } from "vitest";
import { packagePath } from "../../sim/platform/node/package-path.js";
import { startClass } from "../class/class.js";
import { NGINX_MISSING, prepareNginx } from "../class/nginx.js";
import { irqlab } from "../cli/command.js";
import {
  describeInBrowser,
  openPage as openAnyPage,
  seriousViolations,
} from "../support/browser.js";
import { describeWithProgram } from "../support/program.js";
import { joinAs } from "./class-steps.js";
import { appendLine, button, editor, eventually, openTab } from "./page-steps.js";

const LAB = "lab2-watchdog";
const SOLUTION = readFileSync(
  packagePath("firmware/labs", LAB, "teacher/solution/main.ts"),
  "utf8",
);
const MARKUP = "<i>Ben</i>";

/** The certificate is the test's own. */
const openPage = (url, options) => openAnyPage(url, { ignoreHTTPSErrors: true, ...options });

function story() {
  it("takes two students and a teacher through a lab, and grades their work", async () => {
    const nginx = await prepareNginx();
    const { publicUrl } = nginx;
    const start = (options) =>
      startClass([LAB, "--benches", "2", "--public-url", publicUrl], options);
    const { server, joinLink, teacherLink, wallLink } = await start();
    const [, port] = /to port (\d+)/.exec(server.stdout);
    await nginx.start(port);
    const wall = await openPage(`${teacherLink}/`, { colorScheme: "dark" });
    const tile = (name) => wall.getByRole("article", { name });
    await wall.getByText(joinLink).waitFor();
    expect(wall.url()).toBe(wallLink);
    expect(await wall.context().cookies()).toMatchObject([{ path: "/irqlab/wall", secure: true }]);
    const [foreign] = await once(
      get(joinLink, { ca: nginx.ca, headers: { origin: "https://other.test" } }),
      "response",
    );
    expect(foreign.resume().statusCode).toBe(403);

    const ana = await openPage(`${joinLink}/`, { locale: "es-ES" });
    await ana.getByText("Práctica 2").waitFor();
    expect(await seriousViolations(ana)).toEqual([]);
    await joinAs(ana, "Ana Pérez");
    expect(ana.url()).toMatch(`${publicUrl}bench/`);
    // The editor costs a slow machine far less than the live charts do.
    await openTab(ana, "Código");
    const ben = await openPage(joinLink);
    await joinAs(ben, MARKUP);
    await openTab(ben, "Code");
    await ben.getByText(MARKUP).waitFor();
    for (const name of ["Ana Pérez", MARKUP])
      await tile(name)
        .getByText(/Checks [0-8]\/9/)
        .waitFor();

    await editor(ana).press("ControlOrMeta+a");
    await ana.keyboard.insertText(SOLUTION);
    await ana.keyboard.press("ControlOrMeta+Enter");
    await tile("Ana Pérez").getByText("Checks 9/9").waitFor();
    await appendLine(ben, "// still thinking");
    await tile(MARKUP).getByText("Editing").waitFor();

    await wall
      .getByLabel("Which stall or input")
      .selectOption({ label: "Slow down: sample handler" });
    await button(wall, "Inject into all").click();
    // On a busy machine, a bench may get it late.
    await wall.getByText(/It reached \d of 2 benches/).waitFor();
    await ben.close();
    await eventually(() => tile("Ana Pérez").innerText()).toMatch(/Resets\s+1\b/);
    await tile("Ana Pérez")
      .getByText(/^Injected: /)
      .waitFor();
    await ana.goto(joinLink);
    await ana.getByRole("textbox").fill("Cai");
    await ana.keyboard.press("Enter");
    await ana.getByText("La clase está llena.").waitFor();
    expect(await seriousViolations(wall)).toEqual([]);

    const opened = wall.context().waitForEvent("page");
    await wall.getByRole("link", { name: "Ana Pérez" }).click();
    const visit = await opened;
    await visit.locator(".owner").getByText("Ana Pérez").waitFor();
    expect(visit.url()).toBe(`${wallLink}1/`);
    await visit.close();
    expect(await wall.content()).not.toMatch(/[\da-f]{32}/);

    await server.stop("SIGKILL");
    await wall.getByText("Reconnecting").waitFor();
    await start({ cwd: server.cwd, port });
    await wall.getByText("Reconnecting").waitFor({ state: "hidden" });
    await ana.getByRole("link", { name: "Continuar como Ana Pérez" }).click();
    await tile("Ana Pérez").getByText("Away").waitFor({ state: "hidden" });
    const exported = ana.waitForEvent("download");
    await ana.getByLabel("Exportar la ejecución").click();
    await button(ana, /Informe para entregar/).click();
    expect(readFileSync(await (await exported).path(), "utf8")).toContain("Práctica 2");
    await button(ana, "Salir").click();
    await button(ana, "Sí, salir").click();
    await ana.waitForURL(joinLink);
    expect(await ana.context().cookies()).toEqual([]);
    await ana.close();
    await tile("Ana Pérez").getByText("Checks 9/9").waitFor();

    await button(tile(MARKUP), "Details").click();
    await button(wall, "Show the link").click();
    const link = await wall.getByRole("dialog").getByRole("textbox").inputValue();
    expect(await seriousViolations(wall)).toEqual([]);
    await wall.keyboard.press("Escape");
    await wall.emulateMedia({ colorScheme: "light" });
    expect(await seriousViolations(wall)).toEqual([]);
    const tablet = await openPage(link);
    await openTab(tablet, "Code");
    await editor(tablet).press("ControlOrMeta+End");
    await editor(tablet).getByText("// still thinking").waitFor();

    const downloaded = wall.waitForEvent("download");
    await wall.getByRole("link", { name: "Download all work" }).click();
    await (await downloaded).saveAs(join(server.cwd, "work.zip"));

    await button(tile(MARKUP), "Details").click();
    await button(wall, "Remove this bench").click();
    await button(wall, "Yes, remove it").click();
    await tablet.getByText("Your teacher has removed this bench").waitFor();
    await tile(MARKUP).waitFor({ state: "detached" });
    await tablet.close();
    expect(nginx.log()).not.toMatch(/\/(join|bench|wall)\//);

    expect(irqlab(["grade", LAB, "work.zip"], server.cwd).status).toBe(0);
    const rows = readFileSync(join(server.cwd, "grades/grades.csv"), "utf8").trim().split(/\r?\n/);
    const grades = rows.slice(1).map((row) => row.split(","));
    expect(
      grades.map(([name, , , , percent, status]) => [name, Number(percent) === 100, status]),
    ).toEqual([
      ["Ana Pérez", true, "graded"],
      ["i Ben i", false, "needs review"],
    ]);
  });
}

describeWithProgram("behind nginx with TLS", NGINX_MISSING, () =>
  describeInBrowser("a class", story),
);
