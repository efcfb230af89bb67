import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { packagePath } from "../../sim/paths.js";
import { startClass } from "../class/class.js";
import { irqlab } from "../cli/command.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { appendLine, button, editor, eventually, openTab } from "./page-steps.js";

const LAB = "lab2-watchdog";
const SOLUTION = readFileSync(packagePath("firmware/solutions", LAB, "main.ts"), "utf8");
const MARKUP = "<i>Ben</i>";

async function joinAs(page, name) {
  await page.getByRole("textbox").fill(name);
  await page.keyboard.press("Enter");
  await page.locator(".part").first().waitFor();
}

/** Serves a port of this computer under /lab/, with the Host rewritten as proxies do by default. */
async function openProxy(portOf) {
  const inward = ({ url, method, headers }) => ({
    host: "127.0.0.1",
    port: portOf(),
    method,
    path: url.startsWith("/lab/") ? url.slice("/lab".length) : "/outside",
    headers: { ...headers, host: `127.0.0.1:${portOf()}` },
  });
  const proxy = createServer((incoming, outgoing) => {
    const relay = (answer) => answer.pipe(outgoing.writeHead(answer.statusCode, answer.headers));
    incoming.pipe(request(inward(incoming), relay).on("error", () => outgoing.destroy()));
  }).on("upgrade", (incoming, socket) => {
    const { host, port, path, headers } = inward(incoming);
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const inner = connect(port, host).on("error", () => socket.destroy());
    inner.write(`GET ${path} HTTP/1.1\r\n${lines.join("")}\r\n`);
    socket
      .on("error", () => inner.destroy())
      .pipe(inner)
      .pipe(socket);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => proxy.close().closeAllConnections());
  return `http://127.0.0.1:${proxy.address().port}/lab/`;
}

describeInBrowser("a class", () => {
  it("takes two students and a teacher through a lab behind a proxy, and grades their work", async () => {
    let port = 0;
    const publicUrl = await openProxy(() => port);
    const start = async (cwd) => {
      const started = await startClass([LAB, "--benches", "2", "--public-url", publicUrl], { cwd });
      port = Number(/to port (\d+)/.exec(started.server.stdout)[1]);
      return started;
    };
    const { server, joinLink, teacherLink, wallLink } = await start();
    const wall = await openPage(teacherLink, { colorScheme: "dark" });
    const tile = (name) => wall.getByRole("article", { name });
    await wall.getByText(joinLink).waitFor();
    expect(wall.url()).toBe(wallLink);
    expect(await wall.context().cookies()).toMatchObject([{ path: "/lab/wall" }]);

    const ana = await openPage(joinLink, { locale: "es-ES" });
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

    await wall.getByLabel("Which fault").selectOption({ label: "Slow down: sample handler" });
    await button(wall, "Inject into all").click();
    // On a busy machine, a bench may get it late.
    await wall.getByText(/It reached \d of 2 benches/).waitFor();
    await ben.close();
    await eventually(() => tile("Ana Pérez").innerText()).toMatch(/Resets\s+1\b/);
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
    await start(server.cwd);
    await wall.getByText("Reconnecting").waitFor({ state: "hidden" });
    await ana.getByRole("link", { name: "Continuar como Ana Pérez" }).click();
    await tile("Ana Pérez").getByText("Away").waitFor({ state: "hidden" });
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

    expect(irqlab(["grade", LAB, "work.zip"], server.cwd).status).toBe(0);
    const rows = readFileSync(join(server.cwd, "grades/grades.csv"), "utf8").trim().split(/\r?\n/);
    const grades = rows.slice(1).map((row) => row.split(","));
    expect(
      grades.map(([name, , , , percent, status]) => [name, Number(percent) === 100, status]),
    ).toEqual([
      ["Ana Pérez", true, "graded"],
      ["i Ben i", false, "graded"],
    ]);
  });
});
