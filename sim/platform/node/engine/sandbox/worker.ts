// The thread in which the engine runs inside QuickJS.
import { constants, getPriority, setPriority } from "node:os";
import { parentPort, workerData } from "node:worker_threads";
import { EngineLoop } from "../../../../host/engine-loop.js";
import { quickJsBackend, type SandboxSetup } from "../../../../host/quickjs.js";
import { engineSource } from "../realm.js";

const setup: Pick<SandboxSetup, "wasmModule" | "memoryMb"> & { niceness: number } = workerData;
// Only on Linux does this lower the one thread, and not the whole process.
if (setup.niceness > 0 && process.platform === "linux") {
  setPriority(Math.min(getPriority() + setup.niceness, constants.priority.PRIORITY_LOW));
}

const loop = new EngineLoop(workerData, (message) => parentPort?.postMessage(message));
const backend = await quickJsBackend({
  ...setup,
  engineSource: engineSource(),
  abort(limit) {
    loop.reportLimit(limit);
    process.exit();
  },
});
await loop.run(backend);
