// What the page costs, in a real browser at 1366×768, against a real `irqlab serve` on loopback.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import WebSocket from "ws";
import { findBrowser, NONE_FOUND } from "../support/find-browser.mjs";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const PRESSES = 100;
const WATCH_MS = 4000;
const MINUTE_MS = 60_000;

const FLOOD = `import { EventQueue, runLoop } from "irqlab";
export default function main(hal) {
  const queue = new EventQueue(hal);
  let count = 0;
  hal.irq.attach("tick", () => queue.post(++count % 50 === 0 ? "slow" : "quick"));
  hal.tick.start(0.1);
  hal.watchdog.start(250);
  runLoop(hal, queue, { quick: () => hal.busy(0.04), slow: () => hal.busy(1) });
}`;

const executablePath = findBrowser();
if (!executablePath) {
  console.error(NONE_FOUND);
  process.exit(2);
}

const percentile = (numbers, share) =>
  numbers.toSorted((a, b) => a - b)[Math.ceil(share * numbers.length) - 1];
const ms = (value) => `${value.toFixed(1)} ms`;

async function withPage(scenario, measure) {
  const server = spawn(process.execPath, [CLI, "serve", scenario, "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 10 * MINUTE_MS,
  });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, locale: "en-US" });
  try {
    let url;
    for await (const line of createInterface(server.stdout)) {
      url = /http:\S+/.exec(line)?.[0];
      if (url) break;
    }
    const socket = new WebSocket(url.replace("http", "ws").replace("/?", "/ws?"));
    let state;
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type === "state") state = message;
    });
    await once(socket, "open");
    await page.goto(url);
    await page.getByRole("figure").first().waitFor();
    const devtools = await page.context().newCDPSession(page);
    // The thread's own clock, which other work on the machine does not stretch.
    await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
    await measure({
      page,
      devtools,
      state: () => state,
      send: (type, fields) => socket.send(JSON.stringify({ type, ...fields })),
      open: (name) => page.getByRole("tab", { name }).dispatchEvent("click"),
      async metrics() {
        const { metrics } = await devtools.send("Performance.getMetrics");
        return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
      },
    });
    socket.terminate();
  } finally {
    await page.close();
    server.kill();
    await once(server, "exit");
  }
}

/** Notes the time from each mouse down to the end of the first frame that shows `part` changed. */
function timeChanges(part, name) {
  let pressedAt;
  let active = part.classList.contains("active");
  window.delays = { ...window.delays, [name]: [] };
  addEventListener("pointerdown", (event) => (pressedAt = event.timeStamp), true);
  new MutationObserver(() => {
    if (active === part.classList.contains("active")) return;
    active = !active;
    const since = pressedAt;
    pressedAt = undefined;
    if (since === undefined) return;
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.delays[name].push(performance.now() - since);
      port2.postMessage("painted");
    });
  }).observe(part, { attributeFilter: ["class"] });
}

/** Linux's count of all processor time so far, and of what a virtual machine's host withheld. */
function processorTicks() {
  if (process.platform !== "linux") return null;
  const ticks = readFileSync("/proc/stat", "utf8").split(/\s+/, 9).slice(1).map(Number);
  return { all: ticks.reduce((sum, each) => sum + each), stolen: ticks[7] };
}

/** The page draws the button down by itself. The LED waits for the server and the firmware. */
async function inputToChange({ page }) {
  const part = (name) => page.getByRole("group", { name, exact: true });
  await part("mode").evaluate(timeChanges, "button");
  await part("modeLed").evaluate(timeChanges, "LED");
  await page.getByRole("button", { name: "Press mode" }).hover();
  const before = processorTicks();
  for (let press = 1; press <= PRESSES; press++) {
    await page.mouse.down();
    await page.waitForFunction((n) => window.delays.LED.length >= n, press, { polling: 100 });
    await page.mouse.up();
    // An uneven pause lands the presses on every phase of the firmware and of the server.
    await sleep(100 + ((press * 17) % 50));
  }
  for (const [name, delays] of Object.entries(await page.evaluate(() => window.delays))) {
    console.log(
      `Input to a visible change of the ${name}, ${delays.length} presses:`,
      `median ${ms(percentile(delays, 0.5))}, p95 ${ms(percentile(delays, 0.95))}`,
    );
  }
  if (!before) return;
  const after = processorTicks();
  const share = (after.stolen - before.stolen) / (after.all - before.all);
  console.log(`Processor time stolen by the host meanwhile: ${(100 * share).toFixed(1)}%`);
}

function frameGaps(lengthMs) {
  return new Promise((resolve) => {
    const times = [];
    requestAnimationFrame(function note(now) {
      times.push(now);
      if (now - times[0] < lengthMs) requestAnimationFrame(note);
      else resolve(times.slice(1).map((time, index) => time - times[index]));
    });
  });
}

async function underFlood({ page, state, send, open, metrics }) {
  const watch = async (label) => {
    await sleep(1000);
    const sample = async () => [await metrics(), state().queues.events.posted, performance.now()];
    const [before, posted, started] = await sample();
    const gaps = await page.evaluate(frameGaps, WATCH_MS);
    const [after, postedNow, ended] = await sample();
    const seconds = (ended - started) / 1000;
    console.log(
      `${label.padEnd(16)} ${Math.round((postedNow - posted) / seconds)} events/s:`,
      `${Math.round((1000 * gaps.length) / WATCH_MS)} frames/s, p95 gap ${ms(percentile(gaps, 0.95))},`,
      `main thread ${Math.round((100 * (after.TaskDuration - before.TaskDuration)) / seconds)}% busy`,
    );
  };
  for (const view of ["Live", "Timeline", "Queue"]) {
    await open(view);
    await watch(view);
  }
  send("pause");
  await watch("Paused, to compare");
}

/** With a press and its serial line each second and a reset each five, while the views take turns. */
async function overAnHour({ devtools, state, send, open, metrics }) {
  const views = ["Timeline", "Queue", "Resets", "Serial", "Findings", "Live"];
  send("input", { step: { press: "up", every: "1s" } });
  send("input", { step: { stall: "reading", for: "800ms", every: "5s" } });
  send("speed", { speed: 100 });
  const readings = [];
  for (let minute = 10; minute <= 60; minute += 10) {
    do {
      for (const view of views) {
        await open(view);
        await sleep(400);
      }
    } while (state().atMs < minute * MINUTE_MS);
    await devtools.send("HeapProfiler.collectGarbage");
    const { JSHeapUsedSize, Nodes } = await metrics();
    const at = Math.round(state().atMs / MINUTE_MS);
    readings.push(`${at} min ${(JSHeapUsedSize / 2 ** 20).toFixed(1)} MB, ${Nodes} nodes`);
  }
  console.log(`Page memory after garbage collection:\n  ${readings.join("\n  ")}`);
}

const folder = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
writeFileSync(join(folder, "flood.ts"), FLOOD);
writeFileSync(join(folder, "flood.yaml"), "firmware: flood.ts\n");
// Drawn by the processor on every machine. One with no GPU would otherwise emulate one.
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu"] });
try {
  console.log(
    `Chromium ${browser.version()}, headless, no GPU. Load average: ${loadavg()[0].toFixed(1)}`,
  );
  await withPage("boiler", inputToChange);
  await withPage("flood.yaml", underFlood);
  await withPage("boiler", overAnHour);
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
