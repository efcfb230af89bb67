// The thread in which the engine runs, one task after another.
import { getHeapStatistics } from "node:v8";
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import { driverFor } from "./drivers.js";
import { type FromWorker, type Link, Shared, type ToWorker, type WorkerSetup } from "./link.js";
import { openRealm } from "./realm.js";

const MOST_UNSENT = 64;
const { inbox, shared } = workerData as WorkerSetup;

function waitWhile(word: Shared, value: number, ms: number): void {
  Atomics.store(shared, Shared.Waiting, 1);
  Atomics.wait(shared, word, value, ms);
  Atomics.add(shared, Shared.Beats, 1);
  Atomics.store(shared, Shared.Waiting, 0);
}

function receive(waitMs: number): ToWorker | undefined {
  const deadline = performance.now() + waitMs;
  for (;;) {
    const mail = Atomics.load(shared, Shared.Mail);
    const received = receiveMessageOnPort(inbox);
    const left = deadline - performance.now();
    if (received || left <= 0) return received?.message;
    waitWhile(Shared.Mail, mail, left);
  }
}

function send(message: FromWorker): void {
  while (Atomics.load(shared, Shared.Unsent) >= MOST_UNSENT) {
    waitWhile(Shared.Unsent, MOST_UNSENT, Number.POSITIVE_INFINITY);
  }
  Atomics.add(shared, Shared.Unsent, 1);
  parentPort?.postMessage(message);
}

const link: Link = {
  receive(waitMs) {
    const received = receive(waitMs);
    return received?.kind === "message" ? received.message : undefined;
  },
  send: (message) => send({ kind: "message", message }),
};

const engine = openRealm();
for (;;) {
  // Messages for a task that has ended are dropped here.
  const received = receive(Number.POSITIVE_INFINITY);
  if (received?.kind !== "task") continue;
  Atomics.store(shared, Shared.Point, -1);
  const json = engine(JSON.stringify(received.task), {
    ...driverFor(received.task, link),
    beat(point) {
      Atomics.store(shared, Shared.Point, point);
      Atomics.add(shared, Shared.Beats, 1);
    },
    memoryBytes: () => getHeapStatistics().external_memory,
  });
  send({ kind: "done", json });
}
