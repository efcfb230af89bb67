// How soon a static site with all the bundled labs is live, and whether it keeps real time.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { findBrowser, NONE_FOUND } from "../support/find-browser.mjs";
import { startStaticHost } from "../support/static-host.mjs";
import { median } from "./timing.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const ROUNDS = Number(process.env.ROUNDS ?? 5);
const BYTES_IN_A_MS = 20e6 / 8 / 1000;
const ROUND_TRIP_MS = 30;
const PIECE_BYTES = 16 * 1024;
const WATCH_MS = 8000;
const SETTLE_MS = 3000;
const WINDOW = { viewport: { width: 1366, height: 768 }, locale: "en-US" };

const executablePath = findBrowser();
if (!executablePath) {
  console.error(NONE_FOUND);
  process.exit(2);
}

/** One link that all responses share. A browser's own throttling would miss its workers. */
function slowLink() {
  const link = { pieces: [], send };
  let freeAt = 0;
  async function send(response, bytes) {
    // GitHub Pages lets a browser keep any file for ten minutes.
    response.setHeader("Cache-Control", "max-age=600");
    await sleep(ROUND_TRIP_MS);
    for (let at = 0; at < bytes.length && !response.destroyed; at += PIECE_BYTES) {
      const piece = bytes.subarray(at, at + PIECE_BYTES);
      freeAt = Math.max(freeAt, performance.now()) + piece.length / BYTES_IN_A_MS;
      await sleep(freeAt - performance.now());
      response.write(piece);
      link.pieces.push({ at: Date.now(), bytes: piece.length });
    }
    response.end();
  }
  return link;
}

/** In the page: notes when the board is drawn and its clock has left zero. */
function noteLive() {
  let resolve;
  window.live = new Promise((given) => {
    resolve = given;
  });
  const look = () => {
    const clock = Number.parseFloat(document.querySelector(".clock")?.textContent);
    if (clock > 0 && document.querySelector(".part")) resolve(Date.now());
    else requestAnimationFrame(look);
  };
  look();
}

async function visit(context, url, link) {
  const page = await context.newPage();
  await page.addInitScript(noteLive);
  const start = Date.now();
  await page.goto(url, { waitUntil: "commit" });
  await page.getByText("Works offline").waitFor();
  const storedAt = Date.now();
  const liveAt = await page.evaluate(() => window.live);
  const megabytesBy = (end) =>
    link.pieces.reduce((sum, { at, bytes }) => sum + (at >= start && at <= end ? bytes : 0), 0) /
    1e6;
  const live = { seconds: (liveAt - start) / 1000, megabytes: megabytesBy(liveAt) };
  const stored = { seconds: (storedAt - start) / 1000, megabytes: megabytesBy(storedAt) };
  return { page, live, stored };
}

/** Gives `use` a browser with a new profile on disk, whose window is open. */
async function withBrowser(use) {
  const context = await chromium.launchPersistentContext("", {
    executablePath,
    args: ["--disable-gpu"],
    ...WINDOW,
  });
  try {
    await sleep(SETTLE_MS);
    return await use(context);
  } finally {
    await context.close();
  }
}

async function measureVisits() {
  const link = slowLink();
  const host = await startStaticHost(folder, link.send);
  const rows = {
    "first visit, live": [],
    "first visit, works offline": [],
    "next visit, live": [],
    "the same in a new window": [],
  };
  const visitTwice = async (context) => {
    const cold = await visit(context, host.url, link);
    await cold.page.close();
    return { cold, warm: await visit(context, host.url, link) };
  };
  for (let round = 0; round < ROUNDS; round++) {
    const results = await withBrowser(async (context) => {
      const { cold, warm } = await visitTwice(context);
      await warm.page.close();
      // In a private profile each page opens a window, which Chromium draws during the visit.
      const inWindow = await visitTwice(await context.browser().newContext(WINDOW));
      return [cold.live, cold.stored, warm.live, inWindow.warm.live];
    });
    for (const [index, each] of results.entries()) Object.values(rows)[index].push(each);
  }
  host.close();
  console.log(`A host that compresses nothing, median of ${ROUNDS}:`);
  for (const [name, results] of Object.entries(rows)) {
    const times = results.map(({ seconds }) => seconds);
    const [seconds, least, most, megabytes] = [
      median(times),
      Math.min(...times),
      Math.max(...times),
      median(results.map((each) => each.megabytes)),
    ].map((value) => value.toFixed(2));
    console.log(`  ${name.padEnd(28)}${seconds} s (${least} to ${most})  ${megabytes} MB`);
  }
}

/** Simulated seconds for each real second, by the clock that the page shows. */
async function speedOf(page) {
  const read = () =>
    page.evaluate(() => [
      Number.parseFloat(document.querySelector(".clock").textContent.replaceAll(",", "")),
      performance.now() / 1000,
    ]);
  const [simulatedBefore, before] = await read();
  await sleep(WATCH_MS);
  const [simulated, now] = await read();
  return (simulated - simulatedBefore) / (now - before);
}

async function measureRealTime(context) {
  const link = slowLink();
  const host = await startStaticHost(folder, link.send);
  const { page } = await visit(context, host.url, link);
  const system = await context.browser().newBrowserCDPSession();
  const cpuSeconds = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return processInfo.reduce(
      (sum, { type, cpuTime }) => sum + (type === "renderer" ? cpuTime : 0),
      0,
    );
  };
  // Chromium throttles only the page's own thread. This shows whether the workers would keep up too.
  const [before, start] = [await cpuSeconds(), performance.now()];
  await sleep(WATCH_MS);
  const share = ((await cpuSeconds()) - before) / ((performance.now() - start) / 1000);
  console.log(`The page and its workers use ${(100 * share).toFixed(0)}% of one core in real time`);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  console.log(
    `Throttled four times, it runs at ${(await speedOf(page)).toFixed(2)} times real time`,
  );
  await page.getByRole("combobox", { name: "Speed" }).selectOption("10");
  console.log(`Asked for 10 times real time then, it gives ${(await speedOf(page)).toFixed(1)}`);
  host.close();
}

const folder = mkdtempSync(join(tmpdir(), "irqlab-site-"));
try {
  execFileSync(process.execPath, [CLI, "site", "--out", folder], { timeout: 200_000 });
  console.log(`The boiler, at 20 Mbit/s and ${ROUND_TRIP_MS} ms. Load average: ${loadavg()[0]}`);
  await measureVisits();
  await withBrowser(measureRealTime);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
