// The thread in which the engine runs on V8.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { forbidCodeFromText } from "../../../engine/language/no-eval.js";
import { EngineLoop, type OpenModels } from "../../../host/engine-loop.js";
import { JIT_FLAGS, openRealm } from "./realm.js";

// Here and not at launch, where a V8 flag would make Node compile its own modules again.
setFlagsFromString(JIT_FLAGS);

// If an object of this realm ever reached firmware, it must not lead on to `process`.
forbidCodeFromText();

const engine = openRealm();
const loop = new EngineLoop(workerData, (message) => parentPort?.postMessage(message));
let openModels: OpenModels | undefined;
await loop.run({
  sandboxed: false,
  engineFor: () => engine,
  async openModels(code, beat) {
    // Most runs have no model, and so never load QuickJS.
    openModels ??= (await import("./sandbox/beside-v8.js")).modelsBesideV8(loop);
    return openModels(code, beat);
  },
  memoryBytes: () => getHeapStatistics().external_memory,
});
