// How the benches of a class share the computer.
import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import { cpuAccounting } from "../../../sim/platform/node/engine/sandbox/cpu-accounting.js";
import { compileFirmware } from "../../../sim/platform/node/toolchain/toolchain.js";
import type { EngineSource } from "../../../sim/session/run/engines.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import { CLASS_LIMITS } from "../protocol/limits.js";
import { softLimit } from "./concurrency.js";
import { CpuShare, type SharedCpu } from "./cpu-share.js";
import { RateLimit } from "./rate-limit.js";
import { ScheduledHost } from "./scheduled-host.js";

const CORES = availableParallelism();
const HALF_THE_CORES = Math.ceil(CORES / 2);
/** Past this, an input would have to wait for a core. */
const BUSY_CORES = 0.7 * CORES;
const JOB_LIMITS = { seconds: CLASS_LIMITS.jobSeconds, niceness: 14 };
const FRAME_MS = { usual: 100, longest: 200 };
const STATES_A_SECOND_ON_A_CORE = 80;

/** Wall time between states. Making a state is costly, so a large class gets fewer of them. */
export function frameMsFor(watchedBenches: number): number {
  const fairMs = (1000 * watchedBenches) / (STATES_A_SECOND_ON_A_CORE * CORES);
  return Math.min(Math.max(fairMs, FRAME_MS.usual), FRAME_MS.longest);
}

export class Scheduler {
  private readonly cpu: SharedCpu = {
    sliceQueue: softLimit(HALF_THE_CORES, 150),
    jobQueue: softLimit(HALF_THE_CORES, 2000, HALF_THE_CORES + 7),
    isBusy: () => cpuAccounting.coresInUse > BUSY_CORES,
  };

  /** All the engines that come from one call count as one bench. */
  engines(): EngineSource {
    // A tenth of a core, and a million characters a second.
    const share = new CpuShare(this.cpu, new RateLimit(100, 700, 1000), new RateLimit(1e6, 2e6));
    return { newHost: (use) => new ScheduledHost(share, use === "live" ? {} : JOB_LIMITS) };
  }
}

/** For one bench, which then never has more than one place in the compiler threads' queue. */
export function benchToolchain(): Toolchain {
  const limit = pLimit(1);
  return { compile: (options) => limit(() => compileFirmware({ ...options, untrusted: true })) };
}
