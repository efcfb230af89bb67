import type { Results } from "../../sim/engine/live/commands.js";
import type { Scenario, Step } from "../../sim/engine/scenario.js";
import type { EngineHost } from "../../sim/host/engine-host.js";
import { Engines } from "../../sim/live/engines.js";
import { Player, type Settings } from "../../sim/live/player.js";
import { LiveRun } from "../../sim/live/run.js";
import { NewestTurn } from "../../sim/live/turns.js";
import { InputError, type Problem } from "../../sim/problem.js";
import type { Report, StateMessage, Variant } from "../messages.js";
import { checkParams, inputsThatHold, inputsUpTo, type Params, paramsThatHold } from "./choices.js";
import { Gallery } from "./gallery.js";
import { type Build, Project } from "./project.js";
import { problemsOf, Refusal } from "./refusal.js";
import { type Offer, type Place, Shelf } from "./shelf.js";
import { watch } from "./watch.js";
import type { WorkbenchOptions } from "./workbench-options.js";

/** How a run begins: with which inputs already made, at what moment, and whether paused there. */
interface Start extends Pick<Settings, "pausedBy"> {
  inputs: Step[];
  atMs: number;
}

const AFRESH: Start = { inputs: [], atMs: 0, pausedBy: null };

/** One bench: an open scenario and its live run. It knows nothing of HTTP, nor of how engines start. */
export class Workbench {
  readonly shelf: Offer;
  readonly gallery: Gallery;
  project: Project;
  /** The last good one, which goes on running while the files are broken. */
  private build: Build | undefined;
  private params: Params = {};
  private variant: Variant | null = null;
  private current: Player | undefined;
  private runs = 0;
  private troubles: { load: Problem[]; stopped: Problem[] } = { load: [], stopped: [] };
  private turn: Promise<unknown> = Promise.resolve();
  private readonly engines: Engines;
  private readonly checks = new NewestTurn();
  private readonly replays = new NewestTurn();
  private readonly closing = new AbortController();
  private readonly unwatch: (() => void) | undefined;

  /** Throws `InputError` if the scenario does not load. Firmware that does not is only shown. */
  constructor(private readonly options: WorkbenchOptions) {
    this.engines = options.engines ?? new Engines();
    const { scenario, dir } = options;
    this.shelf = typeof scenario === "string" ? new Shelf(scenario, dir) : scenario;
    this.project = this.projectAt(this.shelf.first);
    this.gallery = new Gallery(
      () => this.current?.run,
      () => this.current?.setWatched(this.watched),
    );
    void this.inTurn(() => this.reload());
    if (options.soleWriter) return;
    this.unwatch = watch(
      () => this.project.stamp,
      () => void this.inTurn(() => (this.project.stale ? this.reload() : this.showFiles())),
    );
  }

  /** Throws if the firmware has never compiled. */
  get player(): Player {
    if (this.current) return this.current;
    throw new Refusal("stopped", { cause: "nothing is running, as the firmware does not load" });
  }

  /** As it runs, with the chosen params. */
  get scenario(): Scenario {
    const { scenario } = this.build?.loaded ?? this.project.loaded;
    return { ...scenario, params: { ...scenario.params, ...this.params } };
  }

  get problems(): Problem[] {
    return [...this.troubles.load, ...this.troubles.stopped];
  }

  /** The file that starts the firmware of which `name` is part. */
  mainFileOf(name: string): string {
    return name === this.variant?.firmware ? name : this.project.firmwareFile;
  }

  /** Requests and reloads take effect one at a time, in the order in which they came. */
  inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const done = this.turn.then(work);
    this.turn = done.catch(() => {});
    return done;
  }

  /** Builds what is on disk and restarts. If that fails, the problems show and the old run goes on. */
  async reload(replay = false): Promise<void> {
    try {
      this.adopt(await this.project.build(this.variant?.firmware), replay);
    } catch (error) {
      if (!this.build) this.showBench();
      this.trouble({ load: this.project.named(problemsOf(error)) });
    }
    this.showFiles();
  }

  async open(place: Place): Promise<void> {
    this.project = this.projectAt(place);
    this.current?.close();
    this.current = this.build = undefined;
    this.params = {};
    this.variant = null;
    this.troubles.stopped = [];
    await this.reload();
  }

  async compare(variant: Variant | null): Promise<void> {
    const { project } = this;
    const params = checkParams(project.loaded, variant?.params ?? {});
    if (variant?.firmware !== undefined) {
      project.folder.insist(variant.firmware);
      // A mistake here refuses the request, where one in `build` would mark the bench as broken.
      await project.compile(variant.firmware);
    }
    const before = this.variant;
    this.variant = variant && { ...variant, ...(variant.params && { params }) };
    await this.reload(true);
    if (this.troubles.load.length === 0) return;
    this.variant = before;
    throw new Refusal("load", this.troubles.load);
  }

  setParams(params: Params, replay = false): Promise<void> {
    this.params = { ...this.params, ...checkParams(this.project.loaded, params) };
    return this.launch(replay ? this.present : AFRESH);
  }

  /** Whoever has paused or is stepping wants to look at the boot, too. */
  restart(replay = false): Promise<void> {
    const pausedBy = this.player.playback.pausedBy && "user";
    return this.launch(replay ? this.present : { ...AFRESH, pausedBy });
  }

  rewind(toMs: number): Promise<void> {
    const atMs = Math.min(toMs, this.player.presentMs);
    const inputs = inputsUpTo(this.player.run.inputs, atMs);
    return this.launch({ inputs, atMs, pausedBy: "rewind" });
  }

  check(): Promise<Report> {
    const { build, scenario } = this;
    if (!build || this.troubles.load.length > 0) throw new Refusal("load", this.troubles.load);
    const job = { program: build.program, scenario };
    return this.checks.take(() => this.engines.run(job, this.closing.signal));
  }

  /** Hands `work` the run as it stands now, and an engine on which to run it again. */
  replay<T>(
    signal: AbortSignal,
    work: (build: Build, recording: Scenario, host: EngineHost) => Promise<T>,
  ): Promise<T> {
    const { recording } = this.player.run;
    const build = this.build as Build;
    const wanted = AbortSignal.any([signal, this.closing.signal]);
    return this.replays.take(() =>
      this.engines.once(build, wanted, (host) => work(build, recording, host)),
    );
  }

  /** The run as it stands now, with what its own engine has measured. It takes no replay. */
  results(): Promise<Results & { build: Build; recording: Scenario }> {
    const { player } = this;
    const build = this.build as Build;
    const { run } = player;
    return player.between(async () => ({
      ...(await run.results("a")),
      build,
      recording: run.recording,
    }));
  }

  showFiles(): void {
    const { folder } = this.project;
    const files = this.project.files();
    this.gallery.post({ type: "files", folder: folder.label, bundled: folder.bundled, files });
  }

  close(): void {
    this.unwatch?.();
    this.closing.abort();
    this.current?.close();
    this.engines.close();
  }

  private get watched(): boolean {
    return !this.options.pauseUnwatched || this.gallery.size > 0;
  }

  private get present(): Start {
    if (!this.current) return AFRESH;
    const { run, presentMs, playback } = this.current;
    return { inputs: run.inputs, atMs: presentMs, pausedBy: playback.pausedBy && "user" };
  }

  private projectAt(place: Place): Project {
    const { confined = false, toolchain, root } = this.options;
    return new Project(place, confined, toolchain, root);
  }

  private adopt(build: Build, replay: boolean): void {
    const before = (this.build ?? build).loaded.scenario;
    const after = build.loaded.scenario;
    const start = replay ? this.present : AFRESH;
    this.params = paramsThatHold(this.params, before, after);
    this.build = build;
    this.troubles.load = [];
    void this.launch({ ...start, inputs: inputsThatHold(start.inputs, before, after) });
  }

  private launch({ inputs, atMs, pausedBy }: Start): Promise<void> {
    const { build, scenario, variant } = this;
    this.showBench();
    if (!build || this.closing.signal.aborted) return Promise.resolve();
    const a = { program: build.program, scenario };
    const b = variant && {
      program: build.variantProgram ?? build.program,
      scenario: { ...scenario, params: { ...scenario.params, ...variant.params } },
    };
    const { speed = 1, pauseOn = { reset: false, drop: false } } = this.current?.playback ?? {};
    this.current?.close();
    const run = new LiveRun(this.engines, { a, b: b ?? undefined }, inputs);
    const player: Player = new Player(run, { speed, pauseOn, pausedBy }, atMs, {
      frameMs: this.options.frameMs,
      changed: () => this.showState(player),
      reset: (side, reset) => this.gallery.announce({ type: "reset", side, ...reset }),
      stopped: (error) => {
        this.showState(player);
        this.trouble({ stopped: this.project.named(problemsOf(error), build.firmwareFile) });
      },
    });
    player.setWatched(this.watched);
    this.current = player;
    this.trouble({ stopped: [] });
    return player.arrived;
  }

  private showBench(): void {
    const loaded = this.build?.loaded ?? this.project.loaded;
    const { title = null, about = null, topic = null, controls } = loaded;
    const { lab, scenarioFile, firmwareFile } = this.build
      ? { ...this.project, ...this.build }
      : this.project;
    const { scenario, variant } = this;
    const what = { lab, scenarioFile, firmwareFile, title, about, scenario, controls, variant };
    this.gallery.post({
      type: "bench",
      protocol: 1,
      run: ++this.runs,
      owner: this.options.owner,
      ownerNumber: this.options.ownerNumber,
      topic,
      ...what,
    });
  }

  private showState({ run, playback }: Player): void {
    const { a, b } = run.snapshots;
    if (!a) return;
    const state: StateMessage = { type: "state", run: this.runs, ...a, playback, b };
    this.gallery.post(state);
    this.options.onState?.(state);
  }

  private trouble(change: Partial<Workbench["troubles"]>): void {
    Object.assign(this.troubles, change);
    const { problems } = this;
    const code = this.troubles.load.length > 0 ? "load" : "stopped";
    const { message } = new InputError(problems);
    const error =
      problems.length > 0 ? ({ type: "error", code, message, problems } as const) : null;
    if (this.gallery.postProblems(problems, error)) this.options.onProblems?.(problems);
  }
}
