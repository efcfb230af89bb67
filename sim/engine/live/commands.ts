import type { EventRows } from "../event-table.js";
import type { Journey } from "../facts.js";
import type { Flow } from "../flow/picture.js";
import type { Curves } from "../history.js";
import type { Report, ResetReport } from "../report.js";
import type { Input, Step } from "../scenario.js";
import type { Window } from "./timeline.js";
import type {
  Histogram,
  Inside,
  LogEntry,
  PauseOn,
  Sample,
  SampleInterval,
  Snapshot,
  StepTarget,
  Timeline,
  Trail,
} from "./views.js";

/** Runs on to `toMs`. It may answer sooner: at a pause, or when its time slice ends. */
export interface Advance {
  toMs: number;
  until?: StepTarget;
  pauseOn?: PauseOn;
  /** The target of a seek. Details long before it need not be kept, and resets are not reported. */
  seekMs?: number;
}

export type PauseReason = StepTarget | keyof PauseOn;

export interface Progress {
  snapshot: Snapshot;
  arrived: boolean;
  pausedBy: PauseReason | null;
  /** The latest of those since the last answer. */
  resets: ResetReport[];
}

/** The bulky views that one client wants, and how much of them it has. */
export interface TopicQuery {
  series?: { intervalMs: SampleInterval; fromMs: number };
  inside?: boolean;
  flow?: boolean;
  histograms?: boolean;
  /** Entries are numbered from 0. */
  logFrom?: number;
}

export interface TopicData {
  samples?: Sample[];
  inside?: Inside;
  flow?: Flow;
  histograms?: Record<string, Histogram>;
  log?: { entries: LogEntry[]; next: number };
}

export type TrailQuery = { id: number } | { worstOf: string | null };

/** A question about the past. A trail is found sooner if its journey is known. */
export type ReplayQuery = { window: Window } | { id: number } | { journey: Journey };

/** The recent facts lack the answer, but a replay has it. */
export interface Forgotten {
  forgotten: ReplayQuery;
}

export interface Results {
  report: Report;
  curves: Curves;
  events: EventRows;
}

/** The commands of a live engine, and their answers. It is paused between commands. */
export interface Commands {
  advance: { given: Advance; answer: Progress };
  input: { given: Input; answer: Step };
  topics: { given: TopicQuery; answer: TopicData };
  timeline: { given: Window; answer: Timeline | Forgotten };
  trail: { given: TrailQuery; answer: Trail | Forgotten | null };
  flow: { given: { step: number }; answer: Flow };
  report: { given: null; answer: Report };
  /** All that the HTML report shows of the run so far. */
  results: { given: null; answer: Results };
  /** Ends the job. */
  end: { given: null; answer: never };
}

export type Command<Name extends keyof Commands = keyof Commands> = {
  [Each in Name]: { name: Each; given: Commands[Each]["given"] };
}[Name];
