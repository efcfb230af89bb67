import { runSlide, type SlideJob } from "./explore/slide.js";
import { runSurvey, type SurveyJob } from "./explore/survey.js";
import { type LiveJob, runLive } from "./live/live.js";
import { type ReplayJob, runReplay } from "./live/replay.js";
import { ModelFailed } from "./models/failure.js";
import type { JobPort } from "./port.js";
import { type RunJob, runToEnd } from "./run.js";

export type EngineJob = RunJob | LiveJob | ReplayJob | SurveyJob | SlideJob;

/**
 * Runs a job to its end, and returns JSON: its result, or else a `ModelFailed`. No firmware runs
 * here but on the port's boards.
 */
export function runEngineJob(jobJson: string, port: JobPort): string {
  try {
    return resultOf(JSON.parse(jobJson), port);
  } catch (error) {
    if (error instanceof ModelFailed) return JSON.stringify(error);
    throw error;
  }
}

function resultOf(job: EngineJob, port: JobPort): string {
  switch (job.kind) {
    case "run":
      return JSON.stringify(runToEnd(job, port));
    case "survey":
      return JSON.stringify(runSurvey(job, port));
    case "slide":
      return JSON.stringify(runSlide(job, port));
    case "live":
      return JSON.stringify(runLive(job, port));
    case "replay":
      return JSON.stringify(runReplay(job, port));
  }
}
