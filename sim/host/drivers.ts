import type { EngineJob } from "../engine/entry.js";
import type { Port } from "../engine/port.js";
import type { Link } from "./channel.js";
import { driveLive } from "./live-driver.js";

/** The side of a job that lies outside the realm, where there is a wall clock. */
export type Driver = Pick<Port, "poll" | "send">;

export type RunMessage = { atMs: number } | { factsJson: string };

/** Tells a run to rest for most of the time, or to go flat out again. */
export type RunCommand = { sparing: boolean };

const PROGRESS_EVERY_MS = 100;
const SHORTEST_WORK_MS = 5;
const REST_FOR_EACH_MS = 15;
const LONGEST_REST_MS = 1000;

function driveRun(link: Link): Driver {
  let reportedAt = performance.now();
  let restedAt = reportedAt;
  let sparing = false;
  return {
    poll(atMs) {
      const workedMs = performance.now() - restedAt;
      if (workedMs >= SHORTEST_WORK_MS) {
        const restMs = sparing ? Math.min(REST_FOR_EACH_MS * workedMs, LONGEST_REST_MS) : 0;
        sparing = (link.receive(restMs) as RunCommand | undefined)?.sparing ?? sparing;
        restedAt = performance.now();
      }
      if (performance.now() - reportedAt >= PROGRESS_EVERY_MS) {
        reportedAt = performance.now();
        link.send({ atMs } satisfies RunMessage);
      }
      return "";
    },
    send: (factsJson) => link.send({ factsJson } satisfies RunMessage),
  };
}

export function driverFor(job: EngineJob, link: Link): Driver {
  switch (job.kind) {
    case "run":
    case "replay":
    case "survey":
    case "slide":
      return driveRun(link);
    case "live":
      return driveLive(link, job.program.untrusted);
  }
}
