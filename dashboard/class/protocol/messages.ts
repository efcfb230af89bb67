/** The messages between a class's server and its join page and wall. Types only. */
import type {
  Failure,
  FaultReport,
  Finding,
  Playback,
  Problem,
  Words,
} from "../../../sim/session/protocol/messages.js";

export type JoinError = "name" | "full" | "closed" | "storage";

/** `bench` is the student's own link, relative to the join page. */
export type JoinAnswer = { name: string; bench: string } | { refused: JoinError };

/** A bench that was joined from this browser. */
export interface JoinedBench {
  number: number;
  name: string;
  removed: boolean;
}

/** A mistake that stopped the CPU, such as an uncaught exception. */
export type Fault = Pick<FaultReport, "message" | "where">;

/** How the saved firmware does in the teacher's scenario. */
export type Verdict =
  | { kind: "pending" }
  /** `file` is null if it is not clear which file is the firmware. */
  | { kind: "unrunnable"; file: string | null; problem: Problem }
  /** The lab is an exercise, so there is no firmware to check: these count the rows of its sheet. */
  | { kind: "sheet"; earned: number; answered: number; rows: number }
  /** `passed` is whether `irqlab run` would exit with 0, which a fault also prevents. */
  | {
      kind: "judged";
      file: string;
      passed: boolean;
      failed: string[];
      total: number;
      /** The first few failed checks and missed deadlines behind `failed`. */
      failures: Failure[];
      faults: Fault[];
    };

/** A bench's run so far, in a few figures. */
export interface RunMetrics extends Pick<Playback, "status" | "behind" | "actualSpeed"> {
  /** Of the queue that has come nearest to being full. Null if the firmware has none. */
  queue: { depth: number; peakDepth: number; capacity: number } | null;
  worstLatencyMs: number | null;
  resets: number;
  lost: number;
  /** Whether the CPU hangs after a fault. */
  hanging: boolean;
  faultCount: number;
  /** Each different one once, the latest last. */
  faults: Fault[];
  /** The paths of the first few checks and deadlines that have had a violation. */
  violated: string[];
  /** One for each code. */
  findings: Pick<Finding, "code" | "evidence">[];
}

export interface BenchIdentity {
  /** Counts up from 1 in the order of joining, and is never used again. */
  number: number;
  name: string;
  /** Whether the student has the page open. */
  present: boolean;
}

export interface BenchSummary extends BenchIdentity {
  /** Null until it has run since the server started. */
  vitals: RunMetrics | null;
  /** Why its files do not load, or its run has stopped. */
  problem: Problem | null;
  /** The firmware that it runs, or null while it has no run. */
  running: string | null;
  verdict: Verdict;
  /** How many injected steps wait for it to resume. */
  injectionsWaiting: number;
  /** Whether it has edits that have not been run, which no check or grade counts. */
  unsaved: boolean;
}

/** Sent twice a second. It holds no secret but the join links, so that it can be projected. */
export interface RosterMessage {
  type: "wall";
  title: Words;
  joinLinks: string[];
  /** Whether new students may join. */
  open: boolean;
  mostBenches: number;
}

export interface WallMessage extends RosterMessage {
  /** By action, what an injection can aim at. `usual` is the stall that shows its effect soonest. */
  targets: { usual: string; stall: string[]; press: string[]; pulse: string[] };
  benches: BenchSummary[];
}

export type InjectionResult =
  | "reached"
  /** It gets the input when it resumes, even if that is in a new run. */
  | "paused"
  /** It is too busy to answer in time, and gets the input when it does. */
  | "late"
  | "away"
  | "stopped"
  /** Its CPU hangs after a fault, and only a reset would reach it. */
  | "hanging"
  /** It has no such handler, ISR or device. */
  | "lacks";

export type WallRequest =
  /** A timeline step without `at`, for every bench that is being watched. */
  | { type: "inject"; step: Record<string, unknown> }
  | { type: "links"; number: number }
  | { type: "remove"; number: number }
  | { type: "admit"; open: boolean };

export interface WallResults {
  inject: { number: number; name: string; reach: InjectionResult }[];
  /** The student's own link, at each of the class's addresses. */
  links: string[];
  remove: null;
  admit: null;
  close: null;
  reopen: null;
}

/** Why the server closes a bench's socket. The close frame carries it as its reason. */
export type CloseReason = "removed" | "unknown" | "crowded" | "flood";
