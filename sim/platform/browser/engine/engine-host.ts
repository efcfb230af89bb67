import type { Channel, FromWorker } from "../../../host/channel.js";
import { EngineHost } from "../../../host/engine-host.js";
import { SANDBOX_LIMITS, type SandboxLimits } from "../../../host/limits.js";
import { type EngineCode, WorkerThread } from "./thread.js";

/**
 * Runs all firmware in QuickJS, in a worker. On the browser's own engine it would have no memory
 * limit, and could reach the network and the student's stored work.
 */
export class BrowserEngineHost extends EngineHost {
  constructor(private readonly code: EngineCode) {
    super({ sandboxAll: true });
  }

  protected openChannel(
    { memoryMb }: SandboxLimits = SANDBOX_LIMITS,
    receive: (message: FromWorker) => void,
  ): Channel {
    return new WorkerThread(this.code, memoryMb, receive);
  }
}
