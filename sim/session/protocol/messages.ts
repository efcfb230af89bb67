/**
 * Everything said over the WebSocket at `/ws`, as JSON text. Types only, so that a client bundles
 * none of the server. Times are simulated milliseconds from power-on.
 *
 * A new client is sent `bench`, `problems` and `state` at once, and from then on `state`, `reset`
 * and `error` as they happen. Anything bulky goes only to a client that subscribes or asks. All
 * clients of one session see and control the same run.
 */
import type { Flow } from "../../engine/flow/picture.js";
import type {
  Histogram,
  Inside,
  LogEntry,
  Sample,
  SampleInterval,
  Snapshot,
} from "../../engine/live/views.js";
import type { ResetReport } from "../../engine/report.js";
import type { Scenario } from "../../engine/scenario.js";
import type { Problem } from "../../problem.js";
import type { Labels } from "../../scenario/labels.js";
import type { OpeningScreen } from "../../scenario/opening-screen.js";
import type { Control, Topic, Words } from "../../scenario/presentation.js";
import type { DevicePatch } from "../../scenario/rewire.js";
import type { Playback, SavedRun, Side, Variant } from "../run/playback.js";
import type { Opening, RequestType, Result } from "./client-messages.js";
import type { WorkStatus } from "./work-messages.js";

export type { Failure } from "../../engine/checks/failure.js";
export type * from "../../engine/event-table.js";
export type * from "../../engine/facts.js";
export type * from "../../engine/flow/picture.js";
export type * from "../../engine/live/views.js";
export type { ModelView } from "../../engine/models/protocol.js";
export type * from "../../engine/report.js";
export type * from "../../engine/scenario.js";
export type * from "../catalogue.js";
export type * from "../run/playback.js";
export type * from "./client-messages.js";
export type { Control, DevicePatch, Problem, Words };

export type ServerMessage =
  | BenchMessage
  | ProblemsMessage
  | CompilerMessage
  | StateMessage
  | ResetMessage
  | SeriesMessage
  | InsideMessage
  | FlowMessage
  | HistogramsMessage
  | LogMessage
  | FilesMessage
  | ChunkMessage
  | ProgressMessage
  | ReplyMessage
  | ErrorMessage;

/** What the session runs. Sent whenever a run starts: forget all that was drawn of the last one. */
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
  /** The title of the folder's scenario.yaml: the lab that any other scenario there belongs to. */
  folderTitle: Words | null;
  /** The scenario's `topic`, if it gives one. */
  topic: Topic | null;
  /** As it runs, with the params last chosen. */
  scenario: Scenario;
  controls: Record<string, Control>;
  /** Its place in the teaching order. */
  lesson: number | null;
  opening: OpeningScreen;
  /** For people. Every other message has the names that the firmware and the scenario use. */
  labels: Labels;
  /** How side "b" differs, while two run side by side. */
  variant: Variant | null;
  /** Null unless the scenario is a saved run. */
  savedRun: SavedRun | null;
  /** The same for each server that is started on the same scenario. */
  startId: string;
  /** The `open` requests that lead from that scenario to this one. */
  opened: Opening[];
}

/** What is wrong now. It replaces the last such message, and an empty list means all is well. */
export interface ProblemsMessage {
  type: "problems";
  /** A `file` is a name in `files`. While files do not load, the last good run goes on. */
  problems: Problem[];
}

/** Sent when the compiler starts or ends its work on C, C++ or a sketch. */
export interface CompilerMessage {
  type: "compiler";
  /** Only a site downloads its compiler. */
  status: "downloading" | "compiling" | "idle";
  /** Of the download, from 0 to 1. */
  fraction?: number;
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

export interface FlowMessage extends Flow {
  type: "flow";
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
  /** What would be wrong if every draft were saved. Null if there is no draft. */
  draftProblems: Problem[] | null;
  /** The compiler's warnings, with every draft saved. They do not stop a run. */
  warnings: Problem[];
  /** The texts that `answer` has stored, by key. */
  answers: Record<string, string>;
  /** Changes when the handout does. Null if the lab has none. */
  handout: string | null;
  /** Only on a site. */
  work?: WorkStatus;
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
  /** True of a file outside the folder or in provided/, and of one that is `unreadable`. */
  readOnly: boolean;
  /** Why it has no text, as when it is not UTF-8. */
  unreadable?: Problem;
  /** An edit not yet saved. If `base` is not `revision`, the file has changed under it. */
  draft: { text: string; base: string | null; revision: string; author?: string } | null;
}

/** The next part of this client's `export`. A client has one export at a time. */
export interface ChunkMessage {
  type: "chunk";
  text: string;
}

/** Sent about ten times a second while this client's request runs a simulation. */
export interface ProgressMessage {
  type: "progress";
  request: "check" | "export" | "timeline";
  /** Of the simulated time that it has to run, from 0 to 1. */
  fraction: number;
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
  /** The file changed since `base` and the text is kept as a draft, or the draft is not `seen`. */
  | "conflict"
  /** The timeline, a probe or an expectation names a device that was to be removed. */
  | "in-use"
  /** The scenario or the firmware does not load. */
  | "load"
  /** The run passed a limit, or there is no run to steer. */
  | "stopped"
  /** A newer question of the same type, or a new run, took its place. */
  | "superseded";
