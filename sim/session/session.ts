import { dequal } from "dequal";
import pLimit from "p-limit";
import type { Scenario } from "../engine/scenario.js";
import type { Job } from "../engine/simulation.js";
import { ANSWERS } from "../lab/answers.js";
import { message } from "../messages/message.js";
import { InputError, type Problem } from "../problem.js";
import { withParams } from "../scenario/format.js";
import { hasModelsOf } from "../toolchain/models.js";
import { Broadcaster } from "./broadcaster.js";
import {
  checkParams,
  FROM_POWER_ON,
  inputsStillValid,
  inputsUpTo,
  type Params,
  paramsStillValid,
  type RunChoices,
  type Start,
} from "./choices.js";
import { withStatus } from "./compiler-status.js";
import { FilesPublisher } from "./files/files-publisher.js";
import { handoutStamp } from "./files/handouts.js";
import type { Build, Project } from "./files/project.js";
import { watch } from "./files/watch.js";
import { Navigation } from "./navigation.js";
import type { SessionOptions } from "./options.js";
import type { Opening, Report, Side, StateMessage, Variant } from "./protocol/messages.js";
import { problemsOf, RequestError } from "./protocol/request-error.js";
import { Engines } from "./run/engines.js";
import { hasHappened } from "./run/lesson-end.js";
import { LiveRun, NO_SIDE_B } from "./run/live-run.js";
import { Player } from "./run/player.js";
import { savedRunOf } from "./run/recording.js";
import { type SideSetup, sideSetup } from "./sides.js";

/** One person's open lab: its files and its live run. Clients join it through `connect`. */
export class Session {
  readonly navigation: Navigation;
  readonly broadcaster: Broadcaster;
  readonly engines: Engines;
  /** The request queue. Requests and reloads take effect one at a time, in the order of arrival. */
  readonly inTurn = pLimit(1);
  /** How many runs have begun, which is the number of the present one. */
  runs = 0;
  /** The last good one, which goes on running while the files are broken. */
  private build: Build | undefined;
  private params: Params = {};
  private variant: Variant | null = null;
  private current: Player | undefined;
  private problemsByKind: { load: Problem[]; stopped: Problem[] } = { load: [], stopped: [] };
  private readonly files: FilesPublisher;
  private readonly unwatch: (() => void) | undefined;

  /** Throws `InputError` if the scenario does not load. Firmware that does not is only shown. */
  constructor(readonly options: SessionOptions) {
    this.engines = new Engines(options.engines);
    const toolchain = withStatus(options.toolchain, (status) => this.broadcaster.post(status));
    this.navigation = new Navigation({ ...options, toolchain });
    this.files = new FilesPublisher((message) => this.broadcaster.post(message), options.work);
    this.broadcaster = new Broadcaster(
      () => this.current?.run,
      () => this.current?.setWatched(this.watched),
    );
    void this.inTurn(() => this.reload());
    const refresh = (): void =>
      void this.inTurn(() => (this.project.stale ? this.reload() : void this.publishFiles()));
    if (options.work) options.work.records.onChange = refresh;
    if (options.soleWriter) return;
    this.unwatch = watch(
      () => this.project.stamp + this.project.folder.stamp(ANSWERS) + handoutStamp(this.project),
      refresh,
    );
  }

  get project(): Project {
    return this.navigation.project;
  }

  /** Throws if the firmware has never compiled. */
  get player(): Player {
    if (this.current) return this.current;
    throw new RequestError("stopped", {
      cause: message("requests.notRunning"),
    });
  }

  /** As it runs, with the chosen params. */
  get scenario(): Scenario {
    return withParams(this.build?.loaded ?? this.project.loaded, this.params);
  }

  /** Why the live run has stopped, if it has. */
  get stoppedBy(): Problem[] {
    return this.problemsByKind.stopped;
  }

  get problems(): Problem[] {
    return [...this.problemsByKind.load, ...this.problemsByKind.stopped];
  }

  /** What `open` takes to show this run again. It has no `start` while the files do not load. */
  get choices(): RunChoices {
    const { params, variant, current } = this;
    if (!current || this.problemsByKind.load.length > 0) return { params, variant };
    const { present } = this;
    // A run that has paused within an instant goes to the end of it, as a saved run does.
    const isThere = present.atMs > 0 && present.atMs === current.run.atMs;
    const atMs = isThere ? current.run.recording().durationMs : present.atMs;
    return { params, variant, start: { ...present, atMs } };
  }

  /** What that side runs now. Throws `InputError` if there is no such side. */
  sideOf(side: Side): SideSetup {
    if (!this.build) throw new RequestError("load", this.problemsByKind.load);
    if (side === "b" && !this.variant) throw new InputError(NO_SIDE_B);
    return sideSetup(this.build, this.params, side === "b" ? this.variant : null);
  }

  /** Builds what is on disk and restarts. If that fails, the problems show and the old run goes on. */
  async reload(replay = false, start?: Start): Promise<void> {
    try {
      this.useBuild(await this.project.build(this.variant?.firmware), replay, [], start);
    } catch (error) {
      this.keepLastBuild(this.project.named(problemsOf(error)));
    }
    void this.publishFiles();
  }

  async open(which: Opening, choices: RunChoices = { params: {}, variant: null }): Promise<void> {
    this.navigation.open(which);
    this.unload();
    this.params = choices.params;
    this.variant = choices.variant;
    await this.reload(false, choices.start);
  }

  async compare(variant: Variant | null): Promise<void> {
    const { project } = this;
    const params = checkParams(project.loaded, variant?.params ?? {});
    if (variant?.firmware !== undefined) {
      project.folder.checkName(variant.firmware);
      // A mistake here refuses the request, where one in `build` would mark the session as broken.
      await project.compile(variant.firmware);
    }
    const before = this.variant;
    this.variant = variant && { ...variant, ...(variant.params && { params }) };
    await this.reload(true);
    if (this.problemsByKind.load.length === 0) return;
    this.variant = before;
    throw new RequestError("load", this.problemsByKind.load);
  }

  setParams(params: Params, replay = false): Promise<void> {
    this.params = { ...this.params, ...checkParams(this.project.loaded, params) };
    return this.launch(replay ? this.present : this.beginning);
  }

  /** Whoever has paused or is stepping wants to look at the boot, too. */
  restart(replay = false): Promise<void> {
    // The files may be right, and the network back.
    if (this.problemsByKind.load.some(({ codes }) => codes?.cause.code === "site.noCompiler"))
      return this.inTurn(() => this.reload(replay));
    const pausedBy = this.beginning.pausedBy ?? (this.player.playback.pausedBy && "user");
    return this.launch(replay ? this.present : { ...FROM_POWER_ON, pausedBy });
  }

  /** With `replay`, the later inputs happen again when their time comes. */
  rewind(toMs: number, replay = false): Promise<void> {
    const { run, presentMs } = this.player;
    const atMs = Math.min(toMs, presentMs);
    const inputs = replay ? run.inputs : inputsUpTo(run.inputs, atMs);
    return this.launch({ inputs, atMs, pausedBy: "rewind" });
  }

  /** Shows a moment of the run that `check` judges. */
  seek(toMs: number): Promise<void> {
    const atMs = Math.min(toMs, this.sideOf("a").scenario.durationMs);
    return this.launch({ inputs: [], atMs, pausedBy: "rewind" });
  }

  check(onProgress?: (fraction: number) => void): Promise<Report> {
    if (this.problemsByKind.load.length > 0)
      throw new RequestError("load", this.problemsByKind.load);
    const { firmware, scenario } = this.sideOf("a");
    return this.engines.check({ program: firmware.program, scenario }, (atMs) =>
      onProgress?.(atMs / scenario.durationMs),
    );
  }

  /** Resolves with what would be wrong if every draft were saved. */
  publishFiles(): Promise<Problem[]> {
    const checked = this.files.publish(this.project, this.variant?.firmware);
    return checked.then((problems) => problems ?? this.problemsByKind.load);
  }

  close(): void {
    this.unwatch?.();
    this.current?.close();
    this.engines.close();
  }

  private get watched(): boolean {
    return !this.options.pauseUnwatched || this.broadcaster.size > 0;
  }

  /** A lab that asks for a prediction asks again with each new run. */
  private get beginning(): Start {
    return { ...FROM_POWER_ON, pausedBy: this.build?.loaded.opening.paused ? "start" : null };
  }

  private get present(): Start {
    if (!this.current) return this.beginning;
    const { run, presentMs, playback } = this.current;
    return { inputs: run.inputs, atMs: presentMs, pausedBy: playback.pausedBy && "user" };
  }

  /**
   * The last good firmware goes on while the files are broken. New wiring takes effect all the
   * same, or the board would not show what the scenario's file says.
   */
  private keepLastBuild(problems: Problem[]): void {
    const { build } = this;
    const { loaded } = this.project;
    if (build && !dequal(build.loaded.scenario.devices, loaded.scenario.devices)) {
      const { program } = build.firmware;
      const fits =
        program.timing === loaded.scenario.timing && hasModelsOf(program, loaded.scenario);
      if (fits) this.useBuild({ ...build, loaded }, false, problems);
      else this.unload();
    }
    if (!this.build) this.publishSetup();
    this.setProblems({ load: problems });
  }

  private unload(): void {
    this.current?.close();
    this.current = this.build = undefined;
    this.problemsByKind.stopped = [];
  }

  private useBuild(build: Build, replay: boolean, problems: Problem[], given?: Start): void {
    const before = (this.build ?? build).loaded.scenario;
    const after = build.loaded.scenario;
    this.params = paramsStillValid(this.params, before, after);
    this.build = build;
    const start = given ?? (replay ? this.present : this.beginning);
    this.problemsByKind.load = problems;
    void this.launch({ ...start, inputs: inputsStillValid(start.inputs, before, after) });
  }

  private launch({ inputs, atMs, pausedBy }: Start): Promise<void> {
    const { build } = this;
    this.publishSetup();
    if (!build || this.engines.closed) return Promise.resolve();
    const jobOf = (side: Side): Job => {
      const { firmware, scenario } = this.sideOf(side);
      return { program: firmware.program, scenario };
    };
    const jobs = { a: jobOf("a"), b: this.variant ? jobOf("b") : undefined };
    const { opening } = build.loaded;
    const saved = savedRunOf(build.loaded, build.firmware.sources);
    const { speed = opening.speed, pauseOn = { reset: false, drop: false } } =
      this.current?.chosen ?? {};
    this.current?.close();
    const run = new LiveRun(this.engines, jobs, inputs);
    const happenedOn = (side: Side): boolean => {
      const [job, snapshot] = [jobs[side], run.snapshots[side]];
      return !job || !snapshot || hasHappened(opening.waitFor ?? [], job.scenario.params, snapshot);
    };
    const lesson = { speed: opening.speed, hasHappened: () => run.sides.every(happenedOn) };
    const bounds = saved
      ? { seekMs: atMs, endMs: saved.endMs }
      : { seekMs: atMs, endMs: opening.untilMs, lesson };
    const player: Player = new Player(run, { speed, pauseOn, pausedBy }, bounds, {
      frameMs: this.options.frameMs,
      changed: () => this.publishState(player),
      reset: (side, reset) => this.broadcaster.announce({ type: "reset", side, ...reset }),
      stopped: (error) => {
        this.publishState(player);
        this.setProblems({ stopped: this.project.named(problemsOf(error), build.firmware.file) });
      },
    });
    player.setWatched(this.watched);
    this.current = player;
    this.setProblems({ stopped: [] });
    return player.arrived;
  }

  private publishSetup(): void {
    this.broadcaster.post({
      type: "bench",
      protocol: 1,
      run: ++this.runs,
      owner: this.options.owner,
      ownerNumber: this.options.ownerNumber,
      ...this.navigation.describe(this.build),
      scenario: this.scenario,
      variant: this.variant,
    });
  }

  private publishState({ run, playback }: Player): void {
    const { a, b } = run.snapshots;
    if (!a) return;
    const state: StateMessage = { type: "state", run: this.runs, ...a, playback, b };
    this.broadcaster.post(state);
    this.options.onState?.(state);
  }

  private setProblems(change: Partial<Session["problemsByKind"]>): void {
    Object.assign(this.problemsByKind, change);
    const { problems } = this;
    const code = this.problemsByKind.load.length > 0 ? "load" : "stopped";
    const { message } = new InputError(problems);
    const error =
      problems.length > 0 ? ({ type: "error", code, message, problems } as const) : null;
    if (this.broadcaster.postProblems(problems, error)) this.options.onProblems?.(problems);
  }
}
