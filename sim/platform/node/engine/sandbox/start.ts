import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type { Channel, FromWorker } from "../../../../host/channel.js";
import type { SandboxLimits } from "../../../../host/limits.js";
import { Thread } from "../thread.js";
import { CpuLimit } from "./cpu-limit.js";

/** The thread's own heap holds only messages in passing. Its stack must outlast QuickJS's. */
const THREAD_LIMITS = { maxYoungGenerationSizeMb: 2, maxOldGenerationSizeMb: 256, stackSizeMb: 32 };

let wasmModule: WebAssembly.Module | undefined;

/** A sandboxed engine needs no process around it, as WebAssembly cannot outgrow its memory. */
export function startSandbox(
  { memoryMb, seconds, niceness }: SandboxLimits,
  receive: (message: FromWorker) => void,
): Channel {
  wasmModule ??= new WebAssembly.Module(
    readFileSync(
      createRequire(import.meta.url).resolve("@jitl/quickjs-wasmfile-release-sync/wasm"),
    ),
  );
  const setup = { wasmModule, memoryMb, niceness };
  const thread = new Thread("sandbox.js", setup, THREAD_LIMITS, (message, delivered) => {
    receive(message);
    delivered();
  });
  const watch = new CpuLimit(thread);
  return {
    send(message) {
      if (message.kind === "job") {
        watch.allow(message.job.kind === "live" ? Number.POSITIVE_INFINITY : seconds);
      }
      thread.send(message);
    },
    close: () => thread.close(),
  };
}
