// The engine's bundle starts here. It is evaluated in an empty realm, which it takes over.
import { type SlideTask, slideTask } from "./explore/slide-task.js";
import { type SurveyTask, surveyTask } from "./explore/survey-task.js";
import { type LiveTask, liveTask } from "./live/live-task.js";
import { type ReplayTask, replayTask } from "./live/replay-task.js";
import type { Engine } from "./port.js";
import { type RunTask, runTask } from "./run-task.js";
import { prepareRealm } from "./runtime.js";

export type Task = RunTask | LiveTask | ReplayTask | SurveyTask | SlideTask;

prepareRealm();

export const engine: Engine = (taskJson, port) => {
  const task: Task = JSON.parse(taskJson);
  switch (task.kind) {
    case "run":
      return JSON.stringify(runTask(task, port));
    case "survey":
      return JSON.stringify(surveyTask(task, port));
    case "slide":
      return JSON.stringify(slideTask(task, port));
    case "live":
      return JSON.stringify(liveTask(task, port));
    case "replay":
      return JSON.stringify(replayTask(task, port));
  }
};
