// What became of each event of an exercise, and the part of the report that tells it.
import { type Line, type PaperEvent, toMicroseconds } from "./exercise.js";

export type Outcome = "handled" | "rejected" | "dropped" | "coalesced";

/** One post. The chunks of an event are all one post. */
export interface Post {
  /** "2" is the third step or arrival, and "2.0" is the first of its handler's `posts`. */
  id: string;
  event: PaperEvent;
  arrivesMs: number;
  startsMs: number | null;
  endsMs: number | null;
  /** Null while it waits or runs. */
  outcome: Outcome | null;
  chunksDone: number;
}

/** What one step did, and the queue that it left. */
export interface StepResult {
  /** Next out first. */
  queue: PaperEvent[];
  handled: PaperEvent | null;
  /** The handlers that finished. Only direct calls have more than one. */
  finished: PaperEvent[];
  says: Line[];
  lost: PaperEvent[];
}

export interface StepRow {
  queue: string[];
  handled: string | null;
  /** In English. Several lines are joined by "\n". */
  says: string | null;
  /** Several are joined by ", ". */
  lost: string | null;
}

export interface ArrivalRow {
  event: string;
  arrivesMs: number;
  startsMs: number | null;
  endsMs: number | null;
  waitMs: number | null;
  /** Null only in a report of a run that was cut short. */
  outcome: Outcome | null;
}

export interface ExerciseReport {
  /** The events, as their handlers finished. */
  order: string[];
  rows: StepRow[] | ArrivalRow[];
}

export class ExerciseLog {
  readonly posts: Post[] = [];
  readonly finished: PaperEvent[] = [];
  readonly steps: StepResult[] = [];
  /** When the last of the work was done, or null if it has not been. */
  doneAtMs: number | null = null;

  report(form: "steps" | "arrivals"): ExerciseReport {
    const rows = form === "steps" ? this.steps.map(stepRow) : this.posts.map(arrivalRow);
    return { order: namesOf(this.finished), rows };
  }
}

const namesOf = (events: PaperEvent[]): string[] => events.map(({ name }) => name);

function stepRow({ queue, handled, says, lost }: StepResult): StepRow {
  return {
    queue: namesOf(queue),
    handled: handled?.name ?? null,
    says: says.length > 0 ? says.map(({ en }) => en).join("\n") : null,
    lost: lost.length > 0 ? namesOf(lost).join(", ") : null,
  };
}

export function arrivalRow({ event, arrivesMs, startsMs, endsMs, outcome }: Post): ArrivalRow {
  const times =
    outcome === "handled" && startsMs !== null
      ? { startsMs, endsMs, waitMs: toMicroseconds(startsMs - arrivesMs) }
      : { startsMs: null, endsMs: null, waitMs: null };
  return { event: event.name, arrivesMs, ...times, outcome };
}
