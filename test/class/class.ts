// A class on loopback, and its students and teacher as their pages would speak for them.
import { once } from "node:events";
import { request } from "node:http";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { Classroom } from "../../dashboard/class/benches/classroom.js";
import { loadClassLab } from "../../dashboard/class/storage/lab.js";
import { openClassSite } from "../../dashboard/class/web/site.js";
import { connect, folderWith, startServer } from "../support/server.js";

/** The lamp stays dark, which fails one of the scenario's two checks. */
export const STARTER = `import { EventQueue, runLoop } from "irqlab";
export default function main(hal) {
  const queue = new EventQueue(hal, { capacity: 4 });
  hal.gpio.mode("D13", "output");
  hal.watchdog.start(250);
  hal.irq.attach("tick", () => queue.post("beat"));
  hal.tick.start(50);
  runLoop(hal, queue, { beat() {} });
}
`;
export const SOLVED = STARTER.replace("beat() {}", 'beat() { hal.gpio.write("D13", 1); }');
/** It compiles, and faults at line 3 before it starts the watchdog. */
export const DEAD = STARTER.replace("capacity: 4", "capacity: CAPACITY");
export const SCENARIO = `firmware: main.ts
duration: 200ms
devices:
  lamp: { type: led, pin: D13 }
  go: { type: button, pin: D2 }
expect:
  devices.lamp.active: true
  resets.count: 0
`;

export const labFolder = (files = {}) =>
  folderWith({ "lab/main.ts": STARTER, "lab/scenario.yaml": SCENARIO, ...files });

/** In this process, which is quicker, and lets a test look inside. */
export async function openClass({ cwd = labFolder(), lab, publicUrl, ...options } = {}) {
  const dir = join(cwd, "class");
  const loaded = await loadClassLab(lab ?? join(cwd, "lab"));
  const classroom = new Classroom(loaded, { dir, mostBenches: 5, ...options });
  return { cwd, dir, classroom, ...(await serveRoom(classroom, publicUrl)) };
}

/** A class or an exam, until the test ends. */
export async function serveRoom(room, publicUrl?) {
  const site = await openClassSite(room, { host: "127.0.0.1", port: 0, publicUrl });
  let closing: Promise<void> | undefined;
  const close = () => (closing ??= site.close().then(() => room.close()));
  onTestFinished(close);
  return { close, ...people(site.joinLinks[0], site.teacherLink) };
}

/** The built command, in a process of its own. */
export async function startClass(args, options) {
  const server = await startServer(args, { ...options, command: "class" });
  const [joinLink, teacherLink] = server.stdout.match(/https?:\/\/\S+/g);
  return { server, ...people(joinLink, teacherLink) };
}

/** Unlike `fetch`, it sends any header and path as given. */
export async function http(url, { body, ...options } = {}) {
  const [response] = await once(request(url, { agent: false, ...options }).end(body), "response");
  const bytes = Buffer.concat(await response.toArray());
  return { status: response.statusCode, headers: response.headers, bytes, text: String(bytes) };
}

export async function enter(link, options) {
  const client = await connect(link, options);
  await client.ask("subscribe", { topics: { files: true } });
  await client.until("files");
  const file = (name) => client.last("files").files.find((each) => each.name === name);
  const edit = (type) => (name, text) =>
    client.ask(type, { name, text, base: file(name)?.revision ?? null });
  return Object.assign(client, { link, file, save: edit("save"), draft: edit("draft") });
}

/** A socket that the server may close at once, and the reason that it gives. */
export async function closeReason(socket) {
  if (typeof socket === "string") socket = new WebSocket(`${socket.replace("http", "ws")}ws`);
  const [code, reason] = await once(socket, "close");
  return `${code} ${reason}`.trim();
}

function people(joinLink, teacherLink) {
  const wallLink = new URL(".", teacherLink).href;
  const knock = async (name) => {
    const headers = { "Content-Type": "application/json" };
    const body = JSON.stringify({ name });
    return JSON.parse((await http(joinLink, { method: "POST", headers, body })).text);
  };
  const enrol = async (name) => new URL((await knock(name)).bench, joinLink).href;
  const asTeacher = async () => {
    const [cookie] = (await http(teacherLink)).headers["set-cookie"][0].split(";");
    return { headers: { cookie } };
  };
  return {
    joinLink,
    teacherLink,
    wallLink,
    knock,
    enrol,
    asTeacher,
    /** The files of the teacher's download, as text. */
    async download() {
      const { bytes } = await http(`${wallLink}work.zip`, await asTeacher());
      const files = Object.entries(unzipSync(bytes));
      return {
        bytes,
        files: Object.fromEntries(files.map(([name, data]) => [name, strFromU8(data)])),
      };
    },
    async student(name) {
      const student = await enter(await enrol(name));
      await student.until("state", ({ atMs }) => atMs > 60);
      return student;
    },
    async wall() {
      const wall = await connect(wallLink, await asTeacher());
      /** That bench's summary, once it passes `test`. */
      const bench = async (number, test = () => true) => {
        const find = ({ benches }) => benches.find((each) => each.number === number && test(each));
        return find(await wall.until("wall", find));
      };
      return Object.assign(wall, { bench });
    },
  };
}
