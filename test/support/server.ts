// Starts the built `irqlab serve` on a free loopback port, and talks to it as a page does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import WebSocket from "ws";
import { CLI, NO_OPTIMISING } from "../cli/command.js";
import { temporaryFolder } from "./folder.js";

const PATIENCE_MS = 60_000;
/** No server outlives this, whatever becomes of its test. */
const LIFETIME_MS = 180_000;

/** A temporary folder with these files, removed when the test ends. */
export const folderWith = (files = {}) => temporaryFolder(files, onTestFinished);

const homes = new Map();

/** An environment in which the user's settings are temporary, and the same for each server in `cwd`. */
function settingsFor(cwd) {
  if (!homes.has(cwd)) {
    homes.set(cwd, folderWith());
    onTestFinished(() => void homes.delete(cwd));
  }
  const home = homes.get(cwd);
  return { HOME: home, XDG_CONFIG_HOME: join(home, ".config"), APPDATA: home };
}

/** The address of `path` on that server, with the token of its link if it has one. */
export function addressOf(url, path) {
  const address = new URL(path, url);
  for (const [key, value] of new URL(url).searchParams) address.searchParams.set(key, value);
  return address;
}

/** Runs `irqlab serve …args --port 0` in `cwd`, an empty folder by default, until the test ends. */
export async function startServer(
  args = [],
  { cwd = folderWith(), port = 0, cli = CLI, command = "serve", env = {}, launcher = [] } = {},
) {
  const [program, ...words] = [
    ...launcher,
    process.execPath,
    ...NO_OPTIMISING,
    cli,
    command,
    ...args,
  ];
  const child = spawn(program, [...words, "--port", String(port)], {
    cwd,
    env: { ...process.env, ...settingsFor(cwd), ...env },
    timeout: LIFETIME_MS,
  });
  const exited = once(child, "close");
  const server = {
    cwd,
    pid: child.pid,
    url: "",
    stdout: "",
    stderr: "",
    /** Resolves with the exit status. */
    async stop(signal = "SIGTERM") {
      child.kill(signal);
      return (await exited)[0];
    },
    connect: (options) => connect(server.url, options),
  };
  onTestFinished(() => server.stop());
  child.stderr.on("data", (data) => {
    server.stderr += data;
  });
  server.url = await new Promise((resolve, reject) => {
    child.stdout.on("data", (data) => {
      server.stdout += data;
      const url = /https?:\/\/\S+(?=\s)/.exec(server.stdout)?.[0];
      if (url && server.stdout.includes("Ctrl+C")) resolve(url);
    });
    void exited.then(([status]) => reject(new Error(`exit ${status}: ${server.stderr}`)));
  });
  return server;
}

export async function connect(url, options = {}) {
  const socket = new WebSocket(addressOf(url.replace(/^http/, "ws"), "ws"), options);
  const client = talk((text) => socket.send(text));
  socket.on("message", (data) => client.hear(data.toString()));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  return Object.assign(client, { socket });
}

/** A client's side of the protocol, over whatever `write` and `hear` are joined to. */
export function talk(write) {
  const messages = [];
  const waiters = new Set();
  let ids = 0;

  /** The first message from now on that passes `test`. */
  const first = (test, what) =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const { atMs, playback } = client.last("state") ?? {};
        const last = JSON.stringify({
          atMs,
          playback,
          problems: client.last("problems")?.problems,
          params: client.last("bench")?.scenario.params,
        });
        reject(new Error(`No ${what} came. The last seen: ${last}`));
      }, PATIENCE_MS);
      const waiter = (message) => {
        if (!test(message)) return;
        clearTimeout(timer);
        waiters.delete(waiter);
        resolve(message);
      };
      waiters.add(waiter);
    });

  const client = {
    messages,
    write,
    hear(text) {
      const message = JSON.parse(text);
      messages.push(message);
      for (const waiter of [...waiters]) waiter(message);
    },
    all: (type) => messages.filter((message) => message.type === type),
    last: (type) => messages.findLast((message) => message.type === type),
    next: (type, test = () => true) =>
      first((message) => message.type === type && test(message), `${type} ${test}`),
    /** The latest message of that type if it passes `test`, and otherwise the next that does. */
    async until(type, test = () => true) {
      const last = client.last(type);
      return last && test(last) ? last : client.next(type, test);
    },
    /** Resolves with the reply's result, or rejects with the error message. */
    async ask(type, fields = {}) {
      const id = ++ids;
      const answered = first((message) => message.id === id, `answer to ${type}`);
      write(JSON.stringify({ type, id, ...fields }));
      const answer = await answered;
      if (answer.type === "reply") return answer.result;
      throw Object.assign(new Error(answer.message), answer);
    },
  };
  return client;
}
