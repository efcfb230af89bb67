import { Bench, type Job, type Refusal } from "./bench.js";
import type { Fact } from "./facts.js";
import type { Port } from "./port.js";
import type { Report } from "./report.js";

/** Runs a job flat out. With `facts`, sends them as JSON arrays, ending with what is unfinished. */
export interface RunTask extends Job {
  kind: "run";
  facts: boolean;
}

export type RunResult = { report: Report } | { refusal: Refusal };

const POLL_MS = 100;
const FACTS_A_MESSAGE = 2000;

export function runTask(task: RunTask, port: Port): RunResult {
  const facts: Fact[] = [];
  const sendFacts = (): void => port.send(JSON.stringify(facts.splice(0)));
  const observer = (fact: Fact): void => {
    if (facts.push(fact) >= FACTS_A_MESSAGE) sendFacts();
  };
  const bench = new Bench(task, {
    beat: port.beat,
    memoryBytes: port.memoryBytes,
    observer: task.facts ? observer : undefined,
    poll(nowMs) {
      port.poll(nowMs);
      return nowMs + POLL_MS;
    },
  });
  const refusal = bench.run();
  if (refusal) return { refusal };
  if (task.facts) {
    facts.push(...bench.view(0).open);
    for (const event of bench.waiting) observer({ kind: "waiting", atMs: bench.nowMs, event });
    sendFacts();
  }
  return { report: bench.report() };
}
