import type { Job } from "../../sim/engine/bench.js";
import type { Report } from "../../sim/engine/report.js";
import type { EngineHost } from "../../sim/host/engine-host.js";
import type { Engines } from "../../sim/live/engines.js";
import { NewestTurn } from "../../sim/live/turns.js";

/** A bench's runs at full speed, beside the live one: one check and one export at a time. */
export class BatchRunner {
  private readonly checks = new NewestTurn();
  private readonly exports = new NewestTurn();

  /** `closing` ends whatever is running. */
  constructor(
    private readonly engines: Engines,
    private readonly closing: AbortSignal,
  ) {}

  check(job: Job): Promise<Report> {
    return this.checks.take(() => this.engines.run(job, this.closing));
  }

  /** Lends `work` an engine for `job`, until `signal` says that the export is no longer wanted. */
  forExport<T>(job: Job, signal: AbortSignal, work: (host: EngineHost) => Promise<T>): Promise<T> {
    const wanted = AbortSignal.any([signal, this.closing]);
    return this.exports.take(() => this.engines.once(job, wanted, work));
  }
}
