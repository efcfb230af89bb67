// How the benches of a class share the computer.
import { availableParallelism } from "node:os";
import { compileFirmware } from "../../../sim/platform/node/toolchain/toolchain.js";
import type { EngineSource } from "../../../sim/session/run/engines.js";
import type { Toolchain } from "../../../sim/toolchain/toolchain.js";
import { Lane } from "./concurrency.js";
import { JobHost } from "./job-host.js";
import { PacedHost } from "./paced-host.js";
import { Allowance } from "./rate-limit.js";
import { Timekeeper } from "./timekeeper.js";

const CORES = availableParallelism();
const HALF_THE_CORES = Math.ceil(CORES / 2);
/** Past this, an input would wait its turn for a core. */
const CROWDED_CORES = 0.7 * CORES;
const FRAME_MS = { usual: 100, longest: 200 };
const STATES_A_SECOND_ON_A_CORE = 80;

/** Wall time between states. One costs more than the time that it shows, so a crowd gets fewer. */
export function frameMsFor(watchedBenches: number): number {
  const fairMs = (1000 * watchedBenches) / (STATES_A_SECOND_ON_A_CORE * CORES);
  return Math.min(Math.max(fairMs, FRAME_MS.usual), FRAME_MS.longest);
}

export class Processor {
  private readonly timekeeper = new Timekeeper();
  /** For the slices of live runs that have overdrawn their time. */
  private readonly hogs = new Lane({ width: HALF_THE_CORES, patienceMs: 150 });
  /** For checks, replays and exports, which run flat out and cannot be sliced. */
  private readonly jobs = new Lane({
    width: HALF_THE_CORES,
    patienceMs: 2000,
    most: HALF_THE_CORES + 7,
  });

  /** All the engines that come from one call count as one bench. */
  engines(): EngineSource {
    const { timekeeper, hogs, jobs } = this;
    const own = new Lane({ width: 1 });
    // A tenth of a core, and a million characters a second.
    const workMs = new Allowance(100, 700, 1000);
    const characters = new Allowance(1e6, 2e6);
    const crowded = () => timekeeper.coresInUse > CROWDED_CORES;
    return {
      newHost: (use) =>
        use === "live"
          ? new PacedHost({ timekeeper, hogs, workMs, characters, crowded })
          : new JobHost((work) => own.take(() => jobs.take(work)), crowded),
    };
  }
}

/** For one bench, which then never has more than one place in the compiler threads' queue. */
export function benchToolchain(): Toolchain {
  const own = new Lane({ width: 1 });
  return {
    compile: (options) => own.take(() => compileFirmware({ ...options, untrusted: true })),
  };
}
