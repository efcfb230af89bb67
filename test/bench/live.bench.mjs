// What a live run costs, measured through the WebSocket of a real `irqlab serve` on loopback.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const TOPICS = { series: 100, inside: true, histograms: true, log: true };
const HOUR_MS = 3_600_000;

const folder = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
const FLOOD = join(folder, "flood.yaml");
writeFileSync(FLOOD, "firmware: flood.ts\ndevices:\n  mode: { type: button, pin: D2 }\n");
writeFileSync(
  join(folder, "flood.ts"),
  `import { EventQueue, runLoop } from "irqlab";
  export default function main(hal) {
    const queue = new EventQueue(hal);
    hal.irq.attach("tick", () => queue.post("tick"));
    hal.tick.start(0.1);
    hal.watchdog.start(250);
    runLoop(hal, queue, { tick: () => hal.busy(0.05) });
  }`,
);

async function connect(url) {
  const socket = new WebSocket(url.replace("http", "ws").replace("/?", "/ws?"));
  const waiters = new Set();
  let ids = 0;
  const client = {
    socket,
    states: 0,
    next: (test) => new Promise((resolve) => waiters.add({ test, resolve })),
    until: (test) => client.next((message) => message.type === "state" && test(message)),
    async ask(type, fields) {
      const id = ++ids;
      socket.send(JSON.stringify({ type, id, ...fields }));
      const answer = await client.next((message) => message.id === id);
      if (answer.type === "error") throw new Error(answer.message);
      return answer.result;
    },
  };
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "state") {
      Object.assign(client, { state: message, states: client.states + 1, bytes: data.length });
    }
    for (const waiter of waiters) {
      if (waiter.test(message) && waiters.delete(waiter)) waiter.resolve(message);
    }
  });
  await client.until(() => true);
  await client.ask("subscribe", { topics: TOPICS });
  return client;
}

/** Resident memory and, on Linux, processor time of the server with its child processes. */
function usage(pid) {
  const family = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid);
  const ticks = ([own]) => {
    if (process.platform !== "linux") return Number.NaN;
    const fields = readFileSync(`/proc/${own}/stat`, "utf8").split(") ")[1].split(" ");
    return Number(fields[11]) + Number(fields[12]);
  };
  const sum = (pick) => family.reduce((total, member) => total + pick(member), 0);
  const serverMb = Math.round(family.find(([own]) => own === pid)[2] / 1024);
  return { serverMb, mb: Math.round(sum(([, , kb]) => kb) / 1024), cpuMs: 10 * sum(ticks) };
}

async function withServer(scenario, measure) {
  const server = spawn(process.execPath, [CLI, scenario, "--port", "0"], {
    cwd: folder,
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 600_000,
  });
  try {
    const [url] = /http\S+/.exec((await once(server.stdout, "data"))[0]);
    await measure(await connect(url), { url, usage: () => usage(server.pid) });
  } finally {
    server.kill();
  }
}

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

async function inputToState(client) {
  const times = [];
  for (let turn = 0; turn < 100; turn++) {
    const active = turn % 2 === 0;
    const step = active ? { press: "mode", hold: "forever" } : { release: "mode" };
    const shown = () => client.until(({ devices }) => devices.mode.active === active);
    times.push(await timed(() => Promise.all([shown(), client.ask("input", { step })])));
    await sleep(20 + ((turn * 37) % 50));
  }
  times.sort((a, b) => a - b);
  return `input to state p50 ${times[49]} ms, p95 ${times[94]} ms`;
}

async function steady(client, server, seconds = 4) {
  const before = { ...server.usage(), ...client.state, states: client.states };
  const ms = await timed(() => sleep(seconds * 1000));
  const speed = ((client.state.atMs - before.atMs) / ms).toPrecision(3);
  const states = Math.round(((client.states - before.states) * 1000) / ms);
  const { cpuMs, mb } = server.usage();
  const cpu = Math.round((100 * (cpuMs - before.cpuMs)) / ms);
  return `${Number(speed)}x, ${states} states/s of ${client.bytes} bytes, ${cpu}% of a core, ${mb} MB`;
}

const runTo = (client, atMs) => client.until((state) => state.atMs >= atMs);

await withServer("boiler", async (client, server) => {
  console.log(`boiler at 1x: ${await inputToState(client)}`);
  console.log(`boiler at 1x: ${await steady(client, server)}`);
  await client.ask("speed", { speed: "max" });
  for (const hours of [1, 2, 4]) {
    await runTo(client, hours * HOUR_MS);
    console.log(`boiler after ${hours} h: ${server.usage().mb} MB`);
  }
  console.log(`boiler at full speed: ${await inputToState(client)}`);
  await client.ask("pause");
  const window = { fromMs: 0, toMs: 600_000, width: 1200 };
  console.log(
    `timeline of 10 min, by replay: ${await timed(() => client.ask("timeline", window))} ms`,
  );
  for (const toMs of [HOUR_MS, 600_000, 1000]) {
    const { cpuMs } = server.usage();
    const ms = await timed(() => client.ask("rewind", { toMs }));
    console.log(`rewind to ${toMs / 1000} s: ${ms} ms, ${server.usage().cpuMs - cpuMs} ms of CPU`);
  }
});

await withServer(FLOOD, async (client, server) => {
  console.log(`10,000 events/s: ${await inputToState(client)}`);
  console.log(`10,000 events/s: ${await steady(client, server)}`);
  const window = () => ({ fromMs: client.state.atMs - 500, toMs: client.state.atMs, width: 1200 });
  console.log(
    `timeline of its last 500 ms: ${await timed(() => client.ask("timeline", window()))} ms`,
  );

  await client.ask("speed", { speed: "max" });
  console.log(
    `at full speed: ${await steady(client, server)}; server ${server.usage().serverMb} MB`,
  );
  const stalled = await connect(server.url);
  await stalled.ask("subscribe", { topics: { ...TOPICS, series: 10 } });
  stalled.socket.pause();
  for (const _ of [1, 2, 3]) {
    const figures = await steady(client, server, 8);
    console.log(`and a stalled client: ${figures}; server ${server.usage().serverMb} MB`);
  }
  stalled.socket.terminate();
});

rmSync(folder, { recursive: true, force: true });
