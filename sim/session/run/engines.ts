import type { Report } from "../../engine/report.js";
import type { Job } from "../../engine/simulation.js";
import type { EngineHost } from "../../host/engine-host.js";
import { type RunOptions, runJob } from "../../host/run.js";
import { Superseded } from "../protocol/request-error.js";
import { LatestOnly } from "./latest-only.js";

/** A live run, or one job at full speed. */
type Use = "live" | "once";

/** Where a session gets its engines. It closes each one. */
export interface EngineSource {
  newHost(use: Use): EngineHost;
  /** Keeps one more engine started. That makes a replay or a check quicker, and costs its memory. */
  keepSpare?: boolean;
  /** One that began to start before the session did. It is the first to be used. */
  first?: EngineHost;
}

/** Starts and reuses the engines of one session. It runs one check and one export at a time. */
export class Engines {
  private spare: EngineHost | undefined;
  /** A run that starts as another closes takes over its engine, which is several times faster warm. */
  private readonly released: Promise<EngineHost>[] = [];
  private readonly checks = new LatestOnly();
  private readonly exports = new LatestOnly();
  private readonly closing = new AbortController();

  constructor(private readonly source: EngineSource) {
    this.spare = source.first;
  }

  /** An engine for a live run, which must `release` it. */
  acquire(job: Job): Promise<EngineHost> {
    return this.released.shift() ?? Promise.resolve(this.newHost(job, "live"));
  }

  /** `host` resolves when it is free. It is closed unless a new run acquires it at once. */
  release(host: Promise<EngineHost>): void {
    this.released.push(host);
    setTimeout(() => {
      for (const unused of this.released.splice(0)) void unused.then((each) => each.close());
    });
  }

  run(job: Job, signal: AbortSignal, onProgress?: RunOptions["onProgress"]): Promise<Report> {
    return this.once(job, signal, (host) => runJob(job, { host, onProgress }));
  }

  check(job: Job, onProgress?: RunOptions["onProgress"]): Promise<Report> {
    return this.checks.run(() => this.run(job, this.closing.signal, onProgress));
  }

  forExport<T>(job: Job, signal: AbortSignal, work: (host: EngineHost) => Promise<T>): Promise<T> {
    const wanted = AbortSignal.any([signal, this.closing.signal]);
    return this.exports.run(() => this.once(job, wanted, work));
  }

  get closed(): boolean {
    return this.closing.signal.aborted;
  }

  close(): void {
    this.closing.abort();
    this.spare?.close();
    this.spare = undefined;
  }

  private newHost({ program }: Job, use: Use): EngineHost {
    const { newHost, keepSpare } = this.source;
    const host = this.spare ?? newHost(use);
    this.spare = undefined;
    if (keepSpare) {
      host.warmUp(program.untrusted);
      this.spare = newHost(use);
      this.spare.warmUp(program.untrusted);
    }
    return host;
  }

  /** Gives `work` an engine of its own for `job`, which `signal` stops. */
  async once<T>(job: Job, signal: AbortSignal, work: (host: EngineHost) => Promise<T>): Promise<T> {
    if (signal.aborted) throw new Superseded();
    const host = this.newHost(job, "once");
    const abort = (): void => host.close(new Superseded());
    signal.addEventListener("abort", abort);
    try {
      return await work(host);
    } finally {
      signal.removeEventListener("abort", abort);
      host.close();
    }
  }
}
