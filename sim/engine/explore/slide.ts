// Runs a job many times over, with one step at another time in each.

import { namesOwner } from "../checks/verdict.js";
import { failedPaths } from "../expectations.js";
import type { JobPort } from "../port.js";
import type { Report, Statistic } from "../report.js";
import type { Step } from "../scenario.js";
import { type Job, Simulation } from "../simulation.js";

export interface SlideJob extends Job {
  kind: "slide";
  step: number;
  timesMs: number[];
}

/** What is kept of one run. */
export interface Trial {
  /** As `failedPaths` gives them, or "limit" for a limit passed. */
  broken: string[];
  /** Each worst response and latency, by its path in the report. */
  latenciesMs: Record<string, number>;
  findings: string[];
}

export function runSlide(job: SlideJob, port: JobPort): Trial[] {
  const { scenario, program, step } = job;
  return job.timesMs.map((atMs) => {
    const timeline = scenario.timeline.with(step, { ...(scenario.timeline[step] as Step), atMs });
    const simulation = new Simulation(
      { scenario: { ...scenario, timeline }, program: { ...program, skipsLoops: false } },
      { openBoard: port.openBoard, poll: () => scenario.durationMs },
    );
    if (simulation.run()) return { broken: ["limit"], latenciesMs: {}, findings: [] };
    const report = simulation.report();
    const trial = trialOf(report);
    return { ...trial, broken: trial.broken.filter((path) => !isSidestepped(path, report)) };
  });
}

/** A stimulus that is moved out of a `when` check's time leaves it untried, by no fault of firmware's. */
function isSidestepped(path: string, { failures }: Report): boolean {
  return failures.some(
    ({ path: owner, evidence }) =>
      evidence.kind === "no-window" && (path === owner || namesOwner(path, owner)),
  );
}

export function trialOf(report: Report): Trial {
  const broken = failedPaths(report);
  const latenciesMs: Record<string, number> = {};
  const keep = (path: string, { max }: Statistic): void => {
    if (max !== null) latenciesMs[`${path}.max`] = max;
  };
  for (const [name, { responseMs }] of Object.entries(report.probes)) {
    keep(`probes.${name}.responseMs`, responseMs);
  }
  for (const [name, { worstMs }] of Object.entries(report.deadlines)) {
    if (worstMs !== null) latenciesMs[`deadlines.${name}.worstMs`] = worstMs;
  }
  for (const group of ["events", "irqs"] as const) {
    for (const [name, { latencyMs }] of Object.entries(report[group])) {
      keep(`${group}.${name}.latencyMs`, latencyMs);
    }
  }
  return { broken, latenciesMs, findings: report.findings.map(({ code }) => code) };
}
