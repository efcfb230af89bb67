import { MessageChannel, Worker } from "node:worker_threads";
import { MEMORY_LIMIT_MB } from "../../hal/mcu/halt.js";
import { packagePath } from "../paths.js";
import { type FromWorker, Shared, type ToWorker, type WorkerSetup } from "./link.js";

/** Processor time that one statement may take before the firmware counts as stuck. */
export const STUCK_SECONDS = 3;

const WATCH_EVERY_MS = 50;
/** Room for Node itself, and for garbage that has yet to be collected. */
const RESIDENT_LIMIT_BYTES = (2 * MEMORY_LIMIT_MB + 128) << 20;

export interface Channel {
  send(message: ToWorker): void;
  close(): void;
}

/**
 * Starts the engine's thread, and watches its memory and its heartbeat from this one. `deliver`
 * calls `delivered` once it is ready for more, which is what holds back an engine that runs ahead.
 */
export function startWorker(
  deliver: (message: FromWorker, delivered: () => void) => void,
): Channel {
  const shared = new Int32Array(new SharedArrayBuffer(4 * Shared.Length));
  const { port1: outbox, port2: inbox } = new MessageChannel();
  const worker = new Worker(packagePath("dist", "worker.js"), {
    workerData: { inbox, shared } satisfies WorkerSetup,
    transferList: [inbox],
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_LIMIT_MB },
    execArgv: [],
  });
  const close = (): void => {
    clearInterval(watch);
    outbox.close();
    void worker.terminate();
  };
  const end = (message: FromWorker): void => {
    close();
    deliver(message, () => {});
  };
  const kill = (limit: "memory" | "stuck"): void =>
    end({ kind: "killed", limit, point: Atomics.load(shared, Shared.Point) });

  // Processor time rather than the wall clock, so that a busy computer stops no healthy run.
  let beats = 0;
  let usageAtBeat = process.cpuUsage();
  const watch = setInterval(() => {
    const latest = Atomics.load(shared, Shared.Beats);
    if (latest !== beats || Atomics.load(shared, Shared.Waiting) === 1) {
      beats = latest;
      usageAtBeat = process.cpuUsage();
    }
    if (process.memoryUsage.rss() > RESIDENT_LIMIT_BYTES) kill("memory");
    else if (process.cpuUsage(usageAtBeat).user > STUCK_SECONDS * 1e6) kill("stuck");
  }, WATCH_EVERY_MS);

  worker.on("message", (message: FromWorker) =>
    deliver(message, () => {
      Atomics.sub(shared, Shared.Unsent, 1);
      Atomics.notify(shared, Shared.Unsent);
    }),
  );
  worker.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code === "ERR_WORKER_OUT_OF_MEMORY") kill("memory");
    else end({ kind: "crashed", error: String(error.stack ?? error) });
  });
  return {
    send(message) {
      outbox.postMessage(message);
      Atomics.add(shared, Shared.Mail, 1);
      Atomics.notify(shared, Shared.Mail);
    },
    close,
  };
}
