import type { Fact } from "./facts.js";
import type { JobPort } from "./port.js";
import type { Report } from "./report.js";
import { type Job, type LimitProblem, Simulation } from "./simulation.js";

/** Runs a job at full speed. With `facts`, sends them as JSON arrays, ending with what is unfinished. */
export interface RunJob extends Job {
  kind: "run";
  facts: boolean;
}

export type RunResult = { report: Report; skippedMs: number } | { limit: LimitProblem };

const POLL_MS = 100;
const FACTS_A_MESSAGE = 2000;

export function runToEnd(job: RunJob, port: JobPort): RunResult {
  const facts: Fact[] = [];
  const sendFacts = (): void => port.send(JSON.stringify(facts.splice(0)));
  const observer = (fact: Fact): void => {
    if (facts.push(fact) >= FACTS_A_MESSAGE) sendFacts();
  };
  const simulation = new Simulation(job, {
    openBoard: port.openBoard,
    observer: job.facts ? observer : undefined,
    poll(nowMs) {
      port.poll(nowMs);
      return nowMs + POLL_MS;
    },
  });
  const limit = simulation.run();
  if (limit) return { limit };
  if (job.facts) {
    facts.push(...simulation.inspector.view(0).open);
    for (const event of simulation.inspector.waiting)
      observer({ kind: "waiting", atMs: simulation.nowMs, event });
    sendFacts();
  }
  return { report: simulation.report(), skippedMs: simulation.skippedMs };
}
