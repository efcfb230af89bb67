import pLimit from "p-limit";
import type { Report } from "../engine/report.js";
import type { Job } from "../engine/simulation.js";
import { InputError } from "../problem.js";
import type { EngineHost } from "./engine-host.js";
import { runJob } from "./run.js";

/** The result of one item. Bad input or an exceeded limit fails that item only. */
export type Outcome<Value> = { ok: true; value: Value } | { ok: false; error: InputError };

/** Called with 0 as a batch starts, and again as each of its items ends. */
export type BatchProgress = (done: number, total: number) => void;

export interface PoolOptions {
  /** The most engines at once. */
  size: number;
  makeHost: () => EngineHost;
}

/**
 * Engines for all cores, which start when first needed and stay warm from one batch to the next.
 * It takes one batch at a time. Close it when done.
 */
export class EnginePool {
  private readonly hosts: EngineHost[];

  constructor({ size, makeHost }: PoolOptions) {
    this.hosts = Array.from({ length: size }, () => makeHost());
  }

  get size(): number {
    return this.hosts.length;
  }

  /** Runs the jobs, and gives their reports in the same order. */
  run(jobs: readonly Job[], onProgress?: BatchProgress): Promise<Outcome<Report>[]> {
    return this.map(jobs, (job, host) => runJob(job, { host }), onProgress);
  }

  /**
   * Does `work` for each item, with an engine that is its own until it returns. Outcomes are in the
   * items' order. Any error but an `InputError` is a bug: it stops the batch and rejects.
   */
  async map<Item, Value>(
    items: readonly Item[],
    work: (item: Item, host: EngineHost) => Promise<Value>,
    onProgress?: BatchProgress,
  ): Promise<Outcome<Value>[]> {
    const idle = [...this.hosts];
    // A bug is thrown only when all running work has ended, or that work could restart an engine.
    const bugs: unknown[] = [];
    let done = 0;
    onProgress?.(0, items.length);
    const outcomes = await pLimit(idle.length).map(items, async (item) => {
      if (bugs.length > 0) return [];
      const host = idle.shift() as EngineHost;
      try {
        const outcome = await outcomeOf(() => work(item, host));
        onProgress?.(++done, items.length);
        idle.push(host);
        return [outcome];
      } catch (bug) {
        bugs.push(bug);
        this.close();
        return [];
      }
    });
    if (bugs.length > 0) throw bugs[0];
    return outcomes.flat();
  }

  /** Stops the engines at once. */
  close(): void {
    for (const host of this.hosts) host.close();
  }
}

/** Throws the first error. */
export function valuesOf<Value>(outcomes: Outcome<Value>[]): Value[] {
  return outcomes.map((outcome) => {
    if (!outcome.ok) throw outcome.error;
    return outcome.value;
  });
}

async function outcomeOf<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { ok: true, value: await work() };
  } catch (error) {
    if (error instanceof InputError) return { ok: false, error };
    throw error;
  }
}
