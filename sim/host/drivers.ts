import type { Task } from "../engine/entry.js";
import type { Port } from "../engine/port.js";
import { driveLive } from "../live/driver.js";
import type { Link } from "./link.js";

/** The side of a task that lies outside the realm, where there is a wall clock. */
export type Driver = Pick<Port, "poll" | "send">;

export type RunMessage = { atMs: number } | { factsJson: string };

const PROGRESS_EVERY_MS = 100;

function driveRun(link: Link): Driver {
  let reportedAt = performance.now();
  return {
    poll(atMs) {
      if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
        reportedAt = performance.now();
        link.send({ atMs } satisfies RunMessage);
      }
      return "";
    },
    send: (factsJson) => link.send({ factsJson } satisfies RunMessage),
  };
}

export function driverFor(task: Task, link: Link): Driver {
  switch (task.kind) {
    case "run":
    case "replay":
    case "survey":
    case "slide":
      return driveRun(link);
    case "live":
      return driveLive(link, task.program.confined);
  }
}
