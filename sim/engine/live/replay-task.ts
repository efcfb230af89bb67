import { Bench, type Job } from "../bench.js";
import type { Journey, Observer, Span } from "../facts.js";
import type { Port } from "../port.js";
import type { Inquiry } from "./commands.js";
import { TimelineDrawing, type Window } from "./timeline.js";
import { TrailSearch } from "./trail.js";
import type { Timeline, Trail } from "./views.js";

/** Answers a question about a live run's past by running it again, no further than it must. */
export interface ReplayTask extends Job {
  kind: "replay";
  inquiry: Inquiry;
}

const POLL_MS = 100;

export function replayTask(task: ReplayTask, port: Port): Timeline | Trail | null {
  const { inquiry } = task;
  if ("window" in inquiry) return draw(task, port, inquiry.window);
  // An ISR is over before its event's fate says that it was the one, so that takes a run of its own.
  const journey = "journey" in inquiry ? inquiry.journey : findJourney(task, port, inquiry.id);
  if (!journey) return null;
  const search = new TrailSearch(journey);
  replay(
    task,
    port,
    (fact) => search.add(fact),
    () => search.complete,
  );
  return search.trail;
}

function draw(job: Job, port: Port, window: Window): Timeline {
  const drawing = new TimelineDrawing(window);
  const reachesIn = ({ startMs }: Span): boolean => startMs <= window.toMs;
  const drawn = (bench: Bench) => bench.nowMs > window.toMs && !bench.view(0).open.some(reachesIn);
  replay(job, port, (fact) => drawing.add(fact), drawn);
  return drawing.finish();
}

function findJourney(job: Job, port: Port, id: number): Journey | undefined {
  let found: Journey | undefined;
  const observer: Observer = (fact) => {
    if (fact.kind === "journey" && fact.id === id) found = fact;
  };
  replay(job, port, observer, () => found !== undefined);
  return found;
}

/** The observer is also given the spans that are open at the end. */
function replay(job: Job, port: Port, observer: Observer, done: (bench: Bench) => boolean): void {
  const bench: Bench = new Bench(job, {
    beat: port.beat,
    memoryBytes: port.memoryBytes,
    observer,
    poll: (nowMs) => (done(bench) ? bench.stop() : nowMs + POLL_MS),
  });
  bench.run();
  for (const span of bench.view(0).open) observer(span);
}
