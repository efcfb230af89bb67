// Runs a job many times over, with one step at another time in each.

import { passed } from "../expectations.js";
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
  /** The paths of the failed expectations; "faults" for a fault, and "limit" for a limit passed. */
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
      { scenario: { ...scenario, timeline }, program },
      { openBoard: port.openBoard, poll: () => scenario.durationMs },
    );
    if (simulation.run()) return { broken: ["limit"], latenciesMs: {}, findings: [] };
    return trialOf(simulation.report());
  });
}

export function trialOf(report: Report): Trial {
  const broken = report.expectations.filter(({ ok }) => !ok).map(({ path }) => path);
  const allMet = report.expectations.map((each) => ({ ...each, ok: true }));
  if (!passed({ ...report, expectations: allMet })) broken.push("faults");
  const latenciesMs: Record<string, number> = {};
  const keep = (path: string, { max }: Statistic): void => {
    if (max !== null) latenciesMs[`${path}.max`] = max;
  };
  for (const [name, { responseMs }] of Object.entries(report.probes)) {
    keep(`probes.${name}.responseMs`, responseMs);
  }
  for (const group of ["events", "irqs"] as const) {
    for (const [name, { latencyMs }] of Object.entries(report[group])) {
      keep(`${group}.${name}.latencyMs`, latencyMs);
    }
  }
  return { broken, latenciesMs, findings: report.findings.map(({ code }) => code) };
}
