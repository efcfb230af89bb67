import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { Classroom } from "../../dashboard/class/classroom.js";
import { loadClassLab } from "../../dashboard/class/lab.js";
import { openClassSite } from "../../dashboard/class/site.js";
import { packagePath } from "../../sim/paths.js";
import { labFolder, startClass } from "../class/class.js";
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
  return new URL(`http://127.0.0.1:${proxy.address().port}/lab/`);
}

describeInBrowser("a class", () => {
  it("takes two students and a teacher through a lab, and grades their work", async () => {
    const { server, joinLink, teacherLink, wallLink } = await startClass([LAB]);
    const wall = await openPage(teacherLink, { colorScheme: "dark" });
    const tile = (name) => wall.getByRole("article", { name });
    await wall.getByText(joinLink).waitFor();
    expect(wall.url()).toBe(wallLink);

    const ana = await openPage(joinLink, { locale: "es-ES" });
    await ana.getByText("Práctica 2").waitFor();
    expect(await seriousViolations(ana)).toEqual([]);
    await joinAs(ana, "Ana Pérez");
    const ben = await openPage(joinLink);
    await joinAs(ben, MARKUP);
    await ben.getByText(MARKUP).waitFor();
    for (const name of ["Ana Pérez", MARKUP])
      await tile(name)
        .getByText(/Checks [0-8]\/9/)
        .waitFor();

    await openTab(ana, "Código");
    await editor(ana).press("ControlOrMeta+a");
    await ana.keyboard.insertText(SOLUTION);
    await ana.keyboard.press("ControlOrMeta+Enter");
    await tile("Ana Pérez").getByText("Checks 9/9").waitFor();
    await openTab(ben, "Code");
    await appendLine(ben, "// still thinking");
    await tile(MARKUP).getByText("Editing").waitFor();

    await wall.getByLabel("Which fault").selectOption({ label: "Slow down: sample handler" });
    await button(wall, "Inject into all").click();
    await wall.getByText("It reached 2 of 2 benches.").waitFor();
    await eventually(() => tile("Ana Pérez").innerText()).toMatch(/Resets\s+1\b/);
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
    await startClass([LAB], { cwd: server.cwd, port: new URL(joinLink).port });
    await wall.getByText("Reconnecting").waitFor({ state: "hidden" });
    await ana.goto(joinLink);
    await ana.getByRole("link", { name: "Continuar como Ana Pérez" }).click();
    await tile("Ana Pérez").getByText("Checks 9/9").waitFor();

    await button(tile(MARKUP), "Details").click();
    await button(wall, "Show the link").click();
    const tablet = await openPage(await wall.getByRole("dialog").getByRole("textbox").inputValue());
    expect(await seriousViolations(wall)).toEqual([]);
    await wall.keyboard.press("Escape");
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

  it("works behind a proxy, under a path", async () => {
    const cwd = labFolder();
    let port = 0;
    const publicUrl = await openProxy(() => port);
    const lab = await loadClassLab(join(cwd, "lab"));
    const classroom = new Classroom(lab, { dir: join(cwd, "class"), mostBenches: 1 });
    const site = await openClassSite(classroom, { host: "127.0.0.1", port, publicUrl });
    onTestFinished(() => site.close().then(() => classroom.close()));
    port = site.port;

    const student = await openPage(site.joinLinks[0]);
    await joinAs(student, "Ana");
    expect(student.url()).toMatch(`${publicUrl}bench/`);
    const wall = await openPage(site.teacherLink, { locale: "es-ES" });
    await wall.getByRole("article", { name: "Ana" }).getByText("Cumple 1/2").waitFor();
    expect(await wall.context().cookies()).toMatchObject([{ path: "/lab/wall" }]);
    expect(await seriousViolations(wall)).toEqual([]);

    await student.goto(site.joinLinks[0]);
    await student.getByRole("textbox").fill("Ben");
    await student.keyboard.press("Enter");
    await student.getByText("The class is full.").waitFor();
  });
});
