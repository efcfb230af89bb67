import type { FileStore } from "../files/file-store.js";
import type { ProjectOptions } from "./files/project.js";
import type { ScenarioSource } from "./files/scenario-source.js";
import type { Opening, Problem, StateMessage } from "./protocol/messages.js";
import type { EngineSource } from "./run/engines.js";
import type { SiteWork } from "./work/site-work.js";

export interface SessionOptions extends ProjectOptions {
  files: FileStore;
  /** A scenario file or a lab's name, or else all that may be opened. */
  scenario: string | ScenarioSource;
  /** What `onOpen` was last told, to start there. If that no longer loads, `scenario` opens. */
  reopen?: Opening[];
  onOpen?(opened: Opening[]): void;
  /** Runs `write` while no other process edits files. */
  exclusively?<T>(write: () => T): Promise<T>;
  /** On a site, the work that the browser keeps. */
  work?: SiteWork;
  /** On a site, fetches a handout's picture or other file, of which `files` has only the name. */
  download?(path: string): Promise<Uint8Array>;
  /** The folder for edited copies of bundled labs. */
  dir?: string;
  engines: EngineSource;
  /** Whether time stands still while no client is connected. */
  pauseUnwatched?: boolean;
  /** Whether nothing else writes to its files, which then need no watching. */
  soleWriter?: boolean;
  /** Wall time between states, if not the usual. */
  frameMs?(): number;
  /** Whose session it is, for the page to show. */
  owner?: string;
  ownerNumber?: number;
  /** Told of each state, after the clients. */
  onState?(state: StateMessage): void;
  /** Told of each change in what is wrong. An empty list means that all is well again. */
  onProblems?(problems: Problem[]): void;
}
