// The thread in which the engine runs inside QuickJS.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { EngineLoop } from "../../../../host/engine-loop.js";
import { quickJsBackend } from "../../../../host/quickjs.js";
import { engineSource } from "../realm.js";
import type { SandboxData } from "./start.js";

const { wasmModule, memoryMb, niceness }: SandboxData = workerData;
// Only on Linux does this lower the one thread, and not the whole process.
if (niceness > 0 && process.platform === "linux") {
  setPriority(Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
}

const loop = new EngineLoop(workerData, (message) => parentPort?.postMessage(message));
const backend = await quickJsBackend({
  wasmModule,
  memoryMb,
  engineSource: engineSource(),
  abort(limit) {
    loop.reportLimit(limit);
    process.exit();
  },
});
await loop.run(backend);
