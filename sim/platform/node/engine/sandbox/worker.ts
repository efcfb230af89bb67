// The thread in which the engine runs inside QuickJS.
import { constants, getPriority, setPriority } from "node:os";
import { workerData } from "node:worker_threads";
import type { Engine } from "../../../../engine/port.js";
import type { WorkerSetup } from "../../../../host/channel.js";
import { abandon, serveJobs } from "../thread-loop.js";
import { openSandbox, type SandboxSetup } from "./quickjs.js";

const setup = workerData as WorkerSetup & SandboxSetup & { niceness: number };
// Only on Linux does this lower the one thread, and not the whole process.
if (setup.niceness > 0 && process.platform === "linux") {
  setPriority(Math.min(getPriority() + setup.niceness, constants.priority.PRIORITY_LOW));
}

// No two firmwares ever share a QuickJS, so not even a flaw in it lets one reach the next.
let sandbox = await openSandbox(setup, abandon);
let tenant: string | undefined;

async function engineFor(code: string): Promise<Engine> {
  if (tenant !== undefined && tenant !== code) sandbox = await openSandbox(setup, abandon);
  tenant = code;
  return sandbox;
}

// Typed arrays lie within the capped memory, like everything else.
await serveJobs(
  ({ program }) => engineFor(program.code),
  () => 0,
);
