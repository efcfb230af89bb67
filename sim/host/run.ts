import type { Observer } from "../engine/facts.js";
import type { Report } from "../engine/report.js";
import type { RunResult } from "../engine/run.js";
import type { Job } from "../engine/simulation.js";
import type { RunMessage } from "./channel.js";
import type { EngineHost } from "./engine-host.js";

export interface RunOptions {
  /** Called about ten times a second, with the simulated time reached. */
  onProgress?: (atMs: number) => void;
  /** Gets every fact, and at the end the spans still open. If it throws, the run rejects. */
  onFact?: Observer;
  /** It is left open. */
  host: EngineHost;
}

/** Runs a job at full speed. Rejects with an `InputError` if its firmware exceeds a limit. */
export async function runJob(job: Job, options: RunOptions): Promise<Report> {
  const { onProgress, onFact, host } = options;
  const { scenario, program } = job;
  const result = await host.run<Extract<RunResult, { report: Report }>, RunMessage>(
    { kind: "run", scenario, program, facts: onFact !== undefined },
    (message) => {
      if ("atMs" in message) onProgress?.(message.atMs);
      else for (const fact of JSON.parse(message.factsJson)) onFact?.(fact);
    },
  );

  return result.report;
}
