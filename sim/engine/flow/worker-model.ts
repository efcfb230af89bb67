import { MOST_JOBS } from "../../../hal/mcu/worker.js";
import type { Dispatch } from "../facts.js";
import { type Change, FLOW_KEEPS, type FlowJob, type Some } from "./picture.js";

/** The jobs that firmware has given to the worker, and has not collected yet. */
export class WorkerModel {
  private jobs = new Map<number, FlowJob>();

  /** `givenBy` is the key of the event whose handler is running. */
  apply(fact: Extract<Dispatch, { kind: "job" }>, givenBy: number | null): Change | null {
    const { atMs, number, stage, ms } = fact;
    if (stage === "collected") {
      this.jobs.delete(number);
      return null;
    }
    // A sandbox that reports more jobs than the worker holds is not shown more.
    const before =
      stage === "started" && this.jobs.size < MOST_JOBS
        ? { number, startsMs: atMs, ms, givenBy }
        : this.jobs.get(number);
    if (!before) return null;
    const job = { ...before, isFinished: stage === "finished" };
    this.jobs.set(number, job);
    return { kind: "job", atMs, job };
  }

  reset(): void {
    this.jobs.clear();
  }

  picture(): Some<FlowJob> {
    const jobs = [...this.jobs.values()].sort((a, b) => a.startsMs + a.ms - (b.startsMs + b.ms));
    return { list: jobs.slice(0, FLOW_KEEPS.jobs), total: jobs.length };
  }

  copy(): WorkerModel {
    const copy = new WorkerModel();
    copy.jobs = new Map(this.jobs);
    return copy;
  }
}
