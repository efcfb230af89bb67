// A real `irqlab class` on loopback, with the wall open. Each student takes what the dashboard's
// first tab does, and presses a button about every two seconds.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import WebSocket from "ws";

const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));
const SETTLE_MS = 3000;

async function connect(url, headers) {
  const socket = new WebSocket(`${url.replace("http", "ws")}ws`, { headers });
  const waiters = new Set();
  const client = {
    last: {},
    send: (message) => socket.send(JSON.stringify(message)),
    next: (type, test = () => true) => new Promise((done) => waiters.add({ type, test, done })),
  };
  socket.on("error", () => {});
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    client.last[message.type] = message;
    for (const waiter of waiters) {
      if (waiter.type !== message.type || !waiter.test(message)) continue;
      waiters.delete(waiter);
      waiter.done(message);
    }
  });
  await once(socket, "open");
  return client;
}

async function enrol(joinLink, name) {
  const headers = { "Content-Type": "application/json" };
  const answer = await fetch(joinLink, { method: "POST", headers, body: JSON.stringify({ name }) });
  const student = await connect(new URL((await answer.json()).bench, joinLink).href);
  student.send({ type: "subscribe", topics: { files: true, series: 100 } });
  await student.next("state", ({ atMs }) => atMs > 0);
  return student;
}

/** Of all the server's threads. Linux also keeps the peak of memory, where `ps` tells the present. */
function usage(pid) {
  if (existsSync(`/proc/${pid}`)) {
    const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
    const kb = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1];
    return { seconds: (Number(fields[11]) + Number(fields[12])) / 100, mb: kb / 1024 };
  }
  const [time, kb] = String(execFileSync("ps", ["-o", "time=,rss=", "-p", pid]))
    .trim()
    .split(/\s+/);
  return {
    seconds: time.split(":").reduce((sum, part) => 60 * sum + Number(part), 0),
    mb: kb / 1024,
  };
}

/** From sending a press to receiving a state that shows it. */
async function keepPressing(student, button, offsetMs, untilMs, delays) {
  await sleep(offsetMs);
  while (performance.now() < untilMs) {
    const before = student.last.state.devices[button].activations;
    const sentMs = performance.now();
    student.send({ type: "input", step: { press: button } });
    const shown = student.next("state", ({ devices }) => devices[button].activations > before);
    if (!(await Promise.race([shown, sleep(10_000, null, { ref: false })]))) {
      const { state, error } = student.last;
      throw new Error(`A press never showed: ${JSON.stringify([state.playback, error?.message])}`);
    }
    delays.push(performance.now() - sentMs);
    // Never less than it takes the button to come up again.
    await sleep(Math.max(200, Math.min(2013, untilMs - performance.now())));
  }
}

/** Prints a line, and returns the speed of the slowest bench. */
async function measure(title, pid, students, button, seconds) {
  const before = { ...usage(pid), wallMs: performance.now() };
  const starts = students.map(({ last }) => last.state.atMs);
  const delays = [];
  const untilMs = before.wallMs + 1000 * seconds;
  await Promise.all(
    students.map((each, i) =>
      keepPressing(each, button, (2000 * i) / students.length, untilMs, delays),
    ),
  );
  const wallMs = performance.now() - before.wallMs;
  const after = usage(pid);
  const speeds = students.map(({ last }, index) => (last.state.atMs - starts[index]) / wallMs);
  delays.sort((a, b) => a - b);
  const percentile = (p) => delays[Math.ceil(p * delays.length) - 1].toFixed(0);
  console.log(
    `${title}: slowest ${Math.min(...speeds).toFixed(2)}× real time, ` +
      `${((1000 * (after.seconds - before.seconds)) / wallMs).toFixed(2)} cores, ` +
      `${after.mb.toFixed(0)} MB; input to update p50 ${percentile(0.5)} ms, ` +
      `p95 ${percentile(0.95)} ms, max ${percentile(1)} ms (${delays.length} presses)`,
  );
  return Math.min(...speeds);
}

/** Starts a class on `lab`, and ends it after `use`. Each measurement takes `seconds`. */
export async function withClass({ lab, button, benches, seconds }, use) {
  const folder = mkdtempSync(join(tmpdir(), "irqlab-bench-"));
  const args = ["class", lab, "--port", "0", "--dir", folder, "--benches", String(benches)];
  const server = spawn(process.execPath, [CLI, ...args], {
    stdio: ["ignore", "pipe", "inherit"],
    timeout: 1000 * (4 * seconds + 300),
  });
  const closed = once(server, "close");
  try {
    let printed = "";
    while (!printed.includes("Ctrl+C")) printed += (await once(server.stdout, "data"))[0];
    const [joinLink, teacherLink] = printed.match(/http:\S+/g);
    const { headers } = await fetch(teacherLink, { redirect: "manual" });
    const cookie = headers.get("set-cookie").split(";")[0];
    await connect(new URL(".", teacherLink).href, { cookie });
    console.log(`Load average ${loadavg()[0].toFixed(1)} at the start`);

    let joined = 0;
    await use({
      async join(count) {
        const startMs = performance.now();
        const students = await Promise.all(
          Array.from({ length: count }, () => enrol(joinLink, `Student ${++joined}`)),
        );
        const waited = ((performance.now() - startMs) / 1000).toFixed(1);
        console.log(`${count} joining at once: all run after ${waited} s`);
        await sleep(SETTLE_MS);
        return students;
      },
      peakMb: () => usage(server.pid).mb,
      measure: (title, students) => measure(title, server.pid, students, button, seconds),
    });
  } finally {
    server.kill();
    await closed;
    rmSync(folder, { recursive: true, force: true });
  }
}
