// Reads [{ program, pauseMs }] on standard input, runs each on Node's own loop, and prints their
// logs. It needs UV_THREADPOOL_SIZE=1.
import { access, openSync, read, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { MessageChannel } from "node:worker_threads";
import { play } from "./play.js";

const file = fileURLToPath(import.meta.url);
const descriptor = openSync(file);
const nothing = new Int32Array(new SharedArrayBuffer(4));

function block(ms) {
  const until = performance.now() + ms;
  while (performance.now() < until) Atomics.wait(nothing, 0, 0, until - performance.now());
}

/**
 * Real file I/O that is sure to have finished on return, so the next poll phase finds it however
 * busy the machine is. The pool's one thread works in order: once a later read shows, it is done.
 */
function io(_ms, callback) {
  const firstByte = new Uint8Array(new SharedArrayBuffer(1));
  access(file, callback);
  read(descriptor, firstByte, 0, 1, 0, () => {});
  while (Atomics.load(firstByte, 0) === 0) block(0.1);
}

const node = {
  setTimeout,
  setInterval,
  setImmediate,
  clearTimeout,
  clearInterval,
  clearImmediate,
  queueMicrotask,
  nextTick: process.nextTick,
  io,
  // A port is a libuv handle, as a socket is, and needs no network.
  close: (callback) => new MessageChannel().port1.close(callback),
};

const cases = JSON.parse(readFileSync(0, "utf8"));
const logs = [];

// Node starts its loop again after this event, as it does after a script.
process.on("beforeExit", function next() {
  logs.at(-1)?.push("exit");
  if (logs.length === cases.length) {
    process.off("beforeExit", next);
    console.log(JSON.stringify(logs));
    return;
  }
  const { program, pauseMs } = cases[logs.length];
  const log = [];
  logs.push(log);
  play(
    program,
    node,
    (id) => log.push(id),
    () => block(pauseMs),
  );
  // Brings "beforeExit" round again even if the program left nothing to wait for.
  access(file, () => {});
});
