// Start-up time, how time grows with the work, and memory over six simulated hours.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { median, secondsOf } from "./timing.mjs";

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const PANEL = here("../examples/panel-load.yaml");
const command = (scenario, set) => [
  here("../../dist/cli.js"),
  ...["run", scenario, ...set.flatMap((setting) => ["--set", setting])],
];

function seconds(scenario, ...set) {
  const run = () => execFileSync(process.execPath, command(scenario, set), { timeout: 600_000 });
  return median([1, 2, 3].map(() => secondsOf(run)));
}

console.log(`irqlab run boiler: ${seconds("boiler").toFixed(2)} s in all`);

const flood = (...set) => seconds(here("flood.yaml"), ...set);
const GROWTH = {
  duration: (times) => seconds(PANEL, `duration=${20 * times}min`),
  events: (times) => flood(`params.periodMs=${0.5 / times}`, "duration=500s"),
  "capacity, FIFO": (times) => flood(`params.capacity=${1000 * times}`, "duration=500s"),
  "capacity, priorities": (times) => flood(`params.capacity=${100 * times}`, "params.urgent=true"),
};
for (const [what, time] of Object.entries(GROWTH)) {
  const [small, large] = [time(1), time(10)];
  const times = `${small.toFixed(2)} s to ${large.toFixed(2)} s`;
  console.log(`10x the ${what}: ${(large / small).toFixed(1)}x the time (${times})`);
}

/** Of a process and all that it has started, in MB. */
function residentOf(pid) {
  try {
    const own = Number(/VmRSS:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);
    const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
    return children.reduce((sum, child) => sum + residentOf(child), own / 1024);
  } catch {
    return 0; // It has just ended.
  }
}

if (process.platform !== "linux") console.log("Memory is measured on Linux only.");
else {
  for (const [name, scenario] of Object.entries({ boiler: "boiler", "panel-load": PANEL })) {
    const options = { stdio: "ignore", timeout: 900_000 };
    const run = spawn(process.execPath, command(scenario, ["duration=6h"]), options);
    let peak = 0;
    const watch = setInterval(() => {
      peak = Math.max(peak, residentOf(run.pid));
    }, 100);
    const [status] = await once(run, "exit");
    clearInterval(watch);
    if (status !== 0) throw new Error(`6 h of ${name} ended with status ${status}`);
    console.log(`6 h of ${name}: ${peak.toFixed(0)} MB resident at most, all processes together`);
  }
}
