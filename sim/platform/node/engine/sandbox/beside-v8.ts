import type { EngineLoop, OpenModels } from "../../../../host/engine-loop.js";
import { SANDBOX_LIMITS } from "../../../../host/limits.js";
import { modelSandbox } from "../../../../host/sandbox/model-sandbox.js";
import { compileQuickJS, setupInThread } from "./setup.js";

/** The sandbox for the models of custom devices, in the V8 engine's thread. */
export function modelsBesideV8(loop: EngineLoop): OpenModels {
  const { memoryMb } = SANDBOX_LIMITS;
  return modelSandbox({ wasmModule: compileQuickJS(), memoryMb, ...setupInThread(loop) });
}
