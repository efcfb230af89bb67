import { revisionOf } from "../files/revision.js";
import { InputError } from "../problem.js";
import { SCENARIO_FILE } from "../scenario/locate.js";
import { handoutRevision } from "./files/handouts.js";
import { type Build, Project } from "./files/project.js";
import {
  LocalScenarios,
  placeAfter,
  type ScenarioSource,
  withOpening,
} from "./files/scenario-source.js";
import type { SessionOptions } from "./options.js";
import type { BenchMessage, Opening } from "./protocol/messages.js";
import { savedRunOf } from "./run/recording.js";

type Description = Omit<BenchMessage, "type" | "protocol" | "run" | "scenario" | "variant">;

/** Which scenario a session has open, and how to get there again after a restart. */
export class Navigation {
  readonly source: ScenarioSource;
  /** Tells the first scenario from any other, and gives away no path. */
  private readonly startId: string;
  project: Project;
  /** The requests that lead from the first scenario to the open one. */
  private opened: Opening[];

  /** Throws `InputError` if the first scenario is needed and does not load. */
  constructor(private readonly options: SessionOptions) {
    const { files, scenario, dir, reopen = [] } = options;
    this.source =
      typeof scenario === "string" ? new LocalScenarios(files, scenario, dir) : scenario;
    const { folder, scenarioFile } = this.source.first;
    this.startId = revisionOf(`${folder.path}/${scenarioFile}`);
    try {
      this.project = this.projectAfter(reopen);
      this.opened = reopen;
    } catch (error) {
      if (reopen.length === 0 || !(error instanceof InputError)) throw error;
      options.onProblems?.(error.problems);
      this.project = this.projectAfter([]);
      this.opened = [];
    }
  }

  /** Throws `InputError`, and changes nothing, if the scenario does not load. */
  open(which: Opening): void {
    const opened = withOpening(this.opened, which);
    this.project = this.projectAfter(opened);
    this.opened = opened;
    this.options.onOpen?.(opened);
  }

  /** For the `bench` message. `build` is the one that runs, which may be older than the files. */
  describe(build: Build | undefined): Description {
    const { project, startId, opened } = this;
    const loaded = build?.loaded ?? project.loaded;
    const { title = null, about = null, topic = null, lesson = null, controls, labels } = loaded;
    const { lab, scenarioFile, folderTitle } = project;
    const firmwareFile = build?.firmware.file ?? project.firmwareFile;
    const savedRun = build ? savedRunOf(loaded, build.firmware.sources) : null;
    const startsOnHandout = scenarioFile === SCENARIO_FILE && handoutRevision(project) !== null;
    const view = loaded.opening.view ?? (startsOnHandout ? "lab" : undefined);
    const opening = { ...loaded.opening, view };
    const words = { title, about, topic, lesson, folderTitle, opening, labels };
    return { lab, scenarioFile, firmwareFile, ...words, controls, savedRun, startId, opened };
  }

  private projectAfter(opened: Opening[]): Project {
    return new Project(placeAfter(this.source, opened), this.options);
  }
}
