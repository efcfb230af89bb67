// The engine's bundle starts here. It is evaluated in an empty realm, which it takes over.
import type { Engine } from "./port.js";
import { type RunTask, runTask } from "./run-task.js";
import { prepareRealm } from "./runtime.js";

export type Task = RunTask;

prepareRealm();

export const engine: Engine = (taskJson, port) => {
  const task: Task = JSON.parse(taskJson);
  switch (task.kind) {
    case "run":
      return JSON.stringify(runTask(task, port));
  }
};
