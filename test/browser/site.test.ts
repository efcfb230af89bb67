// A static site, served by a plain host under a sub-path.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, it, onTestFinished } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { describeInBrowser, openPage, seriousViolations } from "../support/browser.js";
import { runScenario } from "../support/chip.js";
import { askSite, hostSite, sharedSite, writeSite } from "../support/site.js";
import { button, editor, eventually, FIRMWARE, openTab, part, SCENARIO } from "./page-steps.js";
import { region, textOf } from "./view-steps.js";

const lab = scratch({
  "lamp/main.ts": FIRMWARE,
  "lamp/scenario.yaml": SCENARIO,
  "lamp/other.yaml": SCENARIO,
  "lamp/handout.md": "# First edition\n\n![Wiring](wiring.svg)\n\nWhy?\n\n> ________\n",
  "lamp/wiring.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="30"/>',
});
const LABS = ["boiler", join(lab, "lamp"), "exercise-sensor", "boiler-water"];
const site = sharedSite(...LABS);

const save = (page, name, text) =>
  askSite(page, "save", { name, text, base: null, overwrite: true });
const storedFiles = (page) =>
  page.evaluate(async () => {
    const cache = await caches.open(`irqlab-site ${new URL("./", location.href)}`);
    return (await cache.keys()).map(({ url }) => url);
  });

describeInBrowser("a site", () => {
  it.runIf(process.env.SLOW_TESTS)(
    "runs the model of a custom device, with the same report",
    async () => {
      const page = await openPage(`${(await hostSite(site())).url}?lab=boiler-water`);
      await page.getByText("How hot does the water get?").waitFor();
      const { report } = await askSite(page, "check");
      expect(report).toEqual(await runScenario("boiler-water"));
    },
  );

  it("is live with no compiler, and offers all that serve does", async () => {
    const host = await hostSite(site());
    host.refuses = (name) => name.includes("esbuild");
    const page = await openPage(host.url);
    await page.getByRole("combobox", { name: "What to slow down" }).selectOption("reading");
    await button(page, "Inject").click();
    await eventually(() => textOf(region(page, "Resets"))).toMatch(/Watchdog reading handler/);
    await page.getByText("does not work offline").waitFor();
    expect(page.url()).toBe(`${host.url}?lab=boiler`);
    // The run has the engine that was started ahead of the session, so none stands idle.
    expect(page.workers().filter((each) => each.url().includes("engine-worker"))).toHaveLength(1);

    await askSite(page, "rewind", { toMs: 100 });
    await button(page, /next interrupt/).click();
    await page.getByText("Paused in an ISR").waitFor();
    await page.getByLabel("Export the run so far").click();
    const downloaded = page.waitForEvent("download");
    await button(page, /for a spreadsheet/).click();
    expect(readFileSync(await (await downloaded).path(), "utf8")).toContain("reading");
    const { report } = await askSite(page, "check");
    expect(report).toEqual(JSON.parse(irqlab(["run", "boiler", "--json"]).stdout));

    await askSite(page, "compare", { variant: { params: { isr: "heavy" } } });
    await button(page, "Resume").click();
    const isrShare = async (side) => (await askSite(page, "report", { side })).cpu.isr;
    await eventually(async () => (await isrShare("b")) / (await isrShare("a"))).toBeGreaterThan(5);

    const { problems } = await save(page, "main.ts", FIRMWARE);
    expect(problems[0].cause).toContain("The compiler could not be downloaded");
    host.refuses = () => false;
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await page.getByText("Works offline").waitFor();
    host.refuses = () => true;
    expect((await save(page, "main.ts", FIRMWARE)).problems).toEqual([]);

    // The teacher's upload has left half of index.html, and the stored page opens.
    const whole = readFileSync(join(site(), "index.html"), "utf8");
    host.folder = scratch({ "index.html": whole.slice(0, -2000) });
    host.refuses = () => false;
    await page.goto(`${host.url}?lab=exercise-sensor`);
    await page.getByText("Works offline").waitFor();
    await openTab(page, /^Lab/);
    await page.getByText("Variant 1").waitFor();
    host.refuses = () => true;
    await button(page, "Check my answers").waitFor();
    await page.goto(`${host.url}?lab=gone`);
    await page.getByText('has no lab "gone"').waitFor();
  });

  it("stops firmware that spins or eats memory, and goes on", async () => {
    const page = await openPage(`${(await hostSite(site())).url}?lab=lamp`);
    await part(page, "lamp").waitFor();
    const runs = (body) => save(page, "main.ts", `export default function main(hal) {\n${body}\n}`);
    expect((await runs("let é = (;")).problems).toMatchObject([{ line: 2, column: 10 }]);
    for (const [body, cause] of [
      ["const all = []; for (;;) all.push(new Array(1e6).fill(1));", "out of memory"],
      ['/(a+)+$/.test("a".repeat(60) + "b");', "one statement ran for more than 3 s"],
      ['JSON.parse("[".repeat(200000));', "ran out of stack"],
    ]) {
      await runs(body);
      await page.getByRole("alert").getByText(cause).waitFor();
    }
    await runs("const depth = (n) => (n ? depth(n - 1) + 1 : 0); hal.mark(String(depth(190)));");
    expect((await askSite(page, "check")).report.marks).toMatchObject([{ text: "190" }]);

    // With no disk to repair it on, a lab must open even if its scenario is broken.
    await askSite(page, "open", { file: "other.yaml" });
    await save(page, "scenario.yaml", "firmware: [");
    await askSite(page, "open", { lab: "lamp" });
    await page.getByRole("alert").getByText("scenario.yaml").waitFor();
    expect((await save(page, "scenario.yaml", SCENARIO)).problems).toEqual([]);
  });

  it.runIf(process.env.SLOW_TESTS)(
    "takes a new version whole or not at all, and keeps the work",
    async () => {
      const host = await hostSite(site());
      // The lab starts without its picture.
      host.refuses = (name) => name.includes("/attachment-");
      const page = await openPage(`${host.url}?lab=lamp`);
      await page.getByPlaceholder("Your answer").waitFor();
      host.refuses = () => false;
      await page.reload();
      const edition = (tab, name) => tab.getByRole("heading", { name }).waitFor();
      await page.getByPlaceholder("Your answer").fill("Because");
      await page.getByText("Works offline").waitFor();
      await save(page, "main.ts", `${FIRMWARE}// mine`);
      const before = await storedFiles(page);

      const handout = join(lab, "lamp/handout.md");
      writeFileSync(handout, readFileSync(handout, "utf8").replace("First", "Second"));
      host.folder = writeSite(join(lab, "second"), LABS);
      // The teacher's upload has reached index.html, but not the labs.
      host.refuses = (name) => name.includes("/labs-");
      const old = await page.context().newPage();
      await old.goto(host.url);
      await edition(old, "First edition");
      await old.getByText("Works offline").waitFor();
      expect(await button(old, "Load the new version").count()).toBe(0);

      host.refuses = () => false;
      await page.evaluate(() => dispatchEvent(new Event("online")));
      await button(page, "Load the new version").click();
      await edition(page, "Second edition");
      await page.getByText("Works offline").waitFor();
      expect(await storedFiles(page)).toEqual(expect.arrayContaining(before));

      await old.close();
      host.refuses = () => true;
      await page.reload();
      await edition(page, "Second edition");
      expect(await page.getByPlaceholder("Your answer").inputValue()).toBe("Because");
      await eventually(() => page.getByAltText("Wiring").evaluate((img) => img.naturalWidth)).toBe(
        40,
      );
      await eventually(async () => (await storedFiles(page)).length).toBe(before.length);
      await openTab(page, "Code");
      await editor(page).getByText("// mine").waitFor();
    },
  );

  it("says in both languages why it cannot run, and what to do", async () => {
    const host = await hostSite(site());
    const page = await openPage(pathToFileURL(join(site(), "index.html")).href);
    await page.getByText("opened as a file").waitFor();
    await page.getByText("se abrió como un archivo").waitFor();

    const blocked = await openPage(host.url, { serviceWorkers: "block", locale: "es-MX" });
    await blocked.getByText("did not start the site's service worker").waitFor();
    expect(await blocked.getByRole("heading").first().innerText()).toContain("no puede arrancar");
    expect(await seriousViolations(blocked)).toEqual([]);

    // The test answers for this name itself, so nothing goes to the network.
    const lan = await page.context().browser().newPage();
    onTestFinished(() => lan.close());
    await lan.route("**", (route) => route.fulfill({ path: join(site(), "index.html") }));
    await lan.goto("http://lab.test/site/");
    await lan.getByRole("link", { name: "https://lab.test/site/" }).first().waitFor();

    const course = await openPage(`${host.url}service-worker.js`);
    await course.setContent(
      `<iframe src="${host.url}?lab=lamp" width="900" height="600"></iframe>`,
    );
    const opened = course.context().waitForEvent("page");
    await course.frameLocator("iframe").getByRole("link").first().click();
    await part(await opened, "lamp").waitFor();

    host.refuses = (name) => name.includes("quickjs");
    await (await openPage(host.url)).getByText("could not be downloaded").waitFor();
  });
});
