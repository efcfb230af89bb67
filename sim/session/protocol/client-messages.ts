// What a client sends over the WebSocket, and what the replies carry. `messages.ts` exports it all.
import type { Flow } from "../../engine/flow/picture.js";
import type {
  PauseOn,
  SampleInterval,
  StepTarget,
  Timeline,
  Trail,
} from "../../engine/live/views.js";
import type { Report } from "../../engine/report.js";
import type { Step } from "../../engine/scenario.js";
import type { Format } from "../../exports/formats.js";
import type { Language } from "../../exports/html/words.js";
import type { Lesson } from "../../lab/labs.js";
import type { Problem } from "../../problem.js";
import type { Topic, Words } from "../../scenario/presentation.js";
import type { DevicePatch } from "../../scenario/rewire.js";
import type { Catalogue } from "../catalogue.js";
import type { Side, Speed, Variant } from "../run/playback.js";
import type { Attachment, ShownHandout } from "./handout.js";
import type { WorkRequests, WorkResults } from "./work-messages.js";

/** What to send besides the state. Each starts with its backlog, as it does after each `bench`. */
export interface Topics {
  /** The length of the charts' intervals. */
  series?: SampleInterval;
  inside?: boolean;
  flow?: boolean;
  histograms?: boolean;
  log?: boolean;
  files?: boolean;
}

/** With `replay`, the new run is given the inputs so far and seeks to the present moment. */
interface Restarts {
  replay?: boolean;
}

/** How a client avoids replacing a draft that somebody else is typing. */
export interface Authorship {
  /** Any id. A draft may always be replaced by its author, which by default is the connection. */
  author?: string;
  /**
   * The revision of the draft that the edit started from, or null for none. Any other author's
   * draft is then a conflict. Without this field, such a draft is kept beside the file.
   */
  seen?: string | null;
}

/** A lab (the user's copy, if there is one), or a scenario file that `labs` lists. */
export type Opening = { lab: string } | { file: string };

interface Edit extends Authorship {
  name: string;
  text: string;
  /** The revision that the edit started from, or null for a new file. */
  base: string | null;
}

type Nothing = Record<never, never>;

/** By `type`: the other fields of each message that a client can send. */
export interface Requests extends WorkRequests {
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
  /** Goes back and pauses. The later inputs are forgotten, or with `replay` happen again. */
  rewind: { toMs: number; replay?: boolean };
  /** Restarts with no live input, as `check` runs, and pauses there or at the scenario's end. */
  seek: { toMs: number };
  /** Changes these params and restarts. No file is written. */
  params: { params: Record<string, unknown> } & Restarts;
  /** Runs a variant as side "b" on the same inputs, those so far included. Null ends it. */
  compare: { variant: Variant | null };

  /** `width` is in pixels, up to 4,000. */
  timeline: { fromMs: number; toMs: number; width: number; side?: Side };
  follow: { journey: number; side?: Side };
  /** The handled event with the worst latency so far, of one type or of any. */
  worst: { event?: string; side?: Side };
  /** The Flow view after that step, or after the nearest one that is kept. The run does not move. */
  flow: { step: number; side?: Side };
  report: { side?: Side };
  /** Runs the scenario with the chosen params and no live input, as `irqlab run` would. */
  check: Nothing;
  /** The live run so far as a scenario. With `name`, also written as a new file in the folder. */
  record: { name?: string };
  /** The live run so far as a file. Its text comes in `chunk` messages, before the reply. */
  export: { format: Format; side?: Side; language?: Language; region?: string };

  catalogue: Nothing;
  labs: Nothing;
  open: Opening;
  /** Keeps an edit on disk without running it, and tells what is wrong with the drafts. */
  draft: Edit;
  discard: { name: string } & Authorship;
  /**
   * Writes the file and restarts. Firmware is written even if it does not compile, but a scenario
   * that does not load stays a draft. `overwrite` settles a conflict: what was on disk is kept
   * beside the file, under another name. With `open`, the file is a new scenario, which is
   * written and opened only if it loads.
   */
  save: Edit & { overwrite?: boolean; open?: boolean } & Restarts;
  /** A file of this lab as it was bundled, or as the teacher of the class gave it. */
  original: { name: string };
  /**
   * Edits the scenario file's `devices` and restarts. A device's keys are merged into its entry,
   * with durations in milliseconds; null removes a key or a device. With `prune`, the steps,
   * probes, checks and expectations that name a removed device go too. The scenario's draft gets the
   * same change. A saved run is left as it is, and a rewired copy of it opens.
   */
  wire: { devices: Record<string, DevicePatch | null>; prune?: boolean };
  /** The open lab's handout, in each of its languages. */
  handout: Nothing;
  /** A file among the `targets` of the last `handout`. */
  attachment: { name: string };
  /** Stores what the student wrote in one field of a handout. An empty text removes it. */
  answer: { key: string; text: string; question?: string };
}

export interface Lab {
  name: string;
  /** The word by which a picker groups it. */
  topic: Topic;
  title: Words;
  about: Words | null;
  /** Its further scenarios, which open as labs do: "boiler/other". */
  others: string[];
  /** Those of its scenarios that have a place in the teaching order. A class leaves it out. */
  lessons?: Lesson[];
  /** Whether the user has an edited copy, which opens in its place. */
  copied: boolean;
}

/** What a reply carries. For any other type it carries null. */
export interface Results extends WorkResults {
  /** The step as it was stamped. */
  input: Step;
  timeline: Timeline;
  /** Null if the event still waits, or was never posted. */
  follow: Trail | null;
  worst: Trail | null;
  flow: Flow;
  report: Report;
  /** `passed` is whether `irqlab run` would exit with 0. */
  /** `run` is that of the `bench` message whose files and params were judged. */
  check: { report: Report; passed: boolean; run: number };
  record: { text: string };
  /** A name for the file, such as "run.csv". */
  export: { name: string };
  catalogue: Catalogue;
  /** `files` are the folder's scenarios and, after "~/", those where the server was started. */
  labs: { labs: Lab[]; files: string[] };
  draft: { problems: Problem[] };
  save: { revision: string; problems: Problem[]; keptAs: string | null };
  original: { text: string };
  handout: { handouts: ShownHandout[] };
  attachment: Attachment;
}

export type RequestType = keyof Requests;

export type Result<T extends RequestType> = T extends keyof Results ? Results[T] : null;

/** One with an `id` gets exactly one `reply` or `error` with that `id`. */
export type ClientMessage<T extends RequestType = RequestType> = {
  [Type in T]: { type: Type; id?: number } & Requests[Type];
}[T];
