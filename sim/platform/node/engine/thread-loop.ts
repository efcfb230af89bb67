// The inside of an engine's thread, whichever JavaScript engine it holds.
import { parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";
import type { EngineJob } from "../../../engine/entry.js";
import type { Engine } from "../../../engine/port.js";
import {
  type FromWorker,
  type Link,
  type Passed,
  Shared,
  type ToWorker,
  type WorkerSetup,
} from "../../../host/channel.js";
import { driverFor } from "../../../host/drivers.js";

const MOST_UNSENT = 16;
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

/** Reports a limit that the engine cannot go on from, and ends this thread. */
export function abandon(limit: Passed): never {
  send({ kind: "killed", limit, point: Atomics.load(shared, Shared.Point) });
  process.exit();
}

/** Runs one job after another, for as long as the thread lives. */
export async function serveJobs(
  engineFor: (job: EngineJob) => Engine | Promise<Engine>,
  memoryBytes: () => number,
): Promise<never> {
  for (;;) {
    // Messages for a job that has ended are dropped here.
    const received = receive(Number.POSITIVE_INFINITY);
    if (received?.kind !== "job") continue;
    Atomics.store(shared, Shared.Point, -1);
    const engine = await engineFor(received.job);
    const json = engine(JSON.stringify(received.job), {
      ...driverFor(received.job, link),
      beat(point) {
        Atomics.store(shared, Shared.Point, point);
        Atomics.add(shared, Shared.Beats, 1);
      },
      memoryBytes,
    });
    send({ kind: "done", json });
  }
}
