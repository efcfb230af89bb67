// A whole handout in a static site, from the first visit to the grade.
import { readdirSync, readFileSync, renameSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { irqlab, scratch } from "../cli/command.js";
import { readHandout, replaceOnce } from "../handouts/handout.js";
import { describeInBrowser, describeInFirefox, openPage } from "../support/browser.js";
import { askSite, hostSite, sharedSite } from "../support/site.js";
import { button, editor, eventually, openTab, part } from "./page-steps.js";

const LAB = "lab1-wiring";
const site = sharedSite(LAB);
const { versions } = readHandout(LAB, "en");
/** The handout's last version, with the two things that "Your turn" asks for. */
const FINISHED = replaceOnce(
  replaceOnce(versions.queue, "capacity: 2", "capacity: 8"),
  "runLoop(hal, queue, { screw: countScrew });",
  `hal.gpio.interruptOn("D5", "rising");
  hal.irq.attach("D5", () => queue.post("reading"));
  runLoop(hal, queue, { screw: countScrew, reading: checkMotor });`,
);

/** Leaves the downloaded zip at that path. */
type Download = (page, click: () => Promise<void>, path: string) => Promise<void>;

async function doHandout(download: Download) {
  const host = await hostSite(site());
  const page = await openPage(host.url, { checksTypes: true });
  const predict = async (step) => {
    await openTab(page, /^Lab/);
    await page.getByRole("radio", { name: "Handout" }).check();
    await page
      .getByPlaceholder("Your answer")
      .nth(step - 1)
      .fill(`My guess in step ${step}`);
  };
  const run = async (text) => {
    await openTab(page, "Code");
    await editor(page).press("ControlOrMeta+a");
    await editor(page).evaluate((element, pasted) => {
      const event = new Event("paste", { bubbles: true, cancelable: true });
      element.dispatchEvent(Object.assign(event, { clipboardData: { getData: () => pasted } }));
    }, text);
    await button(page, "Run").click();
    await page.getByText("Saved in this browser").waitFor();
  };
  const check = async (name) => {
    await openTab(page, /^Lab/);
    await page.getByRole("radio", { name: "Checks" }).check();
    await button(page, "Run the checks").click();
    await page.getByRole("row", { name }).waitFor();
  };
  const addPart = async (kind, name, pin) => {
    await button(page, `Add: ${kind}`).click();
    await page.getByLabel("Name", { exact: true }).fill(name);
    await page.locator(".unwired .lead").click();
    await button(page, new RegExp(`^Pin ${pin}:`)).click();
    await page.locator(".unwired").waitFor({ state: "detached" });
  };

  // The lab moves the tabs as it opens, and in Firefox a click at that moment can miss.
  await page.locator(".part").first().waitFor();
  await predict(1);
  await run(versions.pullup);
  await predict(2);
  await button(page, "Edit wiring").click();
  await addPart("Pushbutton", "pedal", "D2");
  await button(page, "Add a part").click();
  await addPart("LED", "hot", "D11");
  await button(page, "Done").click();
  await predict(3);
  await check(/counter.activations 26 5\b/);

  await page.getByText("Works offline").waitFor();
  host.refuses = () => true;
  await page.reload();
  await part(page, "pedal").waitFor();

  await predict(4);
  await run(`${versions.flag}let setpoint: number = "22";`);
  await page.locator(".cm-lintRange-warning", { hasText: "setpoint" }).waitFor();
  await check(/counter.activations 26 21\b/);
  await predict(5);
  await run(versions.debounced);
  await predict(6);
  await run(versions.queue);
  await check(/counter.activations 26 24\b/);
  await run(FINISHED);
  await check(/counter.activations 26 26\b/);
  await page.getByText(/All \d+ checks pass/).waitFor();
  const { report } = await askSite(page, "check");

  const folder = scratch({ "in/": "" });
  await button(page, "My work").click();
  await download(page, () => button(page, "Download my work").click(), join(folder, "in/Ana.zip"));
  expect(irqlab(["grade", LAB, "in", "--out", "grades"], folder).status).toBe(0);
  const grades = (name) => readFileSync(join(folder, "grades", name), "utf8");
  expect(grades("grades.csv")).toMatch(/\nAna,,10,10,100,graded/);
  const written = readdirSync(join(folder, "grades"), { recursive: true }).filter((name) =>
    /\.(html|csv)$/.test(name),
  );
  expect(
    written
      .map(grades)
      .join()
      .match(/My guess in step \d/g),
  ).toEqual(expect.arrayContaining([1, 2, 3, 4, 5, 6].map((step) => `My guess in step ${step}`)));

  const own = scratch({ "main.ts": FINISHED });
  const set = [
    "devices.pedal={type: button, pin: D2}",
    "devices.hot={type: led, pin: D11}",
    `firmware=${join(own, "main.ts")}`,
  ];
  const { stdout } = irqlab(["run", LAB, "--json", ...set.flatMap((each) => ["--set", each])]);
  expect(report).toEqual(JSON.parse(stdout));
}

const STORY = "a student does lab 1, half of it offline, and the zip earns every point";

describeInBrowser("a site in Chromium", () => {
  it(STORY, () =>
    doHandout(async (page, click, path) => {
      const [download] = await Promise.all([page.waitForEvent("download"), click()]);
      await download.saveAs(path);
    }),
  );
});

describeInFirefox("a site in Firefox", (downloads) => {
  it(STORY, () =>
    doHandout(async (_, click, path) => {
      await click();
      // Firefox makes the file empty first, and writes to another whose name ends in .part.
      const whole = () =>
        readdirSync(downloads).filter((name) => readFileSync(join(downloads, name)).length > 0);
      await eventually(whole).toEqual([expect.stringMatching(/\.zip$/)]);
      renameSync(join(downloads, whole()[0]), path);
    }),
  );
});
