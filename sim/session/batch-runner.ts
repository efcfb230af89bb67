import type { Report } from "../engine/report.js";
import type { Job } from "../engine/simulation.js";
import type { EngineHost } from "../host/engine-host.js";
import type { Engines } from "./run/engines.js";
import { LatestOnly } from "./run/latest-only.js";

/** A session's runs at full speed, beside the live one: one check and one export at a time. */
export class BatchRunner {
  private readonly checks = new LatestOnly();
  private readonly exports = new LatestOnly();

  /** `closing` ends whatever is running. */
  constructor(
    private readonly engines: Engines,
    private readonly closing: AbortSignal,
  ) {}

  check(job: Job): Promise<Report> {
    return this.checks.run(() => this.engines.run(job, this.closing));
  }

  /** Gives `work` an engine for `job`, until `signal` says that the export is no longer wanted. */
  forExport<T>(job: Job, signal: AbortSignal, work: (host: EngineHost) => Promise<T>): Promise<T> {
    const wanted = AbortSignal.any([signal, this.closing]);
    return this.exports.run(() => this.engines.once(job, wanted, work));
  }
}
