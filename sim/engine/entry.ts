// The engine's bundle starts here. It is evaluated in an empty realm, which it takes over.
import { type LiveTask, liveTask } from "./live/live-task.js";
import { type ReplayTask, replayTask } from "./live/replay-task.js";
import type { Engine } from "./port.js";
import { type RunTask, runTask } from "./run-task.js";
import { prepareRealm } from "./runtime.js";

export type Task = RunTask | LiveTask | ReplayTask;

prepareRealm();

export const engine: Engine = (taskJson, port) => {
  const task: Task = JSON.parse(taskJson);
  switch (task.kind) {
    case "run":
      return JSON.stringify(runTask(task, port));
    case "live":
      return JSON.stringify(liveTask(task, port));
    case "replay":
      return JSON.stringify(replayTask(task, port));
  }
};
