// The Web Worker of an engine, whose board runs inside QuickJS.
import { EngineLoop } from "../../../host/engine-loop.js";
import type { Limit } from "../../../host/limits.js";
import { sandboxBackend } from "../../../host/sandbox/backend.js";
import { onSessionMessage } from "../page-worker.js";
import type { EngineStart } from "./thread.js";

async function run(start: EngineStart, port: MessagePort): Promise<never> {
  const loop = new EngineLoop(start, (message) => port.postMessage(message));
  const abort = (limit: Limit): never => {
    loop.reportLimit(limit);
    // A worker cannot end itself in the middle of a call, so it sleeps until its host ends it.
    for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  };
  return loop.run(await sandboxBackend({ ...start, abort }));
}

// A rejected promise would not reach the host, as an error does.
onSessionMessage((start: EngineStart, port) => run(start, port).catch(reportError));
