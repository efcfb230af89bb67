// The thread of a sandboxed engine, whose board runs inside QuickJS.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { EngineLoop } from "../../../../host/engine-loop.js";
import { sandboxBackend } from "../../../../host/sandbox/backend.js";
import type { SandboxSetup } from "../../../../host/sandbox/quickjs.js";
import { setupInThread } from "./setup.js";

const setup: Pick<SandboxSetup, "wasmModule" | "memoryMb"> & { niceness: number } = workerData;
// Only on Linux does this lower the one thread, and not the whole process.
if (setup.niceness > 0 && process.platform === "linux") {
  setPriority(Math.min(getPriority() + setup.niceness, constants.priority.PRIORITY_LOW));
}

const loop = new EngineLoop(workerData, (message) => parentPort?.postMessage(message));
await loop.run(await sandboxBackend({ ...setup, ...setupInThread(loop) }));
