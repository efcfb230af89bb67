// The thread in which the engine runs on V8.
import { getHeapStatistics, setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { forbidCodeFromText } from "../../../engine/language/no-eval.js";
import { EngineLoop } from "../../../host/engine-loop.js";
import { JIT_FLAGS, openRealm } from "./realm.js";

// Here and not at launch, where a V8 flag would make Node compile its own modules again.
setFlagsFromString(JIT_FLAGS);

// If an object of this realm ever reached firmware, it must not lead on to `process`.
forbidCodeFromText();

const engine = openRealm();
await new EngineLoop(workerData, (message) => parentPort?.postMessage(message)).run({
  sandboxed: false,
  engineFor: () => engine,
  memoryBytes: () => getHeapStatistics().external_memory,
});
