// The engine's bundle starts here. It is evaluated in an empty realm, which it takes over.
import { runSlide, type SlideJob } from "./explore/slide.js";
import { runSurvey, type SurveyJob } from "./explore/survey.js";
import { type LiveJob, runLive } from "./live/live.js";
import { type ReplayJob, runReplay } from "./live/replay.js";
import type { Engine } from "./port.js";
import { type RunJob, runToEnd } from "./run.js";
import { prepareRealm } from "./runtime.js";

export type EngineJob = RunJob | LiveJob | ReplayJob | SurveyJob | SlideJob;

prepareRealm();

export const engine: Engine = (jobJson, port) => {
  const job: EngineJob = JSON.parse(jobJson);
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
};
