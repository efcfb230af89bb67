// A student's work on a static site, in the browser's real storage.
import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, it } from "vitest";
import { irqlab } from "../cli/command.js";
import { describeInBrowser, openPage } from "../support/browser.js";
import { folderWith } from "../support/server.js";
import { askSite, hostSite, sharedSite } from "../support/site.js";
import {
  appendLine,
  button,
  editor,
  eventually,
  expectAccessible,
  openTab,
  secondsShown,
} from "./page-steps.js";

const LAB = "lab4-state-machine";
const site = sharedSite(LAB, "hello");

const answer = (page) => page.locator("article textarea").first();
const dialog = (page, name) => page.getByRole("dialog", { name });

async function newTab(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  return page;
}

async function downloaded(page, from) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    button(from, "Download my work").click(),
  ]);
  const path = join(folderWith(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

describeInBrowser("work on a site", () => {
  it("is shared by two tabs, outlives a crash, stays with its site, and travels in a zip", async () => {
    const folder = folderWith();
    for (const name of ["a", "b"]) symlinkSync(site(), join(folder, name), "junction");
    const { url } = await hostSite(folder);
    const first = await openPage(`${url}a/index.html`);
    const context = first.context();
    await answer(first).fill("cuatro estados");
    const second = await newTab(context, first.url());
    await eventually(() => answer(second).inputValue()).toBe("cuatro estados");
    await openTab(second, "Code");
    await appendLine(second, "// señal");
    await openTab(first, "Code");
    await eventually(() => editor(first).innerText()).toContain("// señal");
    await appendLine(first, "// más");
    await eventually(() => editor(second).innerText()).toContain("// más");
    // The other tab has only added to its text.
    expect(await button(second, "Restore my text").count()).toBe(0);
    await second.close();
    const crashed = first.waitForEvent("crash");
    (await context.newCDPSession(first)).send("Page.crash").catch(() => {});
    await crashed;

    const page = await newTab(context, `${url}a/index.html`);
    await button(page, "My work").click();
    await page.getByText("main.ts, 1 answer").waitFor();
    await page.getByText("You have not run your last edits to main.ts").waitFor();
    await expectAccessible(page, "dialog");
    await page.getByLabel("Your name").fill("Ana Pérez");
    const zip = await downloaded(page, dialog(page, "My work"));
    const out = join(folder, "grades");
    const rubric = `firmware/labs/${LAB}/teacher/rubric.yaml`;
    expect(irqlab(["grade", rubric, zip, "--out", out], process.cwd()).stdout).toContain(
      "Ana Pérez",
    );
    const [feedback] = readdirSync(join(out, "feedback"));
    expect(readFileSync(join(out, "feedback", feedback), "utf8")).toContain("cuatro estados");

    await page.goto(`${url}b/index.html`);
    await answer(page).waitFor();
    expect(await answer(page).inputValue()).toBe("");
    await answer(page).fill("on the other site");
    await button(page, "My work").click();
    const chooser = page.locator("dialog input[type=file]");
    await chooser.setInputFiles({
      name: "notes.zip",
      mimeType: "application/zip",
      buffer: Buffer.from("text"),
    });
    await page.getByText("is not a zip").last().waitFor();
    await chooser.setInputFiles(zip);
    await page.getByText("is not lost").waitFor();
    await button(dialog(page, "Open this zip?"), "Open").click();
    await eventually(() => answer(page).inputValue()).toBe("cuatro estados");

    await page.reload();
    await button(page, "My work").click();
    await button(page, "Start this lab again…").click();
    await button(page, "Start again").click();
    await eventually(() => answer(page).inputValue()).toBe("");
    await button(page, "My work").click();
    await button(
      page.getByRole("listitem").filter({ hasText: "Before it was replaced" }),
      "Restore",
    ).click();
    await button(dialog(page, "Restore this version?"), "Restore").click();
    await eventually(() => answer(page).inputValue()).toBe("on the other site");
  });

  it("says at once that storage is full, and offers the download", async () => {
    const { url } = await hostSite(site());
    const page = await openPage(`${url}service-worker.js`);
    const browser = await page.context().newCDPSession(page);
    const origin = new URL(url).origin;
    await browser.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
    await page.goto(url);
    await answer(page).fill("sin sitio");
    const alert = page.getByRole("alert").filter({ hasText: "storage is full" });
    await alert.waitFor();
    const files = unzipSync(readFileSync(await downloaded(page, alert)));
    expect(strFromU8(files["answers.txt"])).toContain("sin sitio");

    await openTab(page, "Code");
    await appendLine(page, "// not run");
    await page.locator(".code").getByText("Not saved: download your work").waitFor();
    expect(await page.getByText("Your edits are kept").count()).toBe(0);
    await openTab(page, /^Lab/);

    await button(page, "Share").click();
    const link = await page.getByLabel("Link to this run").inputValue();
    await page.keyboard.press("Escape");
    await page.goto(link);
    await page.getByText("somebody's shared run").waitFor();
    await button(alert, "Download my work").click();
    await button(dialog(page, "My work"), "Back to my work").click();
    await page.keyboard.press("Escape");

    const asked = page.waitForEvent("dialog");
    await page.close({ runBeforeUnload: true });
    await (await asked).dismiss();

    await browser.send("Storage.overrideQuotaForOrigin", { origin });
    await answer(page).fill("con sitio");
    await alert.waitFor({ state: "detached" });
  });

  it("shares a run by a link that no host sees", async () => {
    const host = await hostSite(site());
    const page = await openPage(`${host.url}?lab=hello`);
    await page
      .getByText("Pause", { exact: true })
      .or(page.getByText("Resume", { exact: true }))
      .waitFor();
    await askSite(page, "wire", { devices: { extra: { type: "led", pin: "D7" } } });
    await askSite(page, "input", { step: { stall: "main", for: "30ms" } });
    await askSite(page, "resume");
    await eventually(() => secondsShown(page)).toBeGreaterThan(0.1);
    await askSite(page, "pause");
    await button(page, "Share").click();
    const link = await page.getByLabel("Link to this run").inputValue();
    const [report, seconds] = [await askSite(page, "report"), await secondsShown(page)];
    await page.keyboard.press("Escape");
    await askSite(page, "startAgain");

    const extra = page.getByRole("group", { name: "extra", exact: true });
    await page.goto(link.slice(0, -30));
    await page.getByText("is cut short").waitFor();
    await page.goto(link);
    await page.reload();
    await page.getByText("somebody's shared run").waitFor();
    await extra.waitFor();
    await eventually(() => secondsShown(page)).toBeCloseTo(seconds, 4);
    expect(await askSite(page, "report")).toEqual(report);
    await expectAccessible(page, ".alerts");
    // A zip would hold other files than those on the screen, so the student chooses first.
    await button(page, "My work").click();
    await page.getByText("first choose which files").waitFor();
    expect(await button(page, "Download my work").count()).toBe(0);
    await button(dialog(page, "My work"), "Back to my work").click();
    await button(page, "Download my work").waitFor();
    await page.keyboard.press("Escape");
    await extra.waitFor({ state: "detached" });
    await eventually(() => new URL(page.url()).hash).toBe("");
    expect(host.requests.join()).not.toContain("run=");
  });
});
