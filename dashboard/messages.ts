/**
 * Everything said over the WebSocket at `/ws`, as JSON text. Types only, so that a client bundles
 * none of the server. Times are simulated milliseconds from power-on.
 *
 * A new client is sent `bench`, `problems` and `state` at once, and from then on `state`, `reset`
 * and `error` as they happen. Anything bulky goes only to a client that subscribes or asks. All
 * clients of one bench see and steer the same run.
 */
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
} from "../sim/engine/live/views.js";
import type { Report, ResetReport } from "../sim/engine/report.js";
import type { Scenario, Step } from "../sim/engine/scenario.js";
import type { Catalogue } from "../sim/live/catalogue.js";
import type { Playback, Side, Speed, Variant } from "../sim/live/playback.js";
import type { DevicePatch } from "../sim/live/wiring.js";
import type { Problem } from "../sim/problem.js";
import type { Control, Topic, Words } from "../sim/scenario/presentation.js";

export type * from "../sim/engine/facts.js";
export type * from "../sim/engine/live/views.js";
export type * from "../sim/engine/report.js";
export type * from "../sim/engine/scenario.js";
export type * from "../sim/live/catalogue.js";
export type * from "../sim/live/playback.js";
export type { Control, DevicePatch, Problem, Words };

export type ServerMessage =
  | BenchMessage
  | ProblemsMessage
  | StateMessage
  | ResetMessage
  | SeriesMessage
  | InsideMessage
  | HistogramsMessage
  | LogMessage
  | FilesMessage
  | ReplyMessage
  | ErrorMessage;

/** What is on the bench. Sent whenever a run starts: forget all that was drawn of the last one. */
export interface BenchMessage {
  type: "bench";
  protocol: 1;
  /** Changes at each restart, reload and rewind. */
  run: number;
  /** The name that opens this lab, or null for a scenario file. */
  lab: string | null;
  /** Names in `files`. */
  scenarioFile: string;
  firmwareFile: string;
  /** In a class, the student's name and the number of their bench. */
  owner?: string;
  ownerNumber?: number;
  title: Words | null;
  about: Words | null;
  /** The scenario's `topic`, if it gives one. */
  topic: Topic | null;
  /** As it runs, with the params last chosen. */
  scenario: Scenario;
  controls: Record<string, Control>;
  /** How side "b" differs, while two run side by side. */
  variant: Variant | null;
}

/** What is wrong now. It replaces the last such message, and an empty list means all is well. */
export interface ProblemsMessage {
  type: "problems";
  /** A `file` is a name in `files`. While files do not load, the last good run goes on. */
  problems: Problem[];
}

/** Sent 20 times a second while running, and at once after an input, a step or a pause. */
export interface StateMessage extends Snapshot {
  type: "state";
  run: number;
  playback: Playback;
  /** Side "b" at the same moment, while two run side by side. */
  b?: Snapshot;
}

/** Sent at each reset, but not for those that a rewind passes again. */
export interface ResetMessage extends ResetReport {
  type: "reset";
  side: Side;
}

/** What to send besides the state. Each starts with its backlog, as it does after each `bench`. */
export interface Topics {
  /** The length of the charts' intervals. */
  series?: SampleInterval;
  inside?: boolean;
  histograms?: boolean;
  log?: boolean;
  files?: boolean;
}

export interface SeriesMessage {
  type: "series";
  side: Side;
  intervalMs: SampleInterval;
  /** Consecutive. They replace those held from the first one's `atMs` on. The last is unfinished. */
  samples: Sample[];
}

export interface InsideMessage extends Inside {
  type: "inside";
  side: Side;
}

export interface HistogramsMessage {
  type: "histograms";
  side: Side;
  /** By event type, since power-on. */
  latency: Record<string, Histogram>;
}

/** Resets with their post-mortems, faults, marks and serial output, oldest first. */
export interface LogMessage {
  type: "log";
  side: Side;
  /** Whether these replace the entries held, rather than follow them. */
  backlog: boolean;
  entries: LogEntry[];
}

/** Sent whenever a file or a draft changes, whoever changed it. */
export interface FilesMessage {
  type: "files";
  /** Where edits are written, to show to the user. */
  folder: string;
  /** Whether this is still the bundled lab, which the first edit copies to `folder`. */
  bundled: boolean;
  /** The scenario, the firmware with all that it imports, and the other sources in the folder. */
  files: SourceFile[];
}

export interface SourceFile {
  /** Relative to the folder, with forward slashes. */
  name: string;
  /** How a `where` spells this file ("main.ts" in "main.ts:41"), if the firmware includes it. */
  place: string | null;
  /** As it is on disk. */
  text: string;
  /** Names that text, or is null for a draft of a file that is not on disk. */
  revision: string | null;
  /** True of a file outside the folder. */
  readOnly: boolean;
  /** An edit not yet saved. If `base` is not `revision`, the file has changed under it. */
  draft: { text: string; base: string | null } | null;
}

/** Answers a message that had an `id`, once it has taken effect. */
export interface ReplyMessage<T extends RequestType = RequestType> {
  type: "reply";
  id: number;
  result: Result<T>;
}

/** Answers a message that was refused. With code "stopped" or "load" it may also come unasked. */
export interface ErrorMessage {
  type: "error";
  id?: number;
  code: ErrorCode;
  /** The problems as English text. */
  message: string;
  problems: Problem[];
}

export type ErrorCode =
  /** The message, or what it asks for, makes no sense. */
  | "invalid"
  /** The file changed on disk since `base`. The text is kept as a draft. */
  | "conflict"
  /** The timeline, a probe or an expectation names a device that was to be removed. */
  | "in-use"
  /** The scenario or the firmware does not load. */
  | "load"
  /** The run passed a limit, or there is no run to steer. */
  | "stopped"
  /** A newer question of the same type, or a new run, took its place. */
  | "superseded";

/** With `replay`, the new run is given the inputs so far and hurries to the present moment. */
interface Restarts {
  replay?: boolean;
}

interface Edit {
  name: string;
  text: string;
  /** The revision that the edit started from, or null for a new file. */
  base: string | null;
}

type Nothing = Record<never, never>;

/** By `type`: the other fields of each message that a client can send. */
export interface Requests {
  /** Replaces this client's topics. */
  subscribe: { topics: Topics };
  /** One timeline step as a scenario file has it, without `at`: `{ press: "up" }`. */
  input: { step: Record<string, unknown> };

  pause: Nothing;
  resume: Nothing;
  /** Runs side "a" to the next such point and pauses, or gives up after a simulated minute. */
  step: { to: StepTarget };
  speed: { speed: Speed };
  pauseOn: Partial<PauseOn>;
  restart: Restarts;
  /** Goes back, forgets the inputs made after that moment, and pauses there. */
  rewind: { toMs: number };
  /** Changes these params and restarts. No file is written. */
  params: { params: Record<string, unknown> } & Restarts;
  /** Runs a variant as side "b" on the same inputs, those so far included. Null ends it. */
  compare: { variant: Variant | null };

  /** `width` is in pixels, up to 4,000. */
  timeline: { fromMs: number; toMs: number; width: number; side?: Side };
  follow: { journey: number; side?: Side };
  /** The handled event with the worst latency so far, of one type or of any. */
  worst: { event?: string; side?: Side };
  report: { side?: Side };
  /** Runs the scenario with the chosen params and no live input, as `irqlab run` would. */
  check: Nothing;
  /** The live run so far as a scenario. With `name`, also written as a new file in the folder. */
  record: { name?: string };

  catalogue: Nothing;
  labs: Nothing;
  /** A lab (the user's copy, if there is one), or a scenario file that `labs` lists. */
  open: { lab: string } | { file: string };
  /** Keeps an edit on disk without running it, and tells what is wrong with it. */
  draft: Edit;
  discard: { name: string };
  /**
   * Writes the file and restarts. Firmware is written even if it does not compile, but a scenario
   * that does not load stays a draft. `overwrite` settles a conflict: what was on disk is kept
   * beside the file, under another name.
   */
  save: Edit & { overwrite?: boolean } & Restarts;
  /** A file of this lab as it was bundled. */
  original: { name: string };
  /**
   * Edits the scenario file's `devices` and restarts. A device's keys are merged into its entry,
   * with durations in milliseconds; null removes a key or a device. With `prune`, the steps,
   * probes and expectations that name a removed device go too.
   */
  wire: { devices: Record<string, DevicePatch | null>; prune?: boolean };
}

export interface Lab {
  name: string;
  /** The word by which a picker groups it. */
  topic: Topic;
  title: Words;
  about: Words | null;
  /** Its further scenarios, which open as labs do: "boiler/other". */
  others: string[];
  /** Whether the user has an edited copy, which opens in its place. */
  copied: boolean;
}

/** What a reply carries. For any other type it carries null. */
export interface Results {
  /** The step as it was stamped. */
  input: Step;
  timeline: Timeline;
  /** Null if the event still waits, or was never posted. */
  follow: Trail | null;
  worst: Trail | null;
  report: Report;
  /** `passed` is whether `irqlab run` would exit with 0. */
  check: { report: Report; passed: boolean };
  record: { text: string };
  catalogue: Catalogue;
  /** `files` are the folder's scenarios and, after "~/", those where the server was started. */
  labs: { labs: Lab[]; files: string[] };
  draft: { problems: Problem[] };
  save: { revision: string; problems: Problem[]; keptAs: string | null };
  original: { text: string };
}

export type RequestType = keyof Requests;

export type Result<T extends RequestType> = T extends keyof Results ? Results[T] : null;

/** One with an `id` gets exactly one `reply` or `error` with that `id`. */
export type ClientMessage<T extends RequestType = RequestType> = {
  [Type in T]: { type: Type; id?: number } & Requests[Type];
}[T];
