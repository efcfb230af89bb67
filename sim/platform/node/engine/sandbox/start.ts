import type { Channel, FromWorker } from "../../../../host/channel.js";
import type { SandboxLimits } from "../../../../host/limits.js";
import { Thread } from "../thread.js";
import type { CpuAccount } from "./cpu-accounting.js";
import { CpuLimit } from "./cpu-limit.js";
import { compileQuickJS } from "./setup.js";

/** The thread's own heap holds the tally and the facts. Its stack must be larger than QuickJS's. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 128, stackSizeMb: 32 };

let wasmModule: WebAssembly.Module | undefined;

/**
 * A sandboxed engine needs no process around it, as WebAssembly cannot outgrow its memory,
 * and what comes out of it is counted in small pieces.
 */
export function startSandbox(
  { memoryMb, niceness }: SandboxLimits,
  receive: (message: FromWorker) => void,
  account?: CpuAccount,
): Channel {
  wasmModule ??= compileQuickJS();
  const data = { wasmModule, memoryMb, niceness };
  const thread = new Thread("sandbox.js", data, THREAD_LIMITS, receive);
  const cpuLimit = new CpuLimit(thread, account);
  return {
    send: thread.send,
    close: thread.close,
    limitTime: (seconds) => cpuLimit.allow(seconds),
  };
}
