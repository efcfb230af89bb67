import type { Journey, Observer, Span } from "../facts.js";
import type { JobPort } from "../port.js";
import { type Job, Simulation } from "../simulation.js";
import type { ReplayQuery } from "./commands.js";
import { TimelineDrawing, type Window } from "./timeline.js";
import { TrailSearch } from "./trail.js";
import type { Timeline, Trail } from "./views.js";

/** Answers a question about a live run's past by running it again, no further than it must. */
export interface ReplayJob extends Job {
  kind: "replay";
  query: ReplayQuery;
}

const POLL_MS = 100;

export function runReplay(job: ReplayJob, port: JobPort): Timeline | Trail | null {
  const { query } = job;
  if ("window" in query) return draw(job, port, query.window);
  // The journey says which ISR to look for, but is known only after that ISR. So it takes two runs.
  const journey = "journey" in query ? query.journey : findJourney(job, port, query.id);
  if (!journey) return null;
  const search = new TrailSearch(journey);
  replay(
    job,
    port,
    (fact) => search.add(fact),
    () => search.complete,
  );
  return search.trail;
}

function draw(job: Job, port: JobPort, window: Window): Timeline {
  const drawing = new TimelineDrawing(window);
  const reachesIn = ({ startMs }: Span): boolean => startMs <= window.toMs;
  const drawn = (simulation: Simulation) =>
    simulation.nowMs > window.toMs && !simulation.inspector.view(0).open.some(reachesIn);
  replay(job, port, (fact) => drawing.add(fact), drawn);
  return drawing.finish();
}

function findJourney(job: Job, port: JobPort, id: number): Journey | undefined {
  let found: Journey | undefined;
  const observer: Observer = (fact) => {
    if (fact.kind === "journey" && fact.id === id) found = fact;
  };
  replay(job, port, observer, () => found !== undefined);
  return found;
}

/** The observer is also given the spans that are open at the end. */
function replay(
  job: Job,
  port: JobPort,
  observer: Observer,
  done: (simulation: Simulation) => boolean,
): void {
  const simulation: Simulation = new Simulation(job, {
    openBoard: port.openBoard,
    observer,
    poll(nowMs) {
      // The host tells of the progress.
      port.poll(nowMs);
      return done(simulation) ? simulation.stop() : nowMs + POLL_MS;
    },
  });
  simulation.run();
  for (const span of simulation.inspector.view(0).open) observer(span);
}
